import { longTask, repeatTurns } from './support/runs.js';
import { after, scene } from './support/scenes.js';

const markup = `<div style="display: flex; height: 480px">
  <agent-message-list style="flex: 1"></agent-message-list>
  <agent-minimap></agent-minimap>
</div>`;

export default { title: 'Navigation/Minimap', component: 'agent-minimap', parameters: { scene: { markup } } };

export const LongTask = after(longTask(12));
export const ThousandsOfMessages = scene({ setup: repeatTurns }, { events: [longTask(9)] });
export const HiddenWhileShort = after(longTask(2));
