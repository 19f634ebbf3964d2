import { tolerate } from '../adapters/shared/frames.js';
import type { CreateReplayer, RecordedFrame } from '../adapters/shared/recording.js';
import { AgentController } from '../controllers/agent-controller.js';
import { AgentError } from '../model/problem.js';
import type { AgentState } from '../model/state.js';

export type { RecordedFrame };

const protocols = new Map<string, () => Promise<{ createReplayer: CreateReplayer }>>([
  ['ag-ui', () => import('../adapters/ag-ui/replay.js')],
  ['ai-sdk', () => import('../adapters/ai-sdk/replay.js')],
  ['csc', () => import('../adapters/csc/replay.js')],
  ['codex', () => import('../adapters/codex/replay.js')],
  ['netaclaw', () => import('../adapters/netaclaw/replay.js')],
  ['openclaw', () => import('../adapters/openclaw/replay.js')],
  ['opencode', () => import('../adapters/opencode/replay.js')],
  ['pi', () => import('../adapters/pi/replay.js')],
  ['pi-web', () => import('../adapters/pi-web/replay.js')],
]);

/** A recording that is played one frame at a time. */
export interface Player {
  /** It shows the first root session, from the frame that brings one. */
  readonly controller: AgentController;
  /** Plays the next frame. Returns false if there was none left. */
  step(): boolean;
}

function showFirstRoot(state: AgentState): void {
  const shown = state.current.get();
  const root = state.sessions.values().find((session) => !session.isNew && !session.parent.get());
  if (!root || root === shown) return;
  state.current.set(root);
  if (shown.isNew) state.sessions.delete(shown.id);
}

/** Readies a recording for a protocol's real translator. It needs no DOM and no network. */
export async function createPlayer(protocol: string, frames: readonly RecordedFrame[]): Promise<Player> {
  const load = protocols.get(protocol);
  if (!load) {
    const known = [...protocols.keys()].join(', ');
    throw new AgentError('configuration', `Cannot replay the protocol "${protocol}". Use one of: ${known}.`);
  }
  const controller = new AgentController();
  const { state, dispatch } = controller;
  const play = (await load()).createReplayer({ state, dispatch, signal: new AbortController().signal });
  let position = 0;
  return {
    controller,
    step() {
      if (position >= frames.length) return false;
      const frame = frames[position++]!;
      tolerate(dispatch, frame, () => play(frame));
      showFirstRoot(state);
      return true;
    },
  };
}

/** Plays a whole recording, and resolves to a controller on its first root session. */
export async function replay(protocol: string, frames: readonly RecordedFrame[]): Promise<AgentController> {
  const player = await createPlayer(protocol, frames);
  while (player.step());
  return player.controller;
}
