import { work } from './support/files.js';
import { after } from './support/scenes.js';

export default { title: 'Files/Changes', component: 'agent-changes' };

export const FromToolCalls = after(...work);
export const Given = {
  args: {
    changes: [
      { path: 'src/total.ts', status: 'modified', diff: '@@ -8,1 +8,1 @@\n-return a - b;\n+return a + b;\n' },
      { path: 'src/unused.ts', status: 'deleted', diff: '@@ -1,1 +0,0 @@\n-export {};\n' },
    ],
  },
};
export const Empty = { args: { changes: [] } };
