import { fromProperties } from './support/scenes.js';

export default { title: 'Elements/Composer', component: 'agent-composer', render: fromProperties };

export const Empty = { args: {} };
export const WithDraft = { args: { value: 'Why is the total wrong?\nIt only happens with two mugs.' } };
export const Running = { args: { running: true } };
