import { css } from 'lit';
import { color, font, radius, space } from './tokens.js';

/** Stops all motion in a shadow root. */
export const still = css`
  *,
  ::before,
  ::after {
    animation: none !important;
    transition: none !important;
  }
`;

/** What every element starts from. It resets the text properties that a portal's CSS would pass down. */
export const base = css`
  :host {
    display: block;
    min-inline-size: 0;
    color: ${color.text};
    font: 400 ${font.size} / 1.6 ${font.family};
    letter-spacing: normal;
    word-spacing: normal;
    text-align: start;
    text-indent: 0;
    text-shadow: none;
    text-transform: none;
    white-space: normal;
    word-break: normal;
    cursor: auto;
    user-select: text;
  }
  :host([theme='light']) {
    color-scheme: light;
  }
  :host([theme='dark']) {
    color-scheme: dark;
  }
  :host([hidden]),
  :host(:state(empty)),
  [hidden] {
    display: none !important;
  }
  *,
  ::before,
  ::after {
    box-sizing: border-box;
  }
  :focus-visible {
    outline: 2px solid ${color.accentText};
    outline-offset: 1px;
  }
  button {
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    text-align: start;
    cursor: pointer;
  }
  button:disabled,
  button[aria-disabled='true'] {
    opacity: 0.5;
    cursor: default;
  }
  .icon {
    flex: none;
    inline-size: 1.15em;
    block-size: 1.15em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .icon-button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: ${space(1)};
    min-inline-size: 26px;
    min-block-size: 26px;
    border-radius: ${radius.small};
    color: ${color.muted};
    font-size: ${font.small};
  }
  .icon-button:hover,
  .icon-button[aria-pressed='true'] {
    background: ${color.hover};
    color: ${color.text};
  }
  .truncate {
    min-inline-size: 0;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .plain {
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
  .visually-hidden {
    position: absolute;
    inline-size: 1px;
    block-size: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
    user-select: none;
  }
  @keyframes pulse {
    50% {
      opacity: 0.35;
    }
  }
  @keyframes fade-in {
    from {
      opacity: 0;
    }
  }
  @media print {
    :host,
    * {
      color-scheme: light !important;
    }
    .icon-button {
      display: none;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    ${still}
  }
`;
