export default { title: 'Conversation/Sources', component: 'agent-sources' };

export const Citations = {
  args: {
    sources: [
      { title: 'Handling money', url: 'https://docs.example/money' },
      { url: 'https://wiki.example/rounding' },
      { title: 'Refund policy.pdf' },
    ],
  },
};
