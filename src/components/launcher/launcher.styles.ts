import { css, unsafeCSS } from 'lit';
import { color, font, radius, space, token } from '../../theme/tokens.js';

/** A window too small to hold the panel beside the page. */
export const PHONE = '(max-width: 520px), (max-height: 440px)';

const offset = token('launcher-offset', '20px');
const buttonSize = css`52px`;

export const styles = css`
  :host {
    display: contents;
  }
  [popover] {
    position: fixed;
    inset: auto;
    inset-block-end: ${offset};
    inset-inline-end: ${offset};
    margin: 0;
    padding: 0;
    border: 0;
    /* Not inherited, since a page's rule for * reaches the host. */
    color: ${color.text};
    font: 400 ${font.size} / 1.6 ${font.family};
    letter-spacing: normal;
  }
  .corner {
    overflow: visible;
    background: none;
  }
  [part='button'] {
    position: relative;
    display: grid;
    place-items: center;
    inline-size: ${buttonSize};
    block-size: ${buttonSize};
    border: 1px solid transparent;
    border-radius: 50%;
    outline-offset: 3px;
    background: ${color.accentFill};
    color: ${color.onAccent};
    font-size: 20px;
    box-shadow:
      0 1px 3px ${color.shadow},
      0 8px 24px ${color.shadow};
    transition: scale 0.15s;
  }
  [part='button']:hover {
    scale: 1.05;
  }
  [part='badge'] {
    pointer-events: none;
    position: absolute;
    inset-block-start: -5px;
    inset-inline-end: -5px;
    min-inline-size: 22px;
    padding-inline: ${space(1)};
    border: 2px solid ${color.background};
    border-radius: 11px;
    background: ${color.text};
    color: ${color.background};
    font-size: ${font.tiny};
    font-weight: 700;
    line-height: 18px;
    text-align: center;
    animation: fade-in 0.2s;
  }
  [part='badge'].waits {
    background: ${color.warningFill};
    color: oklch(from ${color.warningFill} 0.25 c h);
  }
  [part='panel'] {
    inset-block-end: calc(${offset} + ${buttonSize} + ${space(3)});
    flex-direction: column;
    inline-size: ${token('launcher-width', '420px')};
    max-inline-size: calc(100vw - 2 * ${offset});
    block-size: ${token('launcher-height', '660px')};
    max-block-size: calc(100dvh - 2 * ${offset} - ${buttonSize} - ${space(3)});
    overflow: hidden;
    border: 1px solid ${color.border};
    border-radius: calc(${radius.medium} * 2);
    outline: 0;
    background: ${color.background};
    box-shadow:
      0 2px 8px ${color.shadow},
      0 16px 48px ${color.shadow};
    animation: rise 0.16s ease-out;
  }
  [part='panel']:is(:popover-open, :modal) {
    display: flex;
  }
  [part='header'] {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: space-between;
    block-size: ${space(12)};
    padding-inline: ${space(4)} ${space(2)};
    border-block-end: 1px solid ${color.border};
    font-weight: 600;
  }
  .icon-button {
    min-inline-size: 32px;
    min-block-size: 32px;
    font-size: inherit;
  }
  agent-chat {
    flex: 1;
    block-size: auto;
    min-block-size: 0;
  }
  p {
    margin: auto;
    padding: ${space(6)};
    color: ${color.muted};
    text-align: center;
  }
  @media print {
    :host {
      display: none !important;
    }
  }
  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 8px;
    }
  }
  @media ${unsafeCSS(PHONE)} {
    [part='panel'] {
      inset: 0;
      inline-size: 100%;
      max-inline-size: none;
      block-size: 100dvh;
      max-block-size: none;
      border: 0;
      border-radius: 0;
    }
  }
`;
