const done = [
  { name: 'glob', status: 'completed', input: { pattern: 'src/*.ts' }, output: 'src/tax.ts\nsrc/cart.ts' },
  { name: 'read', status: 'completed', input: { path: 'src/tax.ts' }, output: 'export const RATE = 0.2;' },
];
const fetching = { name: 'webfetch', status: 'running', input: { url: 'https://docs.example/money' } };

export default { title: 'Tools and agents/Tool group', component: 'agent-tool-group' };

export const Exploring = { args: { tools: [...done, fetching] } };
export const Explored = { args: { tools: [...done, { ...fetching, status: 'completed', output: 'Round once.' }] } };
