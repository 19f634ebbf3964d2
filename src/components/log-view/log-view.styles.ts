import { css } from 'lit';
import { color, font, radius, space, tint } from '../../theme/tokens.js';

export const styles = css`
  :host {
    color: inherit;
  }
  .scroller {
    position: relative;
    max-block-size: var(--pane-height, 150px);
    margin-block-end: ${space(1.5)};
    overflow: auto;
    overflow-anchor: none;
    outline-offset: -2px;
    font: ${font.tiny} / 1.5 ${font.mono};
    scrollbar-width: thin;
  }
  .space {
    overflow-y: clip;
  }
  .lines {
    inline-size: max-content;
    min-inline-size: 100%;
  }
  .line {
    block-size: 1.5em;
    padding-inline: calc(${space(2.5)} - 3px) ${space(2.5)};
    border-inline-start: 3px solid transparent;
    tab-size: 8;
    white-space: pre;
  }
  .error {
    border-color: ${color.danger};
    background: ${tint(color.danger, 7)};
  }
  mark {
    background: ${tint(color.warningFill, 30)};
    color: ${color.text};
  }
  .current mark {
    outline: 1px solid ${color.warning};
  }
  .tools {
    display: flex;
    align-items: center;
    padding: ${space(0.5)};
    border-block-start: 1px solid ${color.border};
    color: ${color.muted};
    font-size: ${font.tiny};
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  [role='status'] {
    padding-inline: ${space(1)};
  }
  input {
    flex: 1;
    min-inline-size: 0;
    min-block-size: 26px;
    padding-inline: ${space(2)};
    border: 0;
    border-radius: ${radius.small};
    background: none;
    color: ${color.text};
    font: inherit;
  }
  input:focus-visible {
    outline-offset: -2px;
  }
  ::placeholder {
    color: ${color.muted};
  }
  @media (forced-colors: active) {
    .line:not(.error) {
      border-color: Canvas;
    }
  }
`;
