import { colorToken } from './tokens.js';

/** Backgrounds of changed lines, and of the words that changed in them. */
export const diffColor = {
  added: colorToken('diff-added', '#e4f7ea', '#16301f'),
  addedWord: colorToken('diff-added-word', '#abe9bf', '#1f5733'),
  removed: colorToken('diff-removed', '#fdeceb', '#3a1d20'),
  removedWord: colorToken('diff-removed-word', '#f9c0bd', '#6e2a2f'),
};
