import { css } from 'lit';
import { color, space } from './tokens.js';

/** A thin bar at the end of a row. */
export const progressStyles = css`
  progress {
    flex: none;
    inline-size: ${space(14)};
    block-size: 4px;
    overflow: hidden;
    border: 0;
    border-radius: 2px;
    background: ${color.border};
    appearance: none;
  }
  ::-webkit-progress-bar {
    background: none;
  }
  ::-webkit-progress-value {
    background: ${color.accent};
  }
  ::-moz-progress-bar {
    background: ${color.accent};
  }
  @media (forced-colors: active) {
    progress {
      outline: 1px solid;
    }
    ::-webkit-progress-value {
      background: Highlight;
    }
    ::-moz-progress-bar {
      background: Highlight;
    }
  }
`;
