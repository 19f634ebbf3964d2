export const commonStrings = {
  copy: 'Copy',
  copied: 'Copied',
  copyFailed: 'Could not copy',
  stop: 'Stop',
  tokens: (count: string) => `${count} tokens`,
  expiresIn: (time: string) => `Expires in ${time}`,
  loadFailed: 'Part of the chat could not be loaded. Reload the page to try again.',
};
