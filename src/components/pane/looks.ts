import { css } from 'lit';
import { color, font, space, tint, token } from '../../theme/tokens.js';

/** The space between a pane's edge and its content. */
export const gutter = token('pane-gutter', space(3));

export const toolbarHeight = token('pane-toolbar-height', space(11));

/** The height of a row that opens, such as a task or a changed file. */
export const itemHeight = space(9);

/** Declarations for the chosen row or card. Forced colours drop the wash, so they get a frame. */
export const selectedLook = css`
  background: ${token('pane-selected-background', tint(color.accent, 10))};
  @media (forced-colors: active), print {
    &:not(:focus-visible) {
      outline: 1px solid Highlight;
      outline-offset: -1px;
    }
  }
`;

/** Declarations for a dot or a bar that is nothing but its background, which forced colours and printers would drop. */
export const solidLook = css`
  background: currentColor;
  forced-color-adjust: none;
  print-color-adjust: exact;
`;

/** A number beside a name. */
export const countStyles = css`
  .count {
    flex: none;
    min-inline-size: 18px;
    padding-inline: 5px;
    border-radius: 9px;
    background: ${color.hover};
    color: ${color.muted};
    font-size: calc(${font.size} * 11 / 14);
    font-variant-numeric: tabular-nums;
    font-weight: 500;
    line-height: 18px;
    text-align: center;
  }
  .count:is(.tasks, .tasksRunning) {
    background: ${tint(color.accent, 12)};
    color: ${color.accentText};
  }
`;
