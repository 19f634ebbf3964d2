import { isUnderway, type Part, type SubagentPart, type ToolPart, type ToolStatus } from '../parts.js';
import { Cell, subscribe, untracked } from '../reactive.js';
import type { MessageState, PartRef, SessionState } from '../state.js';
import { hasFailed } from './runs.js';
import { isDrawn, partShape } from './structure.js';

/** Work that the model hands to something else. */
export type Step = ToolPart | SubagentPart;

export interface StepRef extends PartRef {
  readonly step: Step;
}

export const isStep = (part: Part | undefined): part is Step => part?.type === 'tool' || part?.type === 'subagent';

export const isPrompt = ({ info }: MessageState): boolean => info.get().role === 'user' && !info.get().hidden;

const progress = new WeakMap<MessageState, Map<string, Cell<undefined>>>();

/** Subscribes to the status of a step that is under way, and not to its input and output as they stream. */
function followProgress(message: MessageState, partId: string): void {
  const cells = progress.get(message) ?? progress.set(message, new Map()).get(message)!;
  if (!cells.has(partId)) {
    const read = () => message.parts.get(partId) as Step | undefined;
    const stop = subscribe(
      () => String([read()?.status, read()?.startedAt, read()?.hidden]),
      () => {
        stop();
        cells.get(partId)!.touch();
        cells.delete(partId);
      },
    );
    cells.set(partId, new Cell(undefined));
  }
  cells.get(partId)!.get();
}

/** A part, for a reader who cares how far it has come: no token of text, input or output disturbs them. */
export function steadyPart(message: MessageState, partId: string): Part | undefined {
  const part = untracked(() => message.parts.get(partId));
  if (!isStep(part) || !isUnderway(part.status)) return partShape(message, partId);
  followProgress(message, partId);
  return part;
}

export const steadyParts = (message: MessageState): Part[] =>
  message.info.get().hidden ? [] : message.parts.ids.map((id) => steadyPart(message, id)).filter(isDrawn);

export const stepsIn = (message: MessageState): StepRef[] =>
  steadyParts(message)
    .filter(isStep)
    .map((step) => ({ message, partId: step.id, step }));

/** A step's status in the words of a tool call. */
export function stepStatus(step: Step): ToolStatus {
  if (step.type === 'tool') return step.status === 'completed' && hasFailed(step) ? 'error' : step.status;
  if (step.status === 'closed') return 'completed';
  return step.status === 'failed' ? 'error' : step.status === 'cancelled' ? 'interrupted' : step.status;
}

export const isFailure = (status: ToolStatus): boolean => status === 'error' || status === 'timeout';

/** The session of a subagent. One that names an ancestor has none, so that no tree contains itself. */
export const childOf = (session: SessionState, step: Step): SessionState | undefined =>
  step.type === 'subagent' ? session.children.values().find(({ id }) => id === step.id) : undefined;

interface Spot {
  readonly message: MessageState;
  readonly partId?: string;
}

/** Where `root` shows a spot of `session`: the spot itself, or else the card of the subagent that it lies under. */
export function placeInRoot(
  root: SessionState | undefined,
  session: SessionState,
  spot: Spot | undefined,
): (Spot & { readonly session: SessionState }) | undefined {
  const parent = session.parent.get();
  if (parent && session !== root) return placeInRoot(root, parent, parent.subagents.get(session.id));
  return spot && { ...spot, session };
}
