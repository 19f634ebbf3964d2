import { createId } from '../model/id.js';
import { equal, patch } from '../model/json.js';
import type { FileInfo } from '../model/parts.js';
import { toProblem } from '../model/problem.js';
import { Cell, subscribe } from '../model/reactive.js';
import type { AgentState, SessionState } from '../model/state.js';
import { Collection } from '../model/collection.js';
import { readDataUrl, thumbnailOf } from './file-content.js';
import { refusalOf, type Refusal } from './file-limits.js';
import { hasRoomFor, setKeptFiles, type KeptFile } from './kept-files.js';
import { draftFiles, keptFiles } from './prompt-extras.js';

export interface Attachment extends KeptFile {
  /** `lost` is one whose content a reload did not keep. */
  readonly status: 'uploading' | 'ready' | 'failed' | 'lost';
  readonly cause?: string;
}

/** The attachments of one session's draft. The session's memory lists them, and holds as much of each as fits. */
export class DraftFiles {
  /** The files of the last pick that were turned away. */
  readonly refusals = new Cell<readonly Refusal[]>([]);

  /** What only this page knows of each attachment. */
  readonly #live = new Collection<Partial<Attachment>>();
  readonly #uploads = new Map<string, { file: File; abort: AbortController }>();
  readonly #sentThumbnails = new WeakMap<FileInfo, string | undefined>();
  /** The pictures of images that the host has stored, by address. */
  readonly #pictures = new Map<string | undefined, Blob | string>();

  static of(state: AgentState, session: SessionState): DraftFiles {
    if (!draftFiles.has(session)) draftFiles.set(session, new DraftFiles(state, session));
    return draftFiles.get(session)!;
  }

  private constructor(
    private readonly state: AgentState,
    private readonly session: SessionState,
  ) {}

  get list(): Attachment[] {
    return keptFiles(this.session).map((kept) => ({
      ...kept,
      status: kept.info ? 'ready' : 'lost',
      ...this.#live.get(kept.id),
    }));
  }

  /** Attaches the files that suit the backend's `accept` and the host's limits. `folders` are names to turn away. */
  add(files: readonly File[], accept: string, folders: readonly string[] = []): void {
    const refusals = folders.map((name): Refusal => ({ name, reason: 'folder' }));
    for (const file of files) {
      const { name, size } = file;
      const lost = this.list.find((other) => other.status === 'lost' && other.name === name);
      const refusal = refusalOf(file, this.list.length - (lost ? 1 : 0), accept, this.state.settings.get().limits);
      if (refusal) {
        refusals.push(refusal);
        continue;
      }
      if (lost) this.#forget(lost.id);
      const id = this.#append({ name, size });
      void this.#upload(id, file);
      void thumbnailOf(file).then((thumbnail) => thumbnail && this.#update(id, { thumbnail }));
    }
    this.refusals.set(refusals);
  }

  retry(id: string): void {
    const upload = this.#uploads.get(id);
    if (upload && this.#live.get(id)?.status === 'failed') void this.#upload(id, upload.file);
  }

  remove(id: string): void {
    this.#uploads.get(id)?.abort.abort();
    this.#forget(id);
  }

  /** Takes the files that are being sent out of the draft. */
  take(files: readonly FileInfo[] = []): void {
    this.refusals.set([]);
    for (const { id, info, thumbnail } of this.list) {
      const sent = files.find((file) => equal(file, info));
      if (!sent) continue;
      this.#sentThumbnails.set(sent, thumbnail);
      // A draft that has been through a reload has only the thumbnail.
      if (thumbnail && !this.pictureOf(sent)) this.#keepPicture(sent, thumbnail);
      this.#forget(id);
    }
  }

  /** Puts back the files of a prompt that the backend did not take. */
  giveBack(files: readonly FileInfo[] = []): void {
    for (const info of files) {
      const id = this.#append({ name: info.name ?? info.path ?? '', size: info.size });
      this.#update(id, { status: 'ready', info, thumbnail: this.#sentThumbnails.get(info) });
    }
  }

  /** The picture of an image that went to the host's `upload`, so that showing it needs no fetch. */
  pictureOf({ url, path }: FileInfo): Blob | string | undefined {
    return this.#pictures.get(url ?? path);
  }

  #keepPicture({ url, path }: FileInfo, picture: Blob | string): void {
    if (!url?.startsWith('data:')) this.#pictures.set(url ?? path, picture);
  }

  async #upload(id: string, file: File): Promise<void> {
    const { state, session } = this;
    const { upload } = state.settings.get();
    const abort = new AbortController();
    // Deleting the session, or logging out, ends its uploads.
    const unsubscribe = subscribe(
      () => state.sessions.get(session.id) === session,
      () => abort.abort(),
    );
    this.#uploads.set(id, { file, abort });
    this.#update(id, { status: 'uploading' });
    try {
      const stored = upload ? await upload(file, { signal: abort.signal }) : { url: await readDataUrl(file) };
      if (!stored?.url && !stored?.path) throw new TypeError('"upload" must resolve to an object with a "url".');
      const own: FileInfo = { name: file.name, size: file.size, ...(file.type && { mediaType: file.type }) };
      if (file.type.startsWith('image/')) this.#keepPicture(stored, file);
      this.#update(id, { status: 'ready', info: patch(own, stored) });
      this.#uploads.delete(id);
    } catch (error) {
      this.#update(id, { status: 'failed', cause: toProblem(error).message });
    }
    unsubscribe();
  }

  #append(file: Omit<KeptFile, 'id'>): string {
    const id = createId('file');
    this.#live.set(id, {});
    setKeptFiles(this.session, [...keptFiles(this.session), { ...file, id }]);
    return id;
  }

  #update(id: string, changes: Partial<Attachment>): void {
    const before = this.#live.get(id);
    if (!before) return;
    this.#live.set(id, patch(before, changes));
    const { info, thumbnail } = changes;
    if (info && hasRoomFor(this.state, info.url)) this.#keep(id, { info });
    if (thumbnail && hasRoomFor(this.state, thumbnail)) this.#keep(id, { thumbnail });
  }

  #keep(id: string, changes: Partial<KeptFile>): void {
    const files = keptFiles(this.session).map((kept) => (kept.id === id ? { ...kept, ...changes } : kept));
    setKeptFiles(this.session, files);
  }

  #forget(id: string): void {
    const others = keptFiles(this.session).filter((kept) => kept.id !== id);
    this.#uploads.delete(id);
    this.#live.delete(id);
    setKeptFiles(this.session, others);
  }
}
