import '/script/agent-chat.js';
import { enterChat } from './chat-driver.js';

const chat = document.createElement('agent-chat');
chat.style.height = '100vh';
let run;

enterChat({
  prepare: (messages) =>
    messages.map(({ role, text }, index) => ({ id: `m${index}`, role, parts: [{ id: 'text', type: 'text', text }] })),
  open(messages) {
    chat.adapter = { send: async (_, handle) => (run = handle).dispatch({ type: 'run.start' }) };
    document.body.append(chat);
    chat.controller.dispatch({ type: 'history', messages });
  },
  ask: (text) => chat.controller.send(text),
  write: (delta) => run.dispatch({ type: 'text.delta', messageId: 'answer', partId: 'text', delta }),
  end: () => run.dispatch({ type: 'run.end', status: 'completed' }),
});
