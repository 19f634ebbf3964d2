import type { JsonObject } from '../../model/json.js';
import { isProse, type FilePart, type Part, type ToolPart } from '../../model/parts.js';
import type { Artifact } from '../../model/workspace.js';
import { object, parseJson, required, text } from '../shared/read.js';
import { blocksOf, isCall, isFile, isResult, toFile } from './blocks.js';
import { endCall, isDirectCall, startCall } from './tools.js';

/** One message holds all that a run says after a prompt. `opener` is the run's id, or that of a prompt that steered it. */
export const answerId = (opener: string): string => `answer:${opener}`;

/** Neither the stream nor history gives prose an id that the other knows, so it is named after the call before it. */
export const proseId = (type: 'text' | 'reasoning', lastCall = ''): string => `${type}:${lastCall}`;

/** Builds the parts of an answer from content blocks. */
export class Answer {
  readonly parts = new Map<string, Part>();
  /** Files whose bytes the Gateway holds, by part id. */
  readonly artifacts = new Map<string, Artifact>();
  readonly #calls = new Map<string, ToolPart>();
  readonly #wrappers = new Set<unknown>();
  /** Files from tool results, which wait for the next text. */
  readonly #heldFiles: FilePart[] = [];
  #ownFiles = 0;

  constructor(private lastCall?: string) {}

  add(block: JsonObject): void {
    if (block.type === 'text') this.#addProse('text', text(block.text));
    else if (block.type === 'thinking') this.#addProse('reasoning', text(block.thinking ?? block.text));
    else if (isCall(block)) this.#addCall(block);
    else if (isResult(block)) this.addResult(block);
    else if (isFile(block)) this.#put(this.#toFilePart(block, `file:${this.#ownFiles++}`));
  }

  addResult(result: JsonObject): void {
    const callId = text(result.toolCallId ?? result.tool_use_id ?? result.id);
    if (callId === undefined) return;
    const call = this.#calls.get(callId) ?? startCall(callId, text(result.toolName ?? result.name) ?? '', undefined);
    for (const part of endCall(call, result, this.#wrappers.has(callId))) this.#put(part);
    if (this.#wrappers.has(callId)) return;
    for (const [index, block] of blocksOf(result).filter(isFile).entries()) {
      this.#heldFiles.push(this.#toFilePart(block, resultFileId(callId, index), call));
    }
  }

  /** The parts in order. Files that no text has followed come last. */
  finish(): Part[] {
    this.#releaseFiles();
    return [...this.parts.values()];
  }

  #put(part: Part): void {
    this.parts.set(part.id, part);
  }

  #releaseFiles(): void {
    for (const file of this.#heldFiles.splice(0)) this.#put(file);
  }

  #addProse(type: 'text' | 'reasoning', added: string | undefined): void {
    if (!added) return;
    const id = proseId(type, this.lastCall);
    const before = this.parts.get(id);
    this.#put({ id, type, text: isProse(before) ? `${before.text}\n\n${added}` : added });
    if (type === 'text') this.#releaseFiles();
  }

  #addCall(block: JsonObject): void {
    const given = block.arguments ?? block.input;
    const input = typeof given === 'string' ? (parseJson(given) ?? given) : object(given);
    const call = startCall(required(block, 'id'), text(block.name) ?? '', input, block.parentToolCallId);
    this.#calls.set(required(block, 'id'), call);
    this.#wrappers.add(block.parentToolCallId);
    if (isDirectCall(call.id)) this.lastCall = call.id;
    this.#put(call);
  }

  #toFilePart(block: JsonObject, id: string, call?: ToolPart): FilePart {
    const { artifactId, ...file } = toFile(block);
    if (artifactId) this.artifacts.set(id, { ...file, id: artifactId, callId: call?.callId, tool: call?.name });
    return { ...file, id, type: 'file' };
  }
}

export const resultFileId = (callId: string, index: number): string => `file:${callId}:${index}`;
