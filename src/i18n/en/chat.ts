export const chatStrings = {
  message: 'Message',
  placeholder: 'Ask anything…',
  send: 'Send',
  conversation: 'Conversation',
  welcome: 'What can I help with?',
  loading: 'Loading…',
  you: 'You',
  assistant: 'Agent',
  copyAnswer: 'Copy answer',
  announceRequest: 'The agent is waiting for your answer.',
};
