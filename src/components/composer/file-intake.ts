import type { AgentComposer } from './composer.js';

/** Takes files that are pasted into a composer, or dropped on it or on the chat around it. */
export class FileIntake {
  /** Files are being dragged over it. */
  dragging = false;

  #listening?: AbortController;
  /** How many nested elements the drag has entered and not left. */
  #depth = 0;

  constructor(
    private readonly host: AgentComposer,
    private readonly onFiles: (files: readonly File[], folders?: readonly string[]) => void,
  ) {}

  connect(): void {
    const { host } = this;
    const { signal } = (this.#listening = new AbortController());
    const outer = (host.getRootNode() as Partial<ShadowRoot>).host;
    const zone = outer?.localName === 'agent-chat' ? (outer as HTMLElement) : host;
    for (const type of ['dragenter', 'dragover', 'dragleave', 'drop'] as const)
      zone.addEventListener(type, (event) => this.#onDrag(event), { signal });
    host.addEventListener('paste', (event) => this.#onPaste(event), { signal });
  }

  disconnect(): void {
    this.#listening?.abort();
  }

  #onPaste(event: ClipboardEvent): void {
    const data = event.clipboardData;
    if (!this.host.agent?.accept || !data?.files.length) return;
    // Office programs copy a picture of the selection along with its text.
    if (data.types.includes('text/html') && data.getData('text/plain').trim()) return;
    event.preventDefault();
    this.onFiles([...data.files]);
  }

  #onDrag(event: DragEvent): void {
    const { type, dataTransfer: data } = event;
    if (!this.host.agent?.accept || !data?.types.includes('Files')) return;
    event.preventDefault();
    if (type === 'dragover') return;
    this.#depth = type === 'drop' ? 0 : Math.max(0, this.#depth + (type === 'dragenter' ? 1 : -1));
    this.dragging = this.#depth > 0;
    this.host.requestUpdate();
    if (type !== 'drop') return;
    const entries = [...data.items].map((item) => item.webkitGetAsEntry());
    const folders = entries.flatMap((entry) => (entry?.isDirectory ? entry.name : []));
    const files = [...data.files].filter(({ name }) => !folders.includes(name));
    this.onFiles(files, folders);
  }
}
