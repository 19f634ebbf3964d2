export const thinkingStrings = {
  thinking: 'Thinking',
  thought: 'Thought',
  thoughtFor: (time: string) => `Thought for ${time}`,
  redacted: 'The provider has hidden this reasoning.',
};
