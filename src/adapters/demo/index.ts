import type { AdapterSettings, AgentAdapter, RunHandle } from '../../model/adapter.js';
import { Stage } from './stage.js';
import { finishTour, startTour } from './tour.js';

export interface DemoOptions {
  /** How fast the script plays. 1 is about a real model's pace. */
  readonly speed?: number;
}

const scenes = () => import('./scenes.js');

/** The prompt's last word picks a scene. Anything else gets the tour. */
const cues = [
  [/(\bquestion|提问)$/i, 'askQuestions'],
  [/(\berror|错误)$/i, 'stumble'],
  [/(\btools|工具)$/i, 'useTools'],
  [/(\bmarkdown|排版)$/i, 'showMarkdown'],
] as const;

/** A scripted agent that needs no key and no network. It keeps nothing between calls, so a request survives a reload. */
export function createAdapter({ options }: AdapterSettings<DemoOptions> = {}): AgentAdapter {
  const playing = new Map<string, AbortController>();

  function play(run: RunHandle, scene: (stage: Stage) => Promise<void>): Promise<void> {
    const stop = new AbortController();
    const stage = new Stage(run, AbortSignal.any([run.signal, stop.signal]), options?.speed ?? 1);
    playing.set(run.sessionId, stop);
    run.dispatch({ type: 'run.start' });
    scene(stage).catch((error: unknown) => {
      // A scene ends with the connection that it plays on.
      if (run.signal.aborted) halt(run);
      else if (!stop.signal.aborted) stage.fail(String(error));
    });
    return Promise.resolve();
  }

  function halt(run: RunHandle): void {
    const { sessionId } = run;
    playing.get(sessionId)?.abort();
    for (const child of run.session.children.values()) {
      if (child.run.get()?.status !== 'running') continue;
      run.dispatch({ type: 'subagent.update', sessionId, messageId: '', id: child.id, status: 'cancelled' });
    }
    run.dispatch({ type: 'run.end', sessionId, status: 'cancelled' });
  }

  return {
    send({ text }, run) {
      const scene = cues.find(([cue]) => cue.test(text.trim()))?.[1];
      return play(run, async (stage) => (scene ? (await scenes())[scene](stage) : startTour(stage)));
    },
    stop: (run) => Promise.resolve(halt(run)),
    answerApproval: (answer, run) => play(run, (stage) => finishTour(stage, answer)),
    answerQuestion: (answer, run) => play(run, async (stage) => (await scenes()).thankForAnswers(stage, answer)),
    closeSubagent: () => Promise.resolve(),
  };
}
