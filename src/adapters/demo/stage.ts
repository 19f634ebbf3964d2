import type { RunHandle } from '../../model/adapter.js';
import type { AgentEvent } from '../../model/events.js';
import { createId } from '../../model/id.js';
import type { Subagent, ToolCall } from '../../model/parts.js';
import { messageText } from '../../model/selectors/transcript.js';
import type { MessageState } from '../../model/state.js';

const CONTEXT_WINDOW = 200_000;

/** What a scene acts with. Every effect is an ordinary event, as a real backend's would be. */
export class Stage {
  /** The model call under way. Each is a message of its own. */
  messageId = createId('msg');

  constructor(
    readonly run: RunHandle,
    private readonly signal: AbortSignal,
    private readonly speed: number,
    private readonly sessionId = run.sessionId,
  ) {}

  /** What the user last wrote. */
  get prompt(): string {
    return this.#promptMessage ? messageText(this.#promptMessage) : '';
  }

  /** The names of the files that came with the prompt. */
  get attachments(): string[] {
    return this.#promptMessage?.parts.values().flatMap((part) => (part.type === 'file' && part.name) || []) ?? [];
  }

  get #promptMessage(): MessageState | undefined {
    return this.run.session.messages.values().findLast(({ info }) => info.get().role === 'user' && !info.get().queued);
  }

  /** A line in the language of the prompt. */
  line(english: string, chinese: string): string {
    return /\p{Script=Han}/u.test(this.prompt) ? chinese : english;
  }

  emit(event: AgentEvent): void {
    this.signal.throwIfAborted();
    this.run.dispatch({ sessionId: this.sessionId, ...event });
  }

  async wait(ms: number): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve, ms / this.speed));
    this.signal.throwIfAborted();
  }

  async stream(type: 'text' | 'reasoning', text: string): Promise<void> {
    const partId = createId('part');
    for (const delta of text.match(/[ -~\n]{1,9}|[^ -~\n]{1,3}/gu) ?? []) {
      this.emit({ type: `${type}.delta`, messageId: this.messageId, partId, delta });
      await this.wait(type === 'text' ? 24 : 60);
    }
    this.emit({
      type: 'part.update',
      messageId: this.messageId,
      part: { id: partId, type, streaming: false, endedAt: Date.now() },
    });
  }

  /** Streams a call's input, and gives the function that updates the call. */
  async call(
    call: Partial<ToolCall>,
    partId = createId('call'),
  ): Promise<(update: Partial<ToolCall> & { outputDelta?: string }) => void> {
    const place = { type: 'tool.update', messageId: this.messageId, partId } as const;
    this.emit({ ...place, name: call.name, label: call.label, status: 'pending' });
    for (const inputDelta of JSON.stringify(call.input ?? {}).match(/.{1,24}/gu) ?? []) {
      this.emit({ ...place, inputDelta });
      await this.wait(22);
    }
    this.emit({ ...place, status: 'running', ...call });
    return (update) => this.emit({ ...place, ...update });
  }

  async tool(call: Partial<ToolCall>, result: Partial<ToolCall>, partId?: string): Promise<void> {
    const update = await this.call(call, partId);
    await this.wait(180);
    update({ status: 'completed', ...result });
  }

  async subagent(card: Partial<Subagent> & { prompt: string }, scene: (child: Stage) => Promise<void>): Promise<void> {
    const place = { type: 'subagent.update', messageId: this.messageId, id: createId('thread') } as const;
    const child = new Stage(this.run, this.signal, this.speed, place.id);
    this.emit({ ...place, ...card, status: 'running' });
    child.emit({
      type: 'message.update',
      messageId: createId('msg'),
      role: 'user',
      parts: [{ id: 'task', type: 'text', text: card.prompt }],
    });
    child.emit({ type: 'run.start' });
    await scene(child);
    child.endStep(180);
    this.emit({ ...place, status: 'completed' });
  }

  /** Ends a model call, with made-up usage that grows as the conversation does. */
  endStep(output: number): void {
    const cacheRead = this.run.state.session(this.sessionId).context.get()?.used ?? 6200;
    const usage = { input: 1240, cacheRead, output, cost: (1240 * 3 + cacheRead * 0.3 + output * 15) / 1e6 };
    const used = Math.min(CONTEXT_WINDOW, cacheRead + usage.input + output);
    this.emit({
      type: 'message.update',
      messageId: this.messageId,
      model: this.run.session.info.get().model,
      completedAt: Date.now(),
      usage,
    });
    this.emit({ type: 'usage.update', context: { used, max: CONTEXT_WINDOW } });
    this.messageId = createId('msg');
  }

  /** Starts a model call, which takes a moment to say anything. */
  async beginStep(): Promise<void> {
    this.emit({ type: 'message.update', messageId: this.messageId, role: 'assistant' });
    await this.wait(350);
  }

  async conclude(answer: string, suggestions?: readonly string[]): Promise<void> {
    await this.beginStep();
    await this.stream('text', answer);
    this.emit({ type: 'message.update', messageId: this.messageId, suggestions });
    this.endStep(320);
    this.emit({ type: 'run.end', status: 'completed' });
  }

  fail(message: string): void {
    this.run.dispatch({ type: 'run.end', status: 'failed', error: { message } });
  }
}
