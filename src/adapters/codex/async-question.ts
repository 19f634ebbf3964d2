import type { JsonObject } from '../../model/json.js';
import type { Question } from '../../model/requests.js';
import { objects, text, texts } from '../shared/read.js';
import type { Thread } from './thread.js';

const toQuestion = ({ title, options }: JsonObject): Question => ({
  text: text(title) ?? '',
  options: texts(options).map((label) => ({ label })),
  allowCustom: true,
});

/**
 * Newer models ask in a message and go on. Nothing waits in Codex, and the next prompt is the answer. The form opens
 * once the turn has ended, since the end of a run closes whatever is open.
 */
export class AsyncQuestion {
  /** The questions of each item that has any. */
  readonly #asked = new Map<string, Question[]>();
  #open?: { id: string; messageId: string; questions: Question[] };

  constructor(private readonly thread: Thread) {}

  isOpen(id: string): boolean {
    return this.#open?.id === id;
  }

  note(itemId: string, item: JsonObject): void {
    const questions = item.delivery === 'async' ? objects(item.questions) : [];
    if (questions.length) this.#asked.set(itemId, questions.map(toQuestion));
  }

  /** Offers what the last answer asked, and withdraws what an earlier one did. */
  offer(): void {
    const { messages, parent } = this.thread.session;
    const last = messages.last?.info.get();
    const ids = messages.last?.parts.ids.filter((id) => this.#asked.has(id)) ?? [];
    const id = `async:${ids.at(-1)}`;
    if (!this.isOpen(id)) this.close();
    if (!ids.length || last?.outcome !== 'completed' || parent.get()) return;
    this.#open = { id, messageId: last.id, questions: ids.flatMap((id) => this.#asked.get(id)!) };
    this.thread.emit({ type: 'question.request', ...this.#open });
  }

  /** It leaves no receipt: the answer shows as a prompt, as it does in history. */
  close(): void {
    if (!this.#open) return;
    const { id, messageId } = this.#open;
    this.#open = undefined;
    this.thread.emit({ type: 'question.resolved', id });
    this.thread.emit({ type: 'part.remove', messageId, partId: `question:${id}` });
  }

  toPrompt(answers: readonly (readonly string[])[]): string {
    const lines = answers.map((answer) => answer.join(', '));
    if (lines.length === 1) return lines[0]!;
    return lines.map((line, index) => `${this.#open?.questions[index]?.text}\n${line}`).join('\n\n');
  }
}
