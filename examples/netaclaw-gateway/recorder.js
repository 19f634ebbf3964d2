/** Sends a run's frames, and keeps the session's history level with them. */
export class Recorder {
  usage = { inputTokens: 0, outputTokens: 0, totalTokens: 0, apiCalls: 0 };
  #thought = false;

  constructor(session, emit) {
    this.session = session;
    this.emit = emit;
  }

  /** A row reads as thinking, skills, then text. Whatever `fits` refuses starts a new one, to keep the order. */
  #row(fits) {
    const last = this.session.rows.at(-1);
    return last.role === 'assistant' && fits(last) ? last : this.session.add('assistant');
  }

  thinking = (text) => {
    const row = this.#row(({ content, metadata }) => !content && !metadata.skillExecutions);
    row.thinking = (row.thinking ?? '') + text;
    this.#thought = true;
    this.emit({ type: 'thinking_delta', data: { text } });
  };

  text = (text) => {
    this.#row(() => true).content += text;
    this.emit({ type: 'token', data: { text } });
  };

  /** Starts a skill, and gives the function that reports on it. */
  skill(fields) {
    const record = { ...fields, status: 'running' };
    (this.#row(({ content }) => !content).metadata.skillExecutions ??= []).push(record);
    this.emit({ type: 'skill_start', data: record });
    return (changes) => {
      Object.assign(record, changes);
      this.emit({ type: record.status === 'running' ? 'skill_progress' : 'skill_end', data: record });
    };
  }

  todos(list, content) {
    this.session.add('tool', { toolName: 'todo', content });
    this.emit({ type: 'todo_update', data: { todos: list.read(), summary: list.summary() } });
  }

  /** Counts one model call. Sums measure spend; the context in use is the last call's alone. */
  count({ input, output }, maxTokens) {
    const { usage } = this;
    usage.inputTokens += input;
    usage.outputTokens += output;
    usage.totalTokens += input + output;
    usage.apiCalls++;
    const usedTokens = input + output;
    const percent = maxTokens && Math.min(100, Math.round((100 * usedTokens) / maxTokens));
    this.context = { usedTokens, maxTokens, percent, estimated: false };
    this.emit({ type: 'token_update', data: { current: usage, context: this.context } });
  }

  end({ error, stopped }) {
    const usage = this.usage.apiCalls ? this.usage : undefined;
    Object.assign(this.#row(() => true).metadata, { tokenUsage: usage, context: this.context, error, stopped });
    if (this.#thought) this.emit({ type: 'thinking_done', data: {} });
    this.emit(error ? { type: 'error', data: { message: error } } : { type: 'done', usage });
  }
}
