import { css } from 'lit';
import { color, font, radius, space, tint } from '../../theme/tokens.js';
import { gutter, solidLook, toolbarHeight } from '../pane/looks.js';

/** The title bar and the tabs under it. */
export const headerStyles = css`
  h2 {
    margin: 0;
    font: inherit;
    font-weight: 600;
  }
  .bar {
    display: flex;
    flex: none;
    align-items: center;
    gap: ${space(2)};
    block-size: ${space(12)};
    padding-inline: ${gutter};
  }
  .bar h2 {
    display: flex;
    flex: 1;
    min-inline-size: 0;
  }
  .bar .icon-button {
    position: relative;
    min-inline-size: 30px;
    min-block-size: 30px;
    font-size: inherit;
  }
  .toggle:dir(rtl) .icon {
    scale: -1 1;
  }
  .toggle .dot {
    position: absolute;
    inset-block-start: 3px;
    inset-inline-end: 2px;
  }
  .dot {
    flex: none;
    inline-size: 7px;
    block-size: 7px;
    border-radius: 50%;
    ${solidLook}
  }
  .dot.waits {
    background: ${color.warningFill};
    box-shadow: 0 0 0 3px ${tint(color.warningFill, 25)};
  }
  .link,
  .cost {
    position: relative;
    display: flex;
    align-items: center;
    gap: ${space(1.5)};
    margin-inline-end: ${space(1.5)};
    color: ${color.muted};
    font-size: ${font.tiny};
    font-variant-numeric: tabular-nums;
  }
  .online .dot {
    color: ${color.success};
  }
  :is(.connecting, .reconnecting) .dot {
    animation: pulse 1.4s infinite;
  }
  .link:is(.offline, .failed) {
    color: ${color.danger};
  }
  .bar .commands {
    gap: ${space(1.5)};
    padding-inline: ${space(2)} ${space(1.5)};
    border: 1px solid ${color.border};
    border-radius: ${radius.medium};
    font-size: ${font.small};
  }
  kbd {
    margin-inline-start: ${space(3)};
    padding-inline: ${space(1)};
    border-radius: calc(${radius.small} * 0.66);
    background: ${color.hover};
    font: inherit;
    font-size: calc(${font.size} * 11 / 14);
  }
  kbd::after {
    content: attr(data-keys);
  }
  [part='tabs'] {
    display: flex;
    flex: none;
    gap: ${space(1)};
    align-items: center;
    min-block-size: ${toolbarHeight};
    padding-inline: ${gutter};
    border-block-end: 1px solid ${color.border};
  }
  [role='tab'] {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: ${space(1.5)};
    min-block-size: 30px;
    padding-inline: ${space(2)};
    border-radius: ${radius.small};
    color: ${color.muted};
    font-size: ${font.small};
    font-weight: 500;
    white-space: nowrap;
  }
  [role='tab']:hover {
    background: ${color.hover};
  }
  [role='tab'][aria-selected='true'] {
    color: ${color.text};
  }
  [role='tab'][aria-selected='true']::after {
    content: '';
    position: absolute;
    inset-block-end: min(-1px, (29px - ${toolbarHeight}) / 2);
    inset-inline: ${space(2)};
    border-block-end: 2px solid ${color.accent};
    border-radius: 2px;
  }
  [role='tab'] .dot {
    margin-inline-start: 2px;
  }
  @container main (width < 600px) {
    .bar .commands {
      padding: 0;
      border: 0;
      font-size: inherit;
    }
    .commands :is(span, kbd) {
      display: none;
    }
    .online {
      margin: 0;
    }
    .online span {
      position: absolute;
      inline-size: 1px;
      opacity: 0;
    }
  }
  @container main (width < 480px) {
    [part='tabs'] {
      gap: 0;
      padding-inline: ${space(1)};
    }
    [role='tab'] {
      flex: auto;
      padding-inline: ${space(1)};
    }
    [role='tab'] .icon {
      display: none;
    }
  }
  @media (forced-colors: active) {
    [role='tab'][aria-selected='true']::after {
      border-block-end: 4px solid Highlight;
    }
  }
  @media print {
    .bar .icon-button,
    .link,
    [part='tabs'] {
      display: none;
    }
  }
`;
