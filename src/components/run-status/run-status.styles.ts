import { css } from 'lit';
import { color, font, space } from '../../theme/tokens.js';

export const styles = css`
  [part='line'] {
    display: flex;
    align-items: center;
    gap: ${space(2)};
    max-inline-size: 100%;
    min-block-size: ${space(7.5)};
    padding-inline: ${space(2)};
    color: ${color.muted};
    font-size: ${font.tiny};
    font-variant-numeric: tabular-nums;
  }
  button:hover {
    color: ${color.text};
  }
  .failed .icon {
    color: ${color.danger};
  }
  i {
    flex: none;
    margin-inline: 4px;
    border: 3px solid;
    border-radius: 50%;
    color: ${color.accent};
  }
  .needs-you i {
    color: ${color.warningFill};
  }
  /* The dot is still while text streams: the text is the motion then. */
  :is(.processing, .stopping, .dots) i {
    animation: pulse 1.2s infinite;
  }
  .dots {
    display: flex;
  }
  .dots i {
    margin-inline: 2px;
    color: ${color.muted};
  }
  .dots i + i {
    animation-delay: 0.2s;
  }
  .dots i + i + i {
    animation-delay: 0.4s;
  }
`;
