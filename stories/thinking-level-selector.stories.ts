export default {
  title: 'Input/Thinking level selector',
  component: 'agent-thinking-level-selector',
};

const levels = ['off', 'minimal', 'low', 'medium', 'high', 'adaptive'];

export const Chosen = { args: { levels, value: 'medium' } };
export const NothingChosen = { args: { levels } };
export const DuringARun = { args: { levels, value: 'high', disabled: true } };
