/** Twice the size on screen, for dense displays. */
const THUMBNAIL_PX = 128;

export function readDataUrl(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error!);
    reader.readAsDataURL(file);
  });
}

/** The middle square of a bitmap, as a small `data:` address. Any other file has none. */
export async function thumbnailOf(file: Blob): Promise<string | undefined> {
  const bitmap = file.type.startsWith('image/') && (await createImageBitmap(file).catch(() => undefined));
  if (!bitmap) return undefined;
  const { width, height } = bitmap;
  const side = Math.min(width, height);
  const canvas = Object.assign(document.createElement('canvas'), { width: THUMBNAIL_PX, height: THUMBNAIL_PX });
  const context = canvas.getContext('2d')!;
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, (width - side) / 2, (height - side) / 2, side, side, 0, 0, THUMBNAIL_PX, THUMBNAIL_PX);
  bitmap.close();
  return canvas.toDataURL('image/webp');
}
