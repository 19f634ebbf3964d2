import type { AdapterSettings, AgentAdapter, OutgoingMessage, RunHandle } from '../../model/adapter.js';
import { isActive } from '../../model/records.js';
import type { SessionState } from '../../model/state.js';
import { dropOrphans, removeFrom, removeLastAnswer } from '../shared/take-back.js';
import { catalog } from './catalog.js';
import { Stage } from './stage.js';
import { finishTour, startTour } from './tour.js';

export interface DemoOptions {
  /** How fast the script plays. 1 is about a real model's pace. */
  readonly speed?: number;
  /** Adds a few earlier sessions to the list, in this language. */
  readonly samples?: 'en' | 'zh';
}

const scenes = () => import('./scenes.js');

/** The prompt's last word picks a scene. Anything else gets the tour. */
const cues = [
  [/(\bquestion|提问)$/i, 'askQuestions'],
  [/(\berror|错误)$/i, 'stumble'],
  [/(\btools|工具)$/i, 'useTools'],
  [/(\bmarkdown|排版)$/i, 'showMarkdown'],
] as const;

async function perform(stage: Stage): Promise<void> {
  const scene = cues.find(([cue]) => cue.test(stage.prompt.trim()))?.[1];
  await (scene ? (await scenes())[scene](stage) : startTour(stage));
}

/** A scripted agent that needs no key and no network. It keeps nothing between runs, so a request survives a reload. */
export function createAdapter({ options }: AdapterSettings<DemoOptions> = {}): AgentAdapter {
  const playing = new WeakMap<SessionState, AbortController>();
  const queued = new WeakMap<SessionState, OutgoingMessage[]>();

  function play(run: RunHandle, scene: (stage: Stage) => Promise<void>): Promise<void> {
    const stop = new AbortController();
    const stage = new Stage(run, AbortSignal.any([run.signal, stop.signal]), options?.speed ?? 1);
    playing.set(run.session, stop);
    dropOrphans(run);
    run.dispatch({ type: 'run.start' });
    void scene(stage)
      .catch((error: unknown) => {
        // A scene ends with the connection that it plays on.
        if (run.signal.aborted) halt(run);
        else if (!stop.signal.aborted) stage.fail(String(error));
      })
      .then(() => sendQueued(run));
    return Promise.resolve();
  }

  function send({ model, agent, thinkingLevel }: OutgoingMessage, run: RunHandle): Promise<void> {
    run.dispatch({ type: 'session.update', model: model ?? catalog.defaultModel, agent, thinkingLevel });
    return play(run, perform);
  }

  function sendQueued(run: RunHandle): void {
    const next = isActive(run.session.run.get()) || run.signal.aborted ? undefined : queued.get(run.session)?.shift();
    if (!next) return;
    // It moves below the answer that it waited for.
    const parts = run.session.messages.get(next.id)?.parts.values();
    run.dispatch({ type: 'message.remove', messageId: next.id });
    run.dispatch({ type: 'message.update', messageId: next.id, replaces: next.id, role: 'user', parts });
    void send(next, run);
  }

  function halt(run: RunHandle): void {
    const { sessionId } = run;
    playing.get(run.session)?.abort();
    for (const child of run.session.children.values()) {
      if (child.run.get()?.status !== 'running') continue;
      run.dispatch({ type: 'subagent.update', sessionId, messageId: '', id: child.id, status: 'cancelled' });
    }
    for (const { id, status } of run.session.tasks.values())
      if (status === 'running') run.dispatch({ type: 'task.update', id, status: 'stopped' });
    run.dispatch({ type: 'run.end', sessionId, status: 'cancelled' });
  }

  return {
    accept: '*/*',
    send,
    followUp(message, run) {
      queued.set(run.session, [...(queued.get(run.session) ?? []), message]);
      return Promise.resolve(run.dispatch({ type: 'message.update', messageId: message.id, queued: true }));
    },
    stop(run) {
      halt(run);
      return Promise.resolve(sendQueued(run));
    },
    answerApproval: (answer, run) => play(run, (stage) => finishTour(stage, answer)),
    answerQuestion: (answer, run) => play(run, async (stage) => (await scenes()).thankForAnswers(stage, answer)),
    regenerate(run) {
      removeLastAnswer(run);
      return play(run, perform);
    },
    revert(messageId, run) {
      const start = run.session.messages.ids.indexOf(messageId ?? '');
      if (start >= 0) removeFrom(run, start);
      return Promise.resolve();
    },
    rate: () => Promise.resolve(),
    closeSubagent: () => Promise.resolve(),
    deleteSession(run) {
      if (options?.samples) run.state.preferences.set(`deleted:${run.sessionId}`, true);
      return Promise.resolve(halt(run));
    },
    loadCatalog: ({ dispatch }) => Promise.resolve(dispatch({ type: 'catalog', ...catalog })),
    async listSessions(link) {
      if (options?.samples) (await import('./samples.js')).addSamples(link, options.samples);
    },
  };
}
