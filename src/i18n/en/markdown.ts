export const markdownStrings = {
  copyCode: 'Copy code',
  wrapLines: 'Wrap lines',
  foldCode: 'Fold code',
  expandCode: 'Expand code',
  loadImage: (host: string) => `Load image from ${host}`,
  imageUnavailable: 'Image unavailable',
};
