import { html } from 'lit';
import { controllerAfter, conversation } from './support/scenes.js';

export default { title: 'Elements/Message list', component: 'agent-message-list' };

const of = (length: number) => ({
  render: () =>
    html`<agent-provider .controller=${controllerAfter(conversation(length))}
      ><agent-message-list></agent-message-list
    ></agent-provider>`,
});

export const Empty = of(0);
export const Welcome = {
  render: () =>
    html`<agent-provider .controller=${controllerAfter()} .prompts=${['Where is order 1041?', 'List the open refunds']}
      ><agent-message-list
        ><small slot="welcome">Answers come from the order system.</small></agent-message-list
      ></agent-provider
    >`,
};
export const Avatars = {
  render: () =>
    html`<agent-provider avatars .controller=${controllerAfter(conversation(6))}
      ><agent-message-list></agent-message-list
    ></agent-provider>`,
};
export const Short = of(12);
/** Only the rows in view are mounted, so the list has a search of its own. */
export const TwentyThousand = of(20_000);
