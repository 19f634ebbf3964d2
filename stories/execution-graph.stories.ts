import { html } from 'lit';
import { provided, refactoring, underway } from './support/runs.js';
import { controllerAfter } from './support/scenes.js';

const graph = html`<agent-execution-graph></agent-execution-graph>`;

export default { title: 'Elements/Execution graph', component: 'agent-execution-graph' };

export const Folded = { render: () => provided(refactoring(), graph) };
export const Running = { render: () => provided(underway(), graph) };
export const OpenInAChat = {
  render() {
    const controller = controllerAfter(...refactoring());
    controller.state.current.get().memory.set('graph:ask', 20);
    return html`<agent-chat graph .controller=${controller}></agent-chat>`;
  },
};
