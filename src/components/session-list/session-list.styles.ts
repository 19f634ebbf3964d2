import { css } from 'lit';
import { color, font, radius, space, tint } from '../../theme/tokens.js';

const rowHeight = css`calc(${font.size} * 20 / 7 + ${space(3)})`;

export const styles = css`
  :host {
    display: flex;
    flex-direction: column;
    block-size: 100%;
    min-block-size: 0;
    max-block-size: 100dvh;
    font-size: ${font.small};
  }
  [part='header'] {
    display: flex;
    gap: ${space(1.5)};
    padding: ${space(2)};
  }
  [part='header'] .button {
    flex: none;
    inline-size: ${space(8)};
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
    inset-inline-start: ${space(2.5)};
    color: ${color.muted};
  }
  label .field {
    inline-size: 100%;
    padding-inline-start: ${space(8)};
    border-color: ${color.border};
  }
  [part='body'] {
    flex: 1;
    min-block-size: 0;
    padding: 0 ${space(2)} ${space(2)};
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
    display: flex;
    align-items: end;
    block-size: ${rowHeight};
    margin: 0;
    padding: ${space(1)} ${space(2.5)};
    color: ${color.muted};
    font-size: ${font.tiny};
    font-weight: 500;
  }
  [part='heading'].first {
    block-size: auto;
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
    background: ${tint(color.accent, 10)};
  }
  .open,
  .rename {
    flex: 1;
    min-inline-size: 0;
  }
  .open {
    block-size: 100%;
    padding-inline: ${space(2.5)};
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
    max-inline-size: 35%;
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
    border: 4px solid ${color.accent};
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
  .empty {
    margin: ${space(8)} ${space(4)};
    color: ${color.muted};
    text-align: center;
  }
  .failure {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: ${space(2)};
    margin: 0 ${space(2)} ${space(1)};
    padding: ${space(1)} ${space(2.5)};
    border-radius: ${radius.medium};
    background: ${tint(color.danger, 8)};
    overflow-wrap: anywhere;
  }
  .failure button {
    padding-inline: ${space(1)};
    color: inherit;
    font-weight: 500;
  }
  .confirm {
    inline-size: 380px;
    max-inline-size: 100%;
    padding: ${space(5)};
    overflow-wrap: anywhere;
  }
  .confirm h2 {
    margin: 0;
    font-size: ${font.size};
    font-weight: 600;
  }
  .confirm p {
    margin: ${space(1.5)} 0 ${space(4)};
    color: ${color.muted};
  }
  .confirm div {
    display: flex;
    justify-content: end;
    gap: ${space(2)};
  }
  .button.danger {
    border-color: transparent;
    background-color: ${color.danger};
    color: ${color.background};
  }
  @media (forced-colors: active) {
    .current {
      outline: 1px solid Highlight;
    }
  }
`;
