import type { AgentController } from '../../controllers/agent-controller.js';
import { bytesOf } from '../../model/data-url.js';
import type { FileInfo } from '../../model/parts.js';
import type { SessionArtifact } from '../../model/selectors/artifacts.js';
import { textOfFile, type FileText } from '../../model/selectors/file-text.js';

export type PreviewFile = FileInfo & Partial<SessionArtifact> & { readonly content?: string | Blob };

/** Where a file's content is to be had. */
export interface Source {
  readonly from: 'given' | 'backend' | 'calls' | 'network';
  /** The content is read again when this changes. */
  readonly version: unknown;
  readonly size?: number;
  readonly outdated?: boolean;
  readonly url?: URL;
  readonly read: () => Promise<Blob | undefined>;
}

const DEFAULT_PREVIEW_SIZE = 1_048_576;

export const previewLimit = (agent: AgentController | undefined): number =>
  agent?.state.settings.get().limits?.previewSize ?? DEFAULT_PREVIEW_SIZE;

function dataSize(url: string): number | undefined {
  const header = /^data:[^,]*;base64,/i.exec(url)?.[0];
  const padding = url.endsWith('==') ? 2 : Number(url.endsWith('='));
  return header ? Math.floor(((url.length - header.length - padding) * 3) / 4) : undefined;
}

const blobs = new WeakMap<FileText, Blob>();

function fromCalls(text: FileText): Source {
  if (!blobs.has(text)) blobs.set(text, new Blob([text.text]));
  const blob = blobs.get(text)!;
  return { from: 'calls', version: text, size: blob.size, outdated: text.outdated, read: () => Promise.resolve(blob) };
}

function fromNetwork(address: string, size: number | undefined): Source | undefined {
  const url = URL.canParse(address, document.baseURI) ? new URL(address, document.baseURI) : undefined;
  if (!url || !/^(https?|blob):$/.test(url.protocol)) return undefined;
  const read = async (): Promise<Blob | undefined> => {
    const response = await fetch(url, { referrerPolicy: 'no-referrer' });
    return response.ok ? response.blob() : undefined;
  };
  return { from: url.host ? 'network' : 'given', version: address, size, url: url.host ? url : undefined, read };
}

/** The most current source of a file. Nothing is read until `read` is called. */
export function sourceOf(file: PreviewFile, agent: AgentController | undefined): Source | undefined {
  const { id, content, url, size, history, reported, updatedAt } = file;
  if (content !== undefined) {
    const blob = typeof content === 'string' ? new Blob([content]) : content;
    return { from: 'given', version: content, size: blob.size, read: () => Promise.resolve(blob) };
  }
  const isEmbedded = !!url && /^data:/i.test(url);
  if (reported && agent?.can('readArtifact') && (history || !isEmbedded)) {
    const version = [size, updatedAt, history?.entries.length].join();
    return { from: 'backend', version, size, read: () => agent.readArtifact(id!) };
  }
  const text = history && textOfFile(history);
  if (text) return fromCalls(text);
  if (!isEmbedded) return url ? fromNetwork(url, size) : undefined;
  return {
    from: 'given',
    version: url,
    size: dataSize(url),
    read: () => Promise.resolve(url).then((data) => new Blob([bytesOf(data)])),
  };
}
