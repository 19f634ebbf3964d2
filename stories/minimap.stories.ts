import { html } from 'lit';
import { longTask, provided } from './support/runs.js';

const beside = html`<div .style=${'display:flex;height:480px'}>
  <agent-message-list .style=${'flex:1'}></agent-message-list>
  <agent-minimap></agent-minimap>
</div>`;

export default { title: 'Elements/Minimap', component: 'agent-minimap' };

export const LongTask = { render: () => provided([longTask(12)], beside) };
export const ThousandsOfMessages = { render: () => provided([longTask(2000)], beside) };
export const HiddenWhileShort = { render: () => provided([longTask(2)], beside) };
