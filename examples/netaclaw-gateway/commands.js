import { agents, runAgent } from './agent.js';
import { resolveThinkingLevel } from './helpers.js';
import { Session } from './session.js';

/** Takes one socket's commands. Each is acknowledged, with `{ error }` if it is refused. */
export function serveCommands(socket, sessions, provider, broadcast) {
  /** `set_thinking_level` names no session: it is for that of this socket's last prompt. */
  let current;

  function find(id) {
    if (!sessions.has(id)) throw new Error('No such session.');
    return sessions.get(id);
  }

  function checkLevel(level) {
    if (typeof level !== 'string') throw new Error('A thinking level must be text.');
    resolveThinkingLevel(provider.model, { session: level });
  }

  const commands = {
    set_thinking_level({ data }) {
      checkLevel(data?.level);
      if (current) current.thinkLevel = data.level;
    },

    chat({ content, sessionId, agentId, thinkLevel, attachments }) {
      const session = sessionId === undefined ? new Session() : find(sessionId);
      const agent = agents.find(({ id }) => id === (agentId ?? session.agentId ?? agents[0].id));
      if (attachments?.length) throw new Error('This gateway takes no files.');
      if (typeof content !== 'string' || !content.trim()) throw new Error('"content" must be text.');
      if (!agent) throw new Error('No such agent.');
      if (session.run) throw new Error('This session is still answering.');
      if (thinkLevel !== undefined) checkLevel(thinkLevel);

      sessions.set(session.id, (current = session));
      session.title ??= [...content].slice(0, 60).join('');
      session.agentId = agent.id;
      session.thinkLevel = thinkLevel ?? session.thinkLevel;
      const emit = (frame) => session.deleted || broadcast({ ...frame, sessionId: session.id });
      // Its first frame waits for the model, and so follows the acknowledgement.
      void runAgent({ session, agent, provider, emit }, content);
      return { sessionId: session.id };
    },

    stop: ({ sessionId }) => find(sessionId).run?.abort(),
  };

  socket.on('message', (command, acknowledge) => {
    const reply = typeof acknowledge === 'function' ? acknowledge : undefined;
    try {
      if (typeof command?.type !== 'string' || !Object.hasOwn(commands, command.type))
        throw new Error('Unknown command.');
      const result = commands[command.type](command);
      reply?.(result ?? {});
    } catch ({ message }) {
      if (reply) reply({ error: message });
      else socket.emit('message', { type: 'error', sessionId: command?.sessionId, data: { message } });
    }
  });
}
