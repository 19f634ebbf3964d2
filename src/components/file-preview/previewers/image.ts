import { css } from 'lit';
import { color, space } from '../../../theme/tokens.js';
import { drawPicture } from '../../attachment/picture.js';
import type { Drawing } from '../previewer.js';

const styles = [
  css`
    canvas {
      flex: none;
      max-inline-size: calc(100% - ${space(6)});
      margin: auto;
      background: repeating-conic-gradient(${color.hover} 0 25%, transparent 0 50%) 0 0 / 16px 16px;
      outline: 1px solid ${color.border};
    }
  `,
];

export async function prepare(blob: Blob): Promise<Drawing | undefined> {
  const canvas = await drawPicture(blob).catch(() => undefined);
  return canvas && { styles, draw: (name) => Object.assign(canvas, { ariaLabel: name }) };
}
