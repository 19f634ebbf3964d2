import { fromProperties } from './support/scenes.js';

export default {
  title: 'Elements/Thinking level selector',
  component: 'agent-thinking-level-selector',
  render: fromProperties,
};

const levels = ['off', 'minimal', 'low', 'medium', 'high', 'adaptive'];

export const Chosen = { args: { levels, value: 'medium' } };
export const NothingChosen = { args: { levels } };
export const DuringARun = { args: { levels, value: 'high', disabled: true } };
