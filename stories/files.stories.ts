import { work } from './support/files.js';
import { after } from './support/scenes.js';

export default { title: 'Files/Files', component: 'agent-files' };

export const ByTurn = after(...work);
export const OneRun = { args: { inline: true, events: work } };
export const Empty = after();
