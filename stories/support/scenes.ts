import { AgentController, type AgentEvent } from '../../src/index.js';

/** A controller on a synthetic backend that takes every answer, after some events. Nothing is stored. */
export function controllerAfter(...events: AgentEvent[]): AgentController {
  const controller = new AgentController({
    async send({ id, text }, run) {
      run.dispatch({ type: 'text.set', messageId: `${id}:echo`, partId: 'text', text: `You said: ${text}` });
    },
    stop: async (run) => run.dispatch({ type: 'run.end', status: 'cancelled' }),
    answerApproval: async () => undefined,
    closeSubagent: async () => undefined,
  });
  events.forEach(controller.dispatch);
  return controller;
}

export const conversation = (length: number): AgentEvent => ({
  type: 'history',
  messages: Array.from({ length }, (_, index) => ({
    id: `m${index}`,
    role: index % 2 ? 'assistant' : 'user',
    parts: [
      {
        id: 'text',
        type: 'text',
        text:
          index % 2
            ? `Order **${1000 + index}** left the warehouse on time, and arrives in two days.`
            : `Where is order ${1001 + index}?`,
      },
    ],
  })),
});

export const prompt = (text: string): AgentEvent => ({
  type: 'message.update',
  messageId: 'prompt',
  role: 'user',
  parts: [{ id: 'text', type: 'text', text }],
});

/** Draws a story's element with the story's args as its properties. */
export const fromProperties = (args: object, { component }: { component: string }) =>
  Object.assign(document.createElement(component), args);
