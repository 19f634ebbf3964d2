import { css } from 'lit';
import { color, font, radius, space, token } from '../../theme/tokens.js';
import { solidLook } from '../pane/looks.js';

export const styles = css`
  :host {
    display: flex;
    flex: none;
    flex-direction: column;
    justify-content: center;
    inline-size: max(24px, ${space(6)});
  }
  [part='body'] {
    --mark: ${token('minimap-mark-height', '10px')};
    display: flex;
    flex-direction: column;
    min-block-size: 0;
    padding-block: ${space(1)};
    border-radius: ${radius.small};
    outline-offset: -2px;
  }
  [part='mark'] {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    block-size: var(--mark);
    min-block-size: 3px;
    color: ${color.borderStrong};
    cursor: pointer;
  }
  [part='mark']::before {
    content: '';
    inline-size: 6px;
    block-size: 2px;
    border-radius: 1px;
    ${solidLook}
  }
  [part='mark'].turn {
    color: ${color.muted};
  }
  [part='mark']:is(.turn, [aria-current], [aria-selected='true'])::before {
    inline-size: 12px;
  }
  [part='mark'][aria-selected='true'] {
    color: ${color.text};
  }
  [part='mark'][aria-current] {
    color: ${color.accentText};
  }
  [part='mark'][aria-current]::before {
    inline-size: 16px;
    block-size: 3px;
  }
  [part='mark'].failed::before {
    inline-size: 6px;
    block-size: 6px;
    background: ${color.danger};
    rotate: 45deg;
  }
  [part='mark'].failed[aria-current]::before {
    outline: 1.5px solid;
    outline-offset: 1px;
  }
  [part='tooltip'] {
    position: absolute;
    inset-inline-start: 100%;
    z-index: 2;
    display: grid;
    inline-size: max-content;
    max-inline-size: min(260px, 60vw);
    padding: ${space(1)} ${space(2.5)};
    border: 1px solid ${color.border};
    border-radius: ${radius.medium};
    background: ${color.background};
    color: ${color.text};
    font-size: ${font.tiny};
    box-shadow: 0 4px 16px ${color.shadow};
  }
  [part='tooltip'].before {
    inset-inline: auto 100%;
  }
  b {
    font-weight: 500;
  }
  span {
    display: -webkit-box;
    overflow: hidden;
    color: ${color.muted};
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }
  @media (pointer: coarse) {
    [part='body'] {
      --mark: ${token('minimap-mark-height', '24px')};
    }
  }
  @media (forced-colors: active) {
    [part='mark']::before,
    [part='mark'].failed::before {
      background: CanvasText;
    }
    [part='mark'][aria-current]::before {
      background: Highlight;
    }
  }
  @media print {
    :host {
      display: none;
    }
  }
`;
