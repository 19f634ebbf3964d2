import { bytesOf } from '../../model/data-url.js';

const LONGEST_SIDE_PX = 1600;

/** A copy of a picture, made smaller if it is longer than `longestSide`. */
export function copyPicture(source: ImageBitmap | HTMLCanvasElement, longestSide = LONGEST_SIDE_PX): HTMLCanvasElement {
  const scale = Math.min(1, longestSide / Math.max(source.width, source.height));
  const [width, height] = [Math.ceil(source.width * scale), Math.ceil(source.height * scale)];
  const canvas = Object.assign(document.createElement('canvas'), { width, height, role: 'img' });
  canvas.getContext('2d')?.drawImage(source, 0, 0, width, height);
  return canvas;
}

/**
 * Draws a blob or a base64 `data:` image on a canvas, which a strict CSP allows where it blocks an `<img>`. It rejects
 * for anything but a bitmap, so an SVG never draws.
 */
export async function drawPicture(image: string | Blob): Promise<HTMLCanvasElement> {
  const bitmap = await createImageBitmap(typeof image === 'string' ? new Blob([bytesOf(image)]) : image);
  const canvas = copyPicture(bitmap);
  bitmap.close();
  return canvas;
}
