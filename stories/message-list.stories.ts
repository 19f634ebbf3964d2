import { after, conversation, scene } from './support/scenes.js';

export default { title: 'Conversation/Message list', component: 'agent-message-list' };

export const Short = after(conversation(12));
export const Empty = after();
export const Welcome = scene(
  {
    markup: `<agent-message-list>
  <small slot="welcome">Answers come from the order system.</small>
</agent-message-list>`,
    provider: { prompts: ['Where is order 1041?', 'List the open refunds'] },
  },
  { events: [] },
);
export const Avatars = scene({ provider: { avatars: true } }, { events: [conversation(6)] });
/** Only the rows in view are mounted, so the list has a search of its own. */
export const TwentyThousand = scene(
  {
    setup({ controller }) {
      controller.dispatch({
        type: 'history',
        messages: Array.from({ length: 20_000 }, (_, index) => ({
          id: `m${index}`,
          role: index % 2 ? 'assistant' : 'user',
          parts: [{ id: 'text', type: 'text', text: index % 2 ? 'It is on its way.' : `Where is order ${index}?` }],
        })),
      });
    },
  },
  { events: [] },
);
