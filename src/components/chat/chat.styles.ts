import { css } from 'lit';
import { color, contentWidth, space } from '../../theme/tokens.js';

export const styles = css`
  :host {
    display: flex;
    flex-direction: column;
    box-sizing: border-box;
    block-size: 640px;
    max-block-size: 100dvh;
    background: ${color.background};
  }
  agent-message-list {
    flex: 1;
    block-size: auto;
    min-block-size: 0;
  }
  [part='dock'] {
    display: flex;
    flex-direction: column;
    inline-size: min(100%, ${contentWidth} + ${space(8)});
    max-block-size: 75%;
    margin-inline: auto;
    padding: 0 ${space(3)} ${space(1)};
  }
  agent-approval-panel {
    min-block-size: 0;
  }
  @media print {
    :host {
      display: contents;
    }
    [part='dock'] {
      display: none;
    }
  }
`;
