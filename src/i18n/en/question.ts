export const questionStrings = {
  submit: 'Submit',
};
