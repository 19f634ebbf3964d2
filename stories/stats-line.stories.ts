export default { title: 'Status/Stats line', component: 'agent-stats-line' };

export const Full = {
  args: {
    stats: {
      turns: 3,
      steps: 9,
      modelMs: 162_000,
      toolMs: 45_200,
      firstTokenMs: 820,
      tokensPerSecond: 64,
      usage: { input: 517_000, output: 12_300 },
      model: 'example-large',
      compactions: 1,
    },
  },
};
export const WithoutUsage = { args: { stats: { turns: 1, steps: 1, modelMs: 2400 } } };
