import { css } from 'lit';
import { color, font, space, token } from '../../theme/tokens.js';

export const styles = css`
  .name {
    flex: none;
  }
  .counts {
    flex: 1;
  }
  .failures {
    color: ${color.danger};
  }
  [part='body'] {
    padding-block-end: ${space(2)};
  }
  .action {
    inline-size: auto;
    max-inline-size: 100%;
  }
  .action .truncate {
    font-size: ${font.tiny};
  }
  ol {
    margin: 0;
    padding: 0;
    outline: 0;
    list-style: none;
  }
  li {
    --rail: calc(${space(2)} + 0.575 * ${font.small});
    position: relative;
    padding-inline-start: ${space(5.5)};
  }
  li::before,
  li::after {
    content: '';
    position: absolute;
  }
  li::before {
    inset-block: 0;
    inset-inline-start: calc(var(--rail) - 0.5px);
    border-inline-start: 1px solid ${token('execution-graph-rail-color', color.borderStrong)};
  }
  /* A branch ends at its last step. */
  li ol:last-child > li:last-child::before {
    block-size: ${space(3.75)};
  }
  li ol:last-child > li:last-child:has(> agent-subagent-card)::before {
    block-size: ${space(5.75)};
  }
  li::after {
    inset-block-start: calc(${space(3.75)} - 3.5px);
    inset-inline-start: calc(var(--rail) - 3.5px);
    inline-size: 7px;
    block-size: 7px;
    border: 1px solid ${color.muted};
    border-radius: 50%;
    background: ${color.background};
    print-color-adjust: exact;
  }
  li.underway::after {
    border-color: ${color.accent};
    background: ${color.accent};
  }
  li.failed::after {
    border-color: ${color.danger};
    background: ${color.danger};
  }
  li:has(> agent-subagent-card)::after {
    margin-block-start: ${space(2)};
  }
  agent-subagent-card {
    padding-block-start: ${space(1)};
    padding-inline-start: ${space(1)};
  }
  li:has(> agent-subagent-card) {
    padding-block-end: ${space(1)};
  }
  @media (forced-colors: active) {
    li.underway::after {
      background: Highlight;
    }
    li.failed::after {
      background: CanvasText;
    }
  }
`;
