import { css } from 'lit';
import { color, font, radius, space, token } from '../../theme/tokens.js';
import { gutter, selectedLook } from '../pane/looks.js';

const rowHeight = token('session-list-row-height', css`calc(${font.size} * 20 / 7 + ${space(3)})`);
const headingHeight = css`calc(${font.tiny} * 1.5 + ${space(4)})`;

export const styles = css`
  :host {
    max-block-size: 100dvh;
    font-size: ${font.small};
  }
  [part='header'] {
    display: flex;
    gap: ${space(1.5)};
    padding: ${space(2)} ${gutter};
  }
  [part='header'] .button {
    flex: none;
    inline-size: max(24px, ${space(8)});
    padding: 0;
    border-color: ${color.border};
  }
  label {
    position: relative;
    display: flex;
    flex: 1;
    align-items: center;
    min-inline-size: 0;
  }
  label .icon {
    position: absolute;
    inset-inline-start: ${space(2)};
    color: ${color.muted};
  }
  label .field {
    inline-size: 100%;
    padding-inline-start: calc(${space(3.5)} + 1.15em);
    border-color: ${color.border};
  }
  [part='body'] {
    flex: 1;
    min-block-size: 0;
    padding: 0 ${gutter} ${space(2)};
    overflow: hidden auto;
    overflow-anchor: none;
    overscroll-behavior: contain;
    scrollbar-width: thin;
  }
  [part='body']:focus-visible,
  .open:focus-visible {
    outline-offset: -2px;
  }
  [part='heading'] {
    block-size: ${headingHeight};
    padding: ${space(2)} ${space(2)} 0;
  }
  /* The spacer above counts each heading that has scrolled away as a whole row. */
  [part='body'] > :nth-child(2) {
    margin-block-start: calc(var(--headings-above, 0) * (${headingHeight} - ${rowHeight}));
  }
  [part='item'] {
    position: relative;
    display: flex;
    align-items: center;
    block-size: ${rowHeight};
    border-radius: ${radius.medium};
  }
  [part='item']:hover {
    background: ${color.hover};
  }
  [part='item'].current {
    ${selectedLook}
  }
  .open,
  .rename {
    flex: 1;
    min-inline-size: 0;
  }
  .open {
    block-size: 100%;
    padding-inline: ${space(2)};
    border-radius: inherit;
    line-height: 1.5;
  }
  .rename {
    margin-inline: ${space(1)};
  }
  .line,
  .mark {
    display: flex;
    align-items: center;
    gap: ${space(2)};
  }
  .title {
    font-weight: 500;
  }
  .time,
  .second {
    color: ${color.muted};
    font-size: ${font.tiny};
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .second {
    block-size: 1.5em;
  }
  .time,
  .model {
    flex: none;
    margin-inline-start: auto;
  }
  .model {
    max-inline-size: 50%;
  }
  .truncate + .model {
    max-inline-size: 40%;
  }
  .mark {
    gap: ${space(1)};
  }
  .needs-you {
    color: ${color.warning};
    font-weight: 500;
  }
  .dot {
    margin: 3px;
    border: 4px solid ${color.accentText};
    border-radius: 50%;
    animation: pulse 1.6s infinite;
  }
  /* Folded and not hidden, so that Tab and screen readers reach them. */
  .actions {
    display: flex;
    inline-size: 0;
    overflow: hidden;
  }
  [part='item']:is(:hover, :has(:focus-visible)) > .actions {
    display: contents;
  }
  @media (hover: none) {
    .current > .actions {
      display: contents;
    }
  }
  .actions > :last-child {
    margin-inline-end: ${space(1)};
  }
  @media (hover: hover) {
    [part='item']:has(.actions):is(:hover, :has(:focus-visible)) :is(.time, .model) {
      display: none;
    }
  }
  .note {
    border-block-start: 1px solid ${color.border};
    overflow-wrap: anywhere;
  }
`;
