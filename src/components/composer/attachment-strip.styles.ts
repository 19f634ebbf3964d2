import { css } from 'lit';
import { color, font, radius, space, tint } from '../../theme/tokens.js';

export const stripStyles = css`
  [part='attachments'] {
    display: flex;
    gap: ${space(2.5)};
    margin: 0;
    padding: ${space(3)} ${space(3)} ${space(0.5)};
    overflow-x: auto;
    scroll-padding-inline: ${space(3)};
    scrollbar-width: thin;
    list-style: none;
  }
  [part='attachment'] {
    position: relative;
    display: flex;
    flex: none;
    align-items: center;
    gap: ${space(2)};
    inline-size: 184px;
    block-size: 64px;
    padding-inline: ${space(2.5)};
    border: 1px solid ${color.border};
    border-radius: ${radius.medium};
    background: ${color.surface};
    font-size: ${font.small};
  }
  [part='attachment'].picture {
    justify-content: center;
    inline-size: 64px;
    padding: 0;
  }
  [part='attachment']:is(.failed, .lost) {
    border-color: ${color.danger};
  }
  canvas {
    position: absolute;
    inline-size: 100%;
    block-size: 100%;
    border-radius: calc(${radius.medium} - 1px);
  }
  :not(.ready) > canvas {
    opacity: 0.45;
  }
  .sign,
  .retry,
  .remove {
    display: grid;
    flex: none;
    place-items: center;
  }
  .sign,
  .retry {
    position: relative;
    inline-size: ${space(8)};
    block-size: ${space(8)};
    border-radius: ${radius.small};
  }
  .sign {
    background: ${color.background};
    color: ${color.muted};
  }
  .picture.ready .sign {
    display: none;
  }
  .retry:hover {
    background: ${color.hover};
  }
  .facts {
    display: grid;
    justify-items: start;
    line-height: 1.4;
  }
  .facts > * {
    max-inline-size: 100%;
  }
  .note {
    color: ${color.muted};
    font-size: ${font.tiny};
  }
  :is(.failed, .lost) :is(.sign, .note) {
    color: ${color.danger};
  }
  .remove {
    position: absolute;
    inset-block-start: -7px;
    inset-inline-end: -7px;
    inline-size: 20px;
    block-size: 20px;
    border: 1px solid ${color.borderStrong};
    border-radius: 50%;
    background: ${color.background};
    color: ${color.muted};
    font-size: 10px;
  }
  .remove::after {
    content: '';
    position: absolute;
    inset: -4px;
  }
  .remove:hover {
    color: ${color.text};
  }
  .spinner {
    animation: spin 1s linear infinite;
  }
  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
  .faults {
    display: flex;
    align-items: start;
    justify-content: space-between;
    max-block-size: 104px;
    padding-inline: ${space(3.5)} ${space(2)};
    overflow-y: auto;
    scrollbar-width: thin;
    color: ${color.danger};
    font-size: ${font.tiny};
    overflow-wrap: anywhere;
  }
  .faults:has(p) {
    margin-block-start: ${space(1.5)};
  }
  .faults p {
    margin: ${space(0.75)} 0 0;
  }
  .drop {
    position: absolute;
    z-index: 1;
    inset: -1px;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: ${space(2)};
    border: 1px dashed ${color.accent};
    border-radius: inherit;
    background: linear-gradient(${tint(color.accent, 8)} 0 0) ${color.background};
    color: ${color.accentText};
    pointer-events: none;
  }
`;
