import type { Kit, Scene } from '../../.storybook/scene.js';
import type { AgentEvent } from '../../src/index.js';

export type { Kit, Scene };

/** A story that needs more than properties. */
export const scene = (scene: Scene, args: Record<string, unknown> = {}) => ({ args, parameters: { scene } });

/** A story on a synthetic backend, after some events. Nothing is stored. */
export const after = (...events: AgentEvent[]) => ({ args: { events } });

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
