import { toProblem } from '../../../model/problem.js';
import { SECRET_MASK } from '../../../model/reducers/requests.js';
import { findTool, type ClientTools } from '../client-tools.js';
import type { Wait } from './protocol.js';

export const holdsSecret = ({ question, reply }: Wait): boolean =>
  !!reply?.answers?.some((answer, index) => answer.length && question?.questions[index]?.secret);

/** A wait as the stored conversation may have it. */
export function masked(wait: Wait): Wait {
  if (!wait.call || !holdsSecret(wait)) return wait;
  const answers = wait.reply?.answers?.map((answer, index) =>
    wait.question?.questions[index]?.secret ? [SECRET_MASK] : answer,
  );
  return { ...wait, reply: { answers } };
}

/** Gives a call its form, if its tool is one that asks the user. */
export function withForm(wait: Wait, tools: ClientTools | undefined): Wait {
  const tool = wait.call && findTool(tools, wait.call.name);
  if (!wait.call || !tool?.ask) return wait;
  try {
    const form = tool.ask(wait.call.input);
    if (!form.questions.length) throw new Error('There is no question to ask.');
    return { ...wait, question: { ...form, id: wait.id, callId: wait.id } };
  } catch (error) {
    return { ...wait, reply: { error: toProblem(error).message } };
  }
}

/** Turns the answers to a tool's form into that tool's result. */
export function withResult(wait: Wait): Wait {
  const { call, question, reply } = wait;
  if (!call || !question) return wait;
  if (!reply?.answers) return { ...wait, reply: { error: 'The user did not answer.' } };
  const output = question.questions.map(({ text }, index) => ({
    question: text,
    answers: reply.answers?.[index] ?? [],
  }));
  return { ...wait, reply: { output } };
}

/** What is left of a wait that the user has moved on from. An approval that was never sent does not carry over. */
export const abandoned = (wait: Wait): Wait => (wait.call ? wait : { ...wait, reply: undefined });
