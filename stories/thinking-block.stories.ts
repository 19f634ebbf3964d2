const text = 'The total is wrong only for **several** of one item. So the sum must ignore `quantity`.';

export default { title: 'Conversation/Thinking block', component: 'agent-thinking-block' };

export const Streaming = { args: { text, streaming: true } };
export const Finished = { args: { text, duration: 4200 } };
export const Collapsed = { args: { text, streaming: true, mode: 'collapsed' } };
export const Redacted = { args: { redacted: true, duration: 1800 } };
