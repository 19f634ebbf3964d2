import { scene } from './support/scenes.js';

export default { title: 'Layouts/Provider', component: 'agent-provider' };

/** The parts laid out by hand, on the scripted demo agent. */
export const OwnLayout = scene({
  markup: `<agent-provider id="own-layout" protocol="demo">
  <agent-todo-card></agent-todo-card>
  <agent-message-list></agent-message-list>
  <agent-approval-panel></agent-approval-panel>
  <agent-composer><agent-token-stats slot="end"></agent-token-stats></agent-composer>
</agent-provider>`,
});
