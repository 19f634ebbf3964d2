export const commonStrings = {
  copy: 'Copy',
  copied: 'Copied',
  copyFailed: 'Could not copy',
  loadFailed: 'Part of the chat could not be loaded. Reload the page to try again.',
};
