import '/agent-chat.js';

const form = document.querySelector('form');

const options = {
  acknowledges: true,
  names: { stop: 'stop' },
  routes: {
    history: '/api/sessions/:id',
    rename: '/api/sessions/:id',
    delete: '/api/sessions/:id',
    sessions: '/api/sessions',
    catalog: '/api/catalog',
  },
};

// The token stays in memory, so a reload asks for it again.
form.addEventListener('submit', async () => {
  const token = form.elements.token.value.trim();
  const reply = await fetch('/api/catalog', { headers: { authorization: `Bearer ${token}` } }).catch(() => undefined);
  if (!reply?.ok) {
    form.querySelector('[role=alert]').textContent = reply ? 'That token is wrong.' : 'The gateway cannot be reached.';
    return;
  }
  const chat = document.createElement('agent-chat');
  form.replaceWith(Object.assign(chat, { protocol: 'netaclaw', endpoint: '/', token, options }));
});
