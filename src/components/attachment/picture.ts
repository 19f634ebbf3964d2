const LONGEST_SIDE_PX = 1600;

/**
 * Draws a base64 `data:` image on a canvas, which a strict CSP allows where it blocks an `<img>`. It rejects for
 * anything but a bitmap, so an SVG never draws.
 */
export async function drawPicture(dataUrl: string): Promise<HTMLCanvasElement> {
  const binary = atob(dataUrl.slice(dataUrl.indexOf(',') + 1));
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  const bitmap = await createImageBitmap(new Blob([bytes]));
  const scale = Math.min(1, LONGEST_SIDE_PX / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const canvas = Object.assign(document.createElement('canvas'), { width, height, role: 'img' });
  canvas.getContext('2d')?.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return canvas;
}
