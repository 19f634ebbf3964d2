import 'deep-chat';
import { enterChat } from './chat-driver.js';

const PAGE_SIZE = 20;
const paged = new URLSearchParams(location.search).has('paged');
const chat = document.createElement('deep-chat');
Object.assign(chat.style, { width: '100vw', height: '100vh', border: '0' });
let signals;

enterChat({
  prepare: (messages) => messages.map(({ role, text }) => ({ role: role === 'user' ? role : 'ai', text })),
  open(messages) {
    const page = (index) => messages.slice(-PAGE_SIZE * (index + 1), -PAGE_SIZE * index || undefined);
    Object.assign(chat, paged ? { loadHistory: page } : { history: messages });
    chat.connect = { stream: true, handler: (_, given) => (signals = given).onOpen() };
    document.body.append(chat);
  },
  async ask(text) {
    while (!chat.shadowRoot.querySelector('#text-input')) await new Promise(requestAnimationFrame);
    chat.submitUserMessage({ text });
    while (!signals) await new Promise(requestAnimationFrame);
  },
  write: (text) => signals.onResponse({ text }),
  end: () => signals.onClose(),
});
