import type { OutgoingMessage, RunHandle } from '../../../model/adapter.js';
import type { Json, JsonObject } from '../../../model/json.js';
import type { Problem } from '../../../model/problem.js';
import type { RunOutcome } from '../../../model/records.js';
import type { Approval, QuestionAnswer, QuestionRequest } from '../../../model/requests.js';
import type { ClientTools } from '../client-tools.js';
import type { FrameReader, RunStreamOptions } from '../run-stream.js';
import type { TodoMapping } from '../todo-mapping.js';

export interface ClientOwnedOptions extends RunStreamOptions {
  /** The tools that the page carries out, by name. */
  readonly tools?: ClientTools;
  /** How often in a row the results of those tools are posted without the user. The default is 20. */
  readonly maxToolRounds?: number;
  /** Finds the agent's plan, for which the protocol has no event. */
  readonly todos?: TodoMapping;
  /** The model's context window in tokens. */
  readonly contextWindow?: number;
}

/** What the user or a client tool gave. An empty one is a refusal to answer. */
export interface Reply extends Pick<QuestionAnswer, 'answers'> {
  readonly approved?: boolean;
  readonly reason?: string;
  readonly output?: Json;
  readonly error?: string;
}

/** Something that a run has ended on, and that the next must bring an answer to. */
export interface Wait {
  /** The backend's id for it. */
  readonly id: string;
  /** The subagent that waits, if it is not the conversation itself. */
  readonly sessionId?: string;
  readonly approval?: Approval;
  readonly question?: QuestionRequest;
  /** A call of a client tool. `id` is the call's. */
  readonly call?: { readonly name: string; readonly input: Json };
  /** Whatever the protocol needs to word the answer. */
  readonly detail?: Json;
  readonly reply?: Reply;
}

export interface RunResult {
  readonly status: RunOutcome;
  readonly error?: Problem;
  readonly waits?: readonly Wait[];
}

export interface RunReader extends FrameReader {
  /** How the run ended, if the frames so far say. */
  result(): RunResult | undefined;
}

/** Why a run starts. With neither `prompt` nor `regenerate`, it carries on from the last. */
export interface Turn {
  readonly waits: readonly Wait[];
  readonly prompt?: OutgoingMessage;
  readonly regenerate?: boolean;
}

/** A conversation as a backend wants it, in plain JSON. A prompt has the same id here as on screen. */
export interface AnyWire {
  readonly messages: readonly { readonly id?: Json }[];
}

/** A protocol in which the client posts the whole conversation. */
export interface Protocol<Wire extends AnyWire> {
  /** Whether a turn may ask for the last answer again. */
  readonly regenerates?: boolean;
  blank(): Wire;
  /** Writes a turn into `wire`, and gives the body to post. It shows nothing, since the POST may fail. */
  compose(wire: Wire, turn: Turn, run: RunHandle): JsonObject;
  /** The host's own fields for the body. */
  extras(): Promise<JsonObject | undefined>;
  /** A reader that adds a run to `wire` and shows it. It calls `save` between steps. */
  read(wire: Wire, run: RunHandle, save: () => void): RunReader;
  /** Where a run can be read again, if anywhere. */
  resumeRoute?(sessionId: string): string | undefined;
}

/** What the agent is told of a call that never gave a result. */
export const NO_RESULT = 'The call was interrupted, and its result is unknown.';

/** What it is told in place of a file that storage had no room for. */
export const LOST_FILE = { type: 'text', text: '[An attached file is no longer available.]' };
