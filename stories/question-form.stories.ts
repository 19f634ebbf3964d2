const target = {
  header: 'Target',
  text: 'Where should it go first?',
  allowCustom: true,
  options: [
    { label: 'Staging (Recommended)', description: 'Nobody outside the team sees it.' },
    { label: 'Production', description: 'Customers get it at once.' },
  ],
};
const checks = {
  text: 'Which checks should run?',
  type: 'multiple',
  options: [{ label: 'Lint', recommended: true }, { label: 'E2E' }, { label: 'Lighthouse' }],
};
const token = { text: 'What is the deploy token?', secret: true };
const day = { text: 'On which day?', type: 'date', optional: true };

const asking = (questions: object[], extra = {}) => ({ args: { request: { id: 'release', questions, ...extra } } });
const settled = (outcome: string, answers?: string[][]) => ({
  args: {
    receipt: {
      id: 'question:release',
      type: 'question',
      title: 'Release settings',
      questions: [target, checks, token, day],
      outcome,
      answers,
    },
  },
});

export default { title: 'Input/Question form', component: 'agent-question-form' };

export const SingleChoice = asking([target]);
export const MultipleChoice = asking([checks]);
export const FreeText = asking([{ text: 'What should the release notes say?' }]);
export const Secret = asking([token]);
export const RiskConfirmation = asking(
  [{ text: 'Drop the orders table?', description: 'This cannot be undone.', type: 'confirm' }],
  { submitLabel: 'Drop the table' },
);
export const SeveralQuestions = asking([target, checks, day], { title: 'Release settings' });
export const Fields = asking([
  { text: 'What is the release called?', type: 'text', placeholder: 'v2.4' },
  { text: 'Which folder holds the build?', type: 'directory', placeholder: '/srv/shop/dist' },
  { text: 'How many workers?', type: 'number', min: 1, max: 8 },
  { text: 'Tell the team afterwards?', type: 'switch' },
  day,
]);
export const Expiring = asking([target], { expiresAt: Date.now() + 30 * 60_000 });
export const Answered = settled('answered', [['Staging (Recommended)'], ['Lint', 'E2E'], ['••••••'], []]);
export const Cancelled = settled('cancelled');
export const Expired = settled('expired');
