/** Copies text and says whether that worked. Pages on plain HTTP have no Clipboard API, so they use the copy command. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const supply = (event: ClipboardEvent): void => {
      event.clipboardData?.setData('text/plain', text);
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    addEventListener('copy', supply, true);
    const copied = document.execCommand('copy');
    removeEventListener('copy', supply, true);
    return copied;
  }
}
