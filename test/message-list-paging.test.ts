import { mountChat, frames } from './support/chat.js';
import { find, shows, until } from './support/dom.js';

describe('paging through history', () => {
  it('asks for the older page of each session, though their cursors are equal', async () => {
    const asked = new Set();
    const { chat, controller, emit } = await mountChat({ loadOlder: async (_, run) => void asked.add(run.sessionId) });
    const scroller = await find(chat, '[role=log]');
    for (const sessionId of ['first', 'second']) {
      const messages = Array.from({ length: 30 }, (_, index) => ({
        id: `m${index}`,
        role: 'user',
        parts: [{ id: 't', type: 'text', text: `${sessionId} ${index}` }],
      }));
      await controller.openSession(sessionId);
      emit({ type: 'history', sessionId, messages, cursor: '2' });
      await shows(chat, `${sessionId} 29`);
      await frames(4);
      scroller.scrollTop = 0;
      await until(() => asked.has(sessionId), `no page was asked for in the ${sessionId} session`);
    }
  });
});
