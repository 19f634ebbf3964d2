export default { title: 'Input/Model picker', component: 'agent-model-picker' };

// Synthetic models.
const models = ['Atlas', 'Borealis', 'Cirrus'].flatMap((provider) =>
  ['Large', 'Medium', 'Small', 'Nano'].map((size, index) => ({
    id: `${provider}/${size}`,
    label: `${provider} ${size}`,
    provider,
    contextWindow: 256_000 / 2 ** index,
  })),
);

export const Few = { args: { models: models.slice(0, 3), value: 'Atlas/Large' } };
export const Searchable = { args: { models, value: 'Cirrus/Small' } };
export const NothingChosen = { args: { models } };
export const Disabled = { args: { ...Few.args, disabled: true } };
