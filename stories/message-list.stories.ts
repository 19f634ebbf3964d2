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
export const Short = of(12);
/** Only the rows in view are mounted, so the list has a search of its own. */
export const TwentyThousand = of(20_000);
