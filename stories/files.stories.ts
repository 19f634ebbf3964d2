import { html } from 'lit';
import { after, work } from './support/files.js';

export default { title: 'Elements/Files', component: 'agent-files' };

export const ByTurn = { render: () => after(work, html`<agent-files></agent-files>`) };
export const OneRun = { render: () => after(work, html`<agent-files inline></agent-files>`) };
export const Empty = { render: () => after([], html`<agent-files></agent-files>`) };
