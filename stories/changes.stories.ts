import { html } from 'lit';
import { after, work } from './support/files.js';
import { fromProperties } from './support/scenes.js';

export default { title: 'Elements/Changes', component: 'agent-changes', render: fromProperties };

export const FromToolCalls = { render: () => after(work, html`<agent-changes></agent-changes>`) };
export const Given = {
  args: {
    changes: [
      { path: 'src/total.ts', status: 'modified', diff: '@@ -8,1 +8,1 @@\n-return a - b;\n+return a + b;\n' },
      { path: 'src/unused.ts', status: 'deleted', diff: '@@ -1,1 +0,0 @@\n-export {};\n' },
    ],
  },
};
export const Empty = { args: { changes: [] } };
