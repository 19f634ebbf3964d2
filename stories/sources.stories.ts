import { fromProperties } from './support/scenes.js';

export default { title: 'Elements/Sources', component: 'agent-sources', render: fromProperties };

export const Citations = {
  args: {
    sources: [
      { title: 'Handling money', url: 'https://docs.example/money' },
      { url: 'https://wiki.example/rounding' },
      { title: 'Refund policy.pdf' },
    ],
  },
};
