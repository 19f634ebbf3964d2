import { css } from 'lit';
import { cardBorder, cardRadius, indent } from '../../theme/card.styles.js';
import { progressStyles } from '../../theme/progress.styles.js';
import { color, font, radius, space, tint, token } from '../../theme/tokens.js';

export const styles = css`
  :host {
    margin-block: ${token('skill-card-gap', '0')};
    border-radius: ${cardRadius};
    background: ${token('skill-card-background', 'none')};
    color-scheme: var(--agent-skill-card-color-scheme);
    container-type: inline-size;
  }
  .head {
    position: relative;
    display: flex;
    align-items: center;
    overflow: hidden;
    border-radius: ${radius.small};
  }
  .head > .row {
    min-inline-size: 0;
  }
  .head > .icon-button {
    outline-offset: -2px;
  }
  .row > .name {
    flex: none;
    max-inline-size: 40%;
  }
  .summary {
    flex: 1 1 0;
  }
  .state,
  .decision {
    display: flex;
    flex: none;
    align-items: center;
    gap: ${space(1)};
    font-size: ${font.tiny};
  }
  .time:empty {
    display: none;
  }
  .waiting :is(.sign, .state) {
    color: ${color.warning};
  }
  .failed :is(.sign, .state) {
    color: ${color.danger};
  }
  @media (prefers-reduced-motion: no-preference) {
    .head.running::after {
      content: '';
      position: absolute;
      inset: 0;
      background: linear-gradient(90deg, transparent 25%, ${tint(color.accent, 9)}, transparent 75%);
      translate: -100%;
      animation: sweep 2s ease-in-out infinite;
      pointer-events: none;
    }
  }
  @keyframes sweep {
    from {
      translate: -75%;
    }
    to {
      translate: 75%;
    }
  }
  ${progressStyles}
  progress {
    position: absolute;
    inset-block-end: 0;
    inset-inline-start: ${indent};
    inline-size: calc(100% - ${indent} - ${space(2)});
    block-size: 2px;
  }
  [part='body'],
  .files {
    margin-block: ${space(0.5)} ${space(2)};
    margin-inline: ${indent} ${space(2)};
  }
  [part='body'] {
    overflow: clip;
    border: 1px solid ${cardBorder};
    border-radius: ${cardRadius};
    background: ${color.surface};
    font-size: ${font.small};
  }
  .files {
    display: flex;
    flex-wrap: wrap;
    gap: ${space(2)};
  }
  .padded,
  .footer {
    padding: ${space(1.5)} ${space(2.5)};
    overflow-wrap: anywhere;
    unicode-bidi: plaintext;
  }
  .fallback {
    max-block-size: 150px;
    margin: 0;
    overflow: auto;
    font: ${font.tiny} ${font.mono};
  }
  .footer {
    display: none;
    border-block-start: 1px solid ${color.border};
    color: ${color.muted};
    font-size: ${font.tiny};
  }
  /* A narrow row keeps its room for what the call does, and its figures move into the body. */
  @container (max-width: 460px) {
    .figures {
      display: none;
    }
    .decision span {
      position: absolute;
      clip-path: inset(50%);
    }
    .footer {
      display: block;
    }
    [part='body'] {
      margin-inline: ${space(1)};
    }
  }
`;
