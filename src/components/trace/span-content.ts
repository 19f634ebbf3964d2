import type { Json } from '../../model/json.js';
import { isProse, type Part, type ToolCall } from '../../model/parts.js';
import type { Span } from '../../model/selectors/spans.js';
import { childOf, isPrompt, isStep } from '../../model/selectors/steps.js';
import { lastAnswer, subagentTitle } from '../../model/selectors/subagents.js';
import { messageText } from '../../model/selectors/transcript.js';
import { inputOf, outputText } from '../skill-card/read-call.js';
import type { Row } from './outline.js';

const asText = (value: Json | undefined): string => (value == null ? '' : (outputText(value) ?? JSON.stringify(value)));

const paragraphs = (texts: readonly (string | undefined)[]): string => texts.filter(Boolean).join('\n\n');

const currentParts = ({ message, parts }: Span): Part[] => parts.flatMap(({ id }) => message.parts.get(id) ?? []);

/** What the model wrote for a part. */
function written(part: Part): string | undefined {
  if (isProse(part)) return part.type === 'reasoning' ? part.text.replace(/^/gm, '> ') : part.text;
  if (part.type === 'tool') return `→ ${part.name} ${asText(inputOf(part))}`;
  return part.type === 'subagent' ? `→ ${subagentTitle(part)}\n${part.prompt ?? ''}` : undefined;
}

/** What a step gave back to the model. */
function returned(row: Row, span: Span): string {
  const { name, output, error } = spanCall({ ...row, span });
  const [step] = span.parts;
  return `← ${step?.type === 'subagent' ? subagentTitle(step) : name}\n${paragraphs([asText(output), asText(error)])}`;
}

/** What was new to a model call: the results since the call before it, else the prompt. */
function modelInput(row: Row): Json | undefined {
  const earlier = row.siblings.slice(0, row.position);
  if (!earlier.length) return row.parent && spanCall(row.parent).input;
  const steps = earlier.slice(earlier.findLastIndex(({ kind }) => kind === 'model') + 1);
  return paragraphs(steps.map((step) => returned(row, step))) || undefined;
}

/** Any span as a call with an input and an output, which the tool bodies know how to show. */
export function spanCall(row: Row): ToolCall {
  const { kind, session, message, status, children } = row.span;
  const parts = currentParts(row.span);
  const [step] = parts;
  const call = { name: `trace-${kind}`, status };
  if (kind === 'model') {
    const error = status === 'error' ? message.info.get().error?.message : undefined;
    return { ...call, input: modelInput(row), output: paragraphs(parts.map(written)), error };
  }
  if (!isStep(step)) {
    const answers = [...new Set(children.map((child) => child.message))];
    const input = isPrompt(message) ? messageText(message) : undefined;
    const error = (answers.at(-1) ?? message).info.get().error?.message;
    return { ...call, input, output: paragraphs(answers.map(messageText)), error };
  }
  if (step.type === 'tool') return { ...step, callId: step.callId ?? step.id };
  const child = childOf(session, step);
  const prompt = child?.messages.values().find(isPrompt);
  const input = step.prompt ?? (prompt && messageText(prompt));
  return { ...call, input, output: step.result ?? lastAnswer(child), error: step.error };
}
