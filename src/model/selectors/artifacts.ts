import { isObject, patch } from '../json.js';
import type { MessageState, SessionState } from '../state.js';
import type { Artifact } from '../workspace.js';
import { argument, cleanFile } from './arguments.js';
import { derived } from './derived.js';
import { finalInput, mayBeSameFile, normalPath } from './file-edits.js';
import { fileHistories, fileStepsOf, type FileHistory, type FileStep } from './file-steps.js';
import { toolKind } from './tools.js';

/** A file that the backend reported, or that a session's calls and answers show. */
export interface SessionArtifact extends Artifact {
  /** The backend lists it, so `readArtifact` takes its id. */
  readonly reported?: boolean;
  /** The messages that made or changed it, in order. */
  readonly messages?: readonly MessageState[];
  /** The calls that wrote and edited it. */
  readonly history?: FileHistory;
}

function sourceOf({ part, at, message }: Pick<FileStep, 'part' | 'at' | 'message'>): Partial<SessionArtifact> {
  const call = part.type === 'tool' ? { callId: part.callId ?? part.id, tool: part.label ?? part.name } : {};
  return { ...call, createdAt: at, messages: message ? [message] : [] };
}

function written(history: FileHistory): SessionArtifact | [] {
  const { path, entries } = history;
  const first = entries.find(({ edit }) => edit.content !== undefined);
  const last = entries.at(-1)!;
  if (!first || last.edit.deleted) return [];
  const messages = entries.flatMap(({ step }) => step.message ?? []);
  return { ...sourceOf(first.step), id: `file:${normalPath(path)}`, path, updatedAt: last.step.at, messages, history };
}

function attached(step: FileStep): SessionArtifact[] {
  const { id, part } = step;
  if (part.type === 'file') return [{ ...cleanFile(part), ...sourceOf(step), id }];
  const files = Array.isArray(part.files) ? part.files.filter(isObject) : [];
  const path = files.length === 1 && toolKind(part) === 'read' ? argument(finalInput(part), 'path') : undefined;
  return files.map((file, index) => ({ path, ...cleanFile(file), ...sourceOf(step), id: `${id}#${index}` }));
}

function isSame(reported: Artifact, found: SessionArtifact): boolean {
  if (reported.id === found.id) return true;
  const sameCall = !!reported.callId && reported.callId === found.callId;
  if (!reported.path || !found.path) return sameCall && (!reported.name || !found.name || reported.name === found.name);
  return sameCall ? mayBeSameFile(reported.path, found.path) : normalPath(reported.path) === normalPath(found.path);
}

/** Where a reported file comes from: its call, else the last message before it was made. */
function originOf(session: SessionState, steps: readonly FileStep[], artifact: Artifact): Partial<SessionArtifact> {
  const { callId, createdAt } = artifact;
  const ref = callId === undefined ? undefined : session.tools.get(callId);
  const part = ref?.message.parts.get(ref.partId);
  if (ref && part?.type === 'tool')
    return sourceOf({ part, at: part.endedAt ?? ref.message.info.get().createdAt, message: ref.message });
  const step = steps.find(({ part }) => part.type === 'tool' && (part.callId ?? part.id) === callId);
  if (step || createdAt === undefined) return step ? sourceOf(step) : {};
  const message = session.messages.values().findLast(({ info }) => (info.get().createdAt ?? Infinity) <= createdAt);
  return { messages: message && [message] };
}

const NONE: readonly SessionArtifact[] = [];

const gathered = derived((session: SessionState): readonly SessionArtifact[] => {
  const steps = fileStepsOf(session);
  const found = [...[...fileHistories(steps).values()].flatMap(written), ...steps.flatMap(attached)];
  const reported = session.artifacts.values().map((artifact): SessionArtifact => {
    const index = found.findIndex((other) => isSame(artifact, other));
    const [twin] = index < 0 ? [] : found.splice(index, 1);
    const known = twin ?? { ...originOf(session, steps, artifact), id: artifact.id };
    return { ...patch(known, artifact), reported: true };
  });
  return reported.length || found.length ? [...reported, ...found] : NONE;
});

/** The files of a session and its subagents. It is kept between reads, and a stream of text or output leaves it alone. */
export const artifactsOf = (session: SessionState | undefined): readonly SessionArtifact[] =>
  session ? gathered(session) : NONE;

const counted = derived((session: SessionState) => gathered(session).length);

/** How many files a session has. Its reader hears only of a change in the number. */
export const artifactCount = (session: SessionState | undefined): number => (session ? counted(session) : 0);
