import { toolStrings } from '../../i18n/en/tool.js';
import { isStep } from '../../model/selectors/steps.js';
import { subagentTitle } from '../../model/selectors/subagents.js';
import { messageText } from '../../model/selectors/transcript.js';
import type { MessageState, PartRef } from '../../model/state.js';
import type { AgentElement } from '../base/agent-element.js';
import { cleanCall, inputOf, keyArgument } from '../skill-card/read-call.js';

const EXCERPT_LENGTH = 120;

export interface Label {
  readonly name: string;
  readonly about?: string;
}

const excerpt = (text = ''): string =>
  [...text.trimStart().slice(0, EXCERPT_LENGTH * 2)].slice(0, EXCERPT_LENGTH).join('').replace(/\s+/g, ' ');

/** The start of a prompt, or else the name of its first file. */
export const promptExcerpt = (prompt: MessageState): string =>
  excerpt(messageText(prompt) || prompt.parts.values().find((part) => part.type === 'file')?.name);

export function stepLabel(host: AgentElement, { message, partId }: PartRef): Label {
  const step = message.parts.get(partId);
  if (!isStep(step)) return { name: '' };
  if (step.type === 'subagent') return { name: subagentTitle(step), about: step.role };
  const call = cleanCall(step);
  return {
    name: call.label || call.name || host.localize(toolStrings).tool,
    about: excerpt(call.title || keyArgument(inputOf(call))),
  };
}
