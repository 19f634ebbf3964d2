export const markdownStrings = {
  copyCode: 'Copy code',
};
