import { readdir, readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { omit, type Json, type JsonObject } from '../../model/json.js';
import { AgentError } from '../../model/problem.js';
import { object, objects, parseObject } from './fields.js';

const TITLE_LENGTH = 120;

const isPrompt = ({ message }: JsonObject): boolean => object(message).role === 'user';

export const lastOf = (entries: readonly JsonObject[], type: string): JsonObject =>
  entries.findLast((entry) => entry.type === type) ?? {};

/** Its name, else its first prompt. */
export function titleOf(entries: readonly JsonObject[]): Json | undefined {
  const { content } = object(entries.find(isPrompt)?.message);
  const prompt = typeof content === 'string' ? content : objects(content).find(({ text }) => text)?.text;
  // Text files follow what was typed.
  const typed = typeof prompt === 'string' ? prompt.split('\n\n<file name=', 1)[0] || prompt.trim() : undefined;
  return lastOf(entries, 'session_info').name || typed?.slice(0, TITLE_LENGTH);
}

/** About `limit` entries from before the one named, without the system prompt. A page starts at a prompt. */
export function pageOf(branch: readonly JsonObject[], limit: number, before?: Json): JsonObject {
  const end = before === undefined ? branch.length : branch.findIndex(({ id }) => id === before);
  if (end < 0) throw new AgentError('http', 'That page of history is no longer part of the session.');
  const start = branch.findLastIndex((entry, index) => index <= end - Math.max(1, limit) && isPrompt(entry));
  const hasOlder = start > branch.findIndex(isPrompt);
  const entries = branch
    .slice(hasOlder ? start : 0, end)
    .filter(({ type, message, display }) => type !== 'custom' && object(message).role !== 'system' && display !== false)
    .map((entry) => omit(entry, 'systemMessage'));
  return { entries, cursor: hasOlder ? branch[start]!.id : undefined };
}

/** The session files of one project. A page names a session by its id, which never becomes part of a path. */
export class PiSessions {
  /** Where pi keeps them. There is no such folder with `--no-session`. */
  folder?: string;
  readonly #summaries = new Map<string, { updatedAt: number; summary?: JsonObject }>();

  constructor(private readonly directory: string) {}

  async list(): Promise<JsonObject[]> {
    const summaries: JsonObject[] = [];
    for (const file of await this.#files()) {
      const updatedAt = (await stat(file)).mtimeMs;
      let known = this.#summaries.get(file);
      if (known?.updatedAt !== updatedAt) {
        const [header, ...entries] = await this.#read(file);
        const { provider, modelId } = lastOf(entries, 'model_change');
        const model = { provider, id: modelId };
        const summary = header && {
          id: header.id,
          createdAt: header.timestamp,
          updatedAt,
          model,
          title: titleOf(entries),
        };
        this.#summaries.set(file, (known = { updatedAt, summary }));
      }
      if (known.summary) summaries.push(known.summary);
    }
    return summaries;
  }

  async open(id: string): Promise<{ file: string; entries: JsonObject[] }> {
    const file = (await this.#files()).find((name) => name.endsWith(`_${id}.jsonl`));
    const [header, ...entries] = file ? await this.#read(file) : [];
    if (!file || header?.id !== id) throw new AgentError('not-found', "The relay's folder has no such session.");
    return { file, entries };
  }

  async remove(id: string): Promise<void> {
    const { file } = await this.open(id);
    this.#summaries.delete(file);
    await rm(file);
  }

  async #files(): Promise<string[]> {
    const { folder } = this;
    if (!folder) return [];
    const found = await readdir(folder, { withFileTypes: true }).catch((error: NodeJS.ErrnoException) => {
      if (error.code === 'ENOENT') return [];
      throw error;
    });
    return found.filter((file) => file.isFile() && file.name.endsWith('.jsonl')).map(({ name }) => join(folder, name));
  }

  /** Nothing if the session is another project's: pi would move to the folder that its header names. */
  async #read(file: string): Promise<JsonObject[]> {
    const entries = objects((await readFile(file, 'utf8')).split('\n').map(parseObject));
    return entries[0]?.type === 'session' && entries[0].cwd === this.directory ? entries : [];
  }
}
