import { socketIoServer } from '../netaclaw-server.js';
import { adapterContract } from './suite.js';

/** A synthetic gateway with every optional name. Its history keeps a run as one row, as NetaClaw's does. */
function simulate(network) {
  const backend = { prompts: [], decisions: [], stopped: false };
  const stored = { id: 's', isRunning: false, messages: [], approvals: [] };
  const emit = (type, data = {}) => server.emit({ type, sessionId: 's', data });
  const answer = () => stored.messages.at(-1);

  function end(metadata) {
    Object.assign(answer().metadata, metadata);
    stored.isRunning = false;
    emit(metadata.error ? 'error' : 'done', { message: metadata.error });
  }

  const commands = {
    chat({ content }) {
      const id = backend.prompts.push(content) * 2;
      stored.isRunning = true;
      stored.messages.push(
        { id, role: 'user', content },
        { id: id + 1, role: 'assistant', content: '', metadata: { skillExecutions: [] } },
      );
      return { sessionId: 's' };
    },
    stop: () => end({ stopped: (backend.stopped = true) }),
    approve({ data }) {
      stored.approvals = [];
      backend.decisions.push(data.decision);
    },
  };
  const server = socketIoServer(network, { onCommand: (command) => commands[command.type](command) });
  network.onRequest = ({ path }) => (path === '/sessions/s' ? { json: stored } : undefined);

  return Object.assign(backend, {
    options: {
      acknowledges: true,
      catchUpIntervalMs: 2,
      routes: { history: '/sessions/:id' },
      names: { stop: 'stop', approvalRequest: 'approval', approvalAnswer: 'approve' },
    },
    say(text) {
      answer().content += text;
      emit('token', { text });
    },
    tool(result) {
      const record = { name: 'search', status: 'done', result };
      answer().metadata.skillExecutions.push(record);
      emit('skill_start', { name: 'search' });
      emit('skill_end', record);
    },
    ask(command) {
      stored.approvals = [{ id: 'a', command }];
      emit('approval', stored.approvals[0]);
    },
    finish: () => end({}),
    fail: (error) => end({ error }),
    garble() {
      server.emit('{not json');
      emit('confetti');
      emit('token');
    },
    heartbeat: server.ping,
  });
}

adapterContract('netaclaw', simulate);
