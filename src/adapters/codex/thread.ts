import type { AgentEvent } from '../../model/events.js';
import type { JsonObject } from '../../model/json.js';
import { isProse, type Part, type SubagentPart, type SubagentStatus } from '../../model/parts.js';
import { isActive } from '../../model/records.js';
import type { SessionState } from '../../model/state.js';
import { number, object, objects, required, text } from '../shared/read.js';
import { AsyncQuestion } from './async-question.js';
import { Edits } from './edits.js';
import { SECTION_BREAK, toPart } from './items.js';
import { toFileChange } from './patches.js';
import { toPromptParts } from './prompt.js';
import { toCards } from './subagents.js';
import type { Translator } from './translator.js';
import { fromSeconds, outcomeOf, problemOf } from './turns.js';

interface OpenText {
  readonly turnId: string;
  /** How much has come since the item started. Unknown if its start was missed. */
  length?: number;
  /** The summary or content of a reasoning item that the last delta belonged to. */
  section?: string;
}

/** A prompt that waits for a tool to finish is dropped if the turn is cut short. */
const UNREAD = { message: 'The turn ended before Codex read this message.' };

const promptId = (item: JsonObject): string => text(item.clientId) ?? required(item, 'id');

/** Turns one thread's turns and items into a session's messages and parts. */
export class Thread {
  readonly endedTurns = new Set<string>();
  readonly doneItems = new Set<string>();
  /** The turn of each prompt. */
  readonly turnOfPrompt = new Map<string, string>();
  /** The message that each item is in. */
  readonly homes = new Map<string, string>();
  /** The message that takes each turn's next items. A prompt that steers the turn starts another. */
  readonly replies = new Map<string, string>();
  /** How its last turn stands, which a parent's items tell late, or never. */
  status?: SubagentStatus;
  readonly asyncQuestion = new AsyncQuestion(this);
  readonly #openTexts = new Map<string, OpenText>();
  readonly #edits = new Edits();

  constructor(
    readonly id: string,
    readonly translator: Translator,
  ) {}

  get session(): SessionState {
    return this.translator.link.state.session(this.id);
  }

  emit(event: AgentEvent): void {
    this.translator.link.dispatch({ ...event, sessionId: this.id });
  }

  replyOf(turnId: string): string {
    return this.replies.get(turnId) ?? `reply:${turnId}`;
  }

  homeOf(itemId: string, turnId: string): string {
    if (!this.homes.has(itemId)) this.homes.set(itemId, this.replyOf(turnId));
    return this.homes.get(itemId)!;
  }

  /** Takes in `thread` or the settings of one. */
  describe(info: JsonObject): void {
    this.emit({
      type: 'session.update',
      title: text(info.name) || text(info.preview) || undefined,
      createdAt: fromSeconds(info.createdAt),
      updatedAt: fromSeconds(info.updatedAt),
      parentId: text(info.parentThreadId),
      model: text(info.model),
      thinkingLevel: text(info.reasoningEffort ?? info.effort),
      agent: text(object(info.collaborationMode).mode),
    });
    if (info.id) this.updateCard({ nickname: text(info.agentNickname), role: text(info.agentRole) });
  }

  startTurn(turn: JsonObject): void {
    const runId = required(turn, 'id');
    if (this.endedTurns.has(runId)) return;
    this.asyncQuestion.close();
    this.updateCard({ status: (this.status = 'running') });
    this.emit({ type: 'run.start', runId });
  }

  /** `turn.items` is at most the last answer here, so it is used only as a subagent's result. */
  endTurn(turn: JsonObject): void {
    const runId = required(turn, 'id');
    const status = outcomeOf(turn) ?? 'completed';
    const error = problemOf(turn);
    const run = this.session.run.get();
    const isNews = !this.endedTurns.has(runId) && !isActive(run);
    if (isNews) this.startTurn(turn);
    this.endedTurns.add(runId);
    this.retireTexts(runId, status !== 'completed');
    if (!isNews && (!isActive(run) || run.id !== runId)) return;
    for (const { info } of status === 'completed' ? [] : this.session.unechoed) {
      const { id: messageId, queued } = info.get();
      if (queued) this.emit({ type: 'message.update', messageId, queued: false, error: UNREAD });
    }
    this.emit({ type: 'run.end', runId, status, error });
    this.reportEnd(turn);
  }

  reportEnd(turn: JsonObject): void {
    const result = text(objects(turn.items).findLast(({ type }) => type === 'agentMessage')?.text);
    this.updateCard({ status: (this.status = outcomeOf(turn)), result, error: problemOf(turn)?.message });
    this.asyncQuestion.offer();
  }

  /** Gives up on text that will never complete. What a retry has replaced goes, as it does from history. */
  retireTexts(turnId: string, keep = false): void {
    for (const [partId, open] of this.#openTexts) {
      if (open.turnId !== turnId) continue;
      this.#openTexts.delete(partId);
      const messageId = this.homeOf(partId, turnId);
      const part = this.session.messages.get(messageId)?.parts.get(partId);
      if (!isProse(part) || this.doneItems.has(partId)) continue;
      if (!keep) this.emit({ type: 'part.remove', messageId, partId });
      else this.emit({ type: 'part.update', messageId, part: { ...part, streaming: false, interrupted: true } });
    }
  }

  updateCard(changes: Partial<SubagentPart>): void {
    const parent = this.session.parent.get();
    if (!parent?.subagents.get(this.id)) return;
    const card = { ...changes, id: this.id, sessionId: parent.id, messageId: '' };
    this.translator.link.dispatch({ ...card, type: 'subagent.update' });
  }

  /** Notes a `userMessage` item, and gives the id of its message. */
  notePrompt(item: JsonObject, turnId: string): string {
    const id = promptId(item);
    if (this.turnOfPrompt.has(id)) return id;
    // A prompt that steers a turn cuts off the answer that was streaming.
    this.retireTexts(turnId, true);
    this.replies.set(turnId, `reply:${id}`);
    this.turnOfPrompt.set(id, turnId);
    return id;
  }

  /** The parts for any other item, or `undefined` if its type is unknown. */
  partsOf(item: JsonObject, isDone: boolean): Part[] | undefined {
    const part = toPart(item, isDone);
    const cards = toCards(item).map((card) => {
      const known = card.status === 'closed' ? undefined : this.translator.thread(card.id).status;
      return known && known !== card.status ? { ...card, status: known, endedAt: undefined } : card;
    });
    const id = required(item, 'id');
    if (isDone) this.doneItems.add(id);
    this.asyncQuestion.note(id, item);
    if (item.type === 'fileChange' && item.status === 'completed') {
      this.#edits.add(id, number(item.completedAtMs) ?? Date.now(), objects(item.changes).map(toFileChange));
    }
    if (!part) return cards.length ? cards : undefined;
    return isProse(part) && !part.text ? [] : [part, ...cards];
  }

  reportChanges(): void {
    if (!this.#edits.isEmpty) this.emit({ type: 'session.update', changes: this.#edits.files() });
  }

  item(item: JsonObject, turnId: string, isDone: boolean): void {
    const id = required(item, 'id');
    if (this.doneItems.has(id)) return;
    if (item.type === 'userMessage') {
      const messageId = this.notePrompt(item, turnId);
      // Naming itself keeps another tab's equal prompt from taking the place of ours.
      const replaces = text(item.clientId);
      const parts = toPromptParts(item);
      return this.emit({ type: 'message.update', messageId, replaces, role: 'user', queued: false, parts });
    }
    const parts = this.partsOf(item, isDone);
    if (!parts) return isDone ? this.emit({ type: 'unknown', frame: item }) : undefined;
    const messageId = this.homeOf(id, turnId);
    if (isDone) this.#openTexts.delete(id);
    else if (['agentMessage', 'plan', 'reasoning'].includes(item.type as string)) {
      this.#openTexts.set(id, { turnId, length: isProse(parts[0]) ? parts[0].text.length : 0 });
    }
    for (const part of parts) {
      // A start that is told again is followed by all the output so far.
      const before = this.session.messages.get(messageId)?.parts.get(part.id);
      const restarts = !isDone && part.type === 'tool' && before?.type === 'tool' && before.output;
      this.emit({ type: 'part.update', messageId, part: restarts ? { ...part, output: '' } : part });
      if (part.type === 'subagent')
        this.translator.adopt(part.id, item.tool === 'spawnAgent' || item.kind === 'started');
    }
    if (item.type === 'fileChange' && isDone) this.reportChanges();
  }

  appendText(type: 'text.delta' | 'reasoning.delta', params: JsonObject): void {
    const [partId, turnId] = [required(params, 'itemId'), required(params, 'turnId')];
    let delta = required(params, 'delta');
    if (this.doneItems.has(partId) || !delta) return;
    const open = this.#openTexts.get(partId) ?? { turnId };
    const section = JSON.stringify([params.summaryIndex, params.contentIndex]);
    if (open.section && open.section !== section) delta = SECTION_BREAK + delta;
    const offset = open.length;
    this.#openTexts.set(partId, { turnId, section, length: offset === undefined ? undefined : offset + delta.length });
    this.emit({ type, messageId: this.homeOf(partId, turnId), partId, delta, offset });
  }
}
