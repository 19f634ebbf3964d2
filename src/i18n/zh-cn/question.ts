import type { questionStrings } from '../en/question.js';

export const question: typeof questionStrings = {
  submit: '提交',
};
