import { html } from 'lit';

export default { title: 'Elements/Provider', component: 'agent-provider' };

/** The parts laid out by hand, on the scripted demo agent. */
export const OwnLayout = {
  render: () => html`
    <agent-provider id="own-layout" protocol="demo">
      <agent-todo-card></agent-todo-card>
      <agent-message-list></agent-message-list>
      <agent-approval-panel></agent-approval-panel>
      <agent-composer><agent-token-stats slot="end"></agent-token-stats></agent-composer>
    </agent-provider>
  `,
};
