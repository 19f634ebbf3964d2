import { css } from 'lit';
import { color, font } from '../../src/theme/tokens.js';

export const styles = css`
  .layout {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 24px 32px;
  }
  @container (width > 720px) {
    .layout {
      grid-template-columns: 300px minmax(0, 1fr);
    }
  }
  h2 {
    margin: 0 0 8px;
    font-size: ${font.size};
    font-weight: 600;
  }
  h2:not(:first-child) {
    margin-block-start: 20px;
  }
  .setting {
    display: flex;
    align-items: center;
    gap: 8px;
    min-block-size: 36px;
  }
  .setting > :first-child {
    flex: 0 0 88px;
  }
  .setting label {
    display: flex;
    align-items: center;
    gap: 6px;
    margin-inline-end: 8px;
  }
  .setting :is(.field, [type='range']) {
    flex: 1;
    min-inline-size: 0;
  }
  .value {
    min-inline-size: 3em;
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
  [type='color'] {
    inline-size: 32px;
    block-size: 28px;
    padding: 1px 2px;
    border: 1px solid ${color.borderStrong};
    border-radius: 6px;
    background: none;
  }
  [type='reset'] {
    margin-block-start: 12px;
  }
  table {
    inline-size: 100%;
    border-collapse: collapse;
    font-size: ${font.small};
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding-block: 4px;
    border-block-end: 1px solid ${color.border};
    font-weight: 400;
    text-align: start;
  }
  td .icon {
    color: ${color.success};
    vertical-align: -0.2em;
  }
  .fails,
  .fails .icon {
    color: ${color.danger};
    font-weight: 600;
  }
  p {
    margin-block: 8px;
    font-size: ${font.small};
  }
  agent-chat {
    block-size: 600px;
  }
`;
