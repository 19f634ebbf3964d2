import { useState } from 'react';

export function App() {
  const [ticket, setTicket] = useState('');
  const [lastPrompt, setLastPrompt] = useState('');

  // Each keystroke in the field hands the chat new objects. It needs no useMemo.
  return (
    <main>
      <label>
        Ticket <input value={ticket} onChange={(event) => setTicket(event.target.value)} />
      </label>
      <agent-todo-card todos={[{ id: 'close', content: `Close ticket ${ticket}`, status: 'pending' }]} />
      <agent-chat
        protocol="demo"
        options={{ speed: 2 }}
        prompts={['Fix the checkout total']}
        headers={{ 'X-Portal': 'support' }}
        onagent-send={(event) => setLastPrompt(event.detail.text)}
      />
      <output>Last prompt: {lastPrompt}</output>
    </main>
  );
}
