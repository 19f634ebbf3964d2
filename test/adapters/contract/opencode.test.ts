import { adapterContract } from './suite.js';

/** A synthetic opencode server, in the shapes of the recordings. Like the real one, it stores no deltas. */
function simulate(network) {
  const streams = [];
  const messages = [];
  const session = { id: 's', title: 'Synthetic', time: { created: 1, updated: 1 } };
  const backend = { prompts: [], decisions: [], stopped: false };
  let [ids, busy, permissions, open, lastUpdate] = [0, false, [], undefined, undefined];

  const write = (data) => streams.forEach((stream) => stream.send(`data: ${data}\n\n`));
  const emit = (type, properties = {}) =>
    write(JSON.stringify({ type, properties: { sessionID: 's', ...properties } }));
  const update = (...event) => emit(...(lastUpdate = structuredClone(event)));
  function setBusy(value) {
    busy = value;
    update('session.status', { status: { type: busy ? 'busy' : 'idle' } });
  }

  function addMessage(info) {
    messages.push({ info: { sessionID: 's', time: { created: Date.now() }, ...info }, parts: [] });
    update('message.updated', { info: messages.at(-1).info });
  }
  function addPart(fields) {
    const message = messages.at(-1);
    const part = { id: `prt_${ids++}`, sessionID: 's', messageID: message.info.id, ...fields };
    message.parts.push(part);
    update('message.part.updated', { part });
    return part;
  }
  const change = (part, fields) => update('message.part.updated', { part: Object.assign(part, fields) });
  function closeText() {
    if (open) change(open.part, { text: open.text, time: { start: 1, end: 2 } });
    open = undefined;
  }
  function startTool(command) {
    closeText();
    return addPart({
      type: 'tool',
      tool: 'bash',
      callID: `call_${ids++}`,
      state: { status: 'running', input: { command }, time: { start: 1 } },
    });
  }
  const endTool = (part, result) => change(part, { state: { ...part.state, ...result, time: { start: 1, end: 2 } } });
  function end(error) {
    const { info } = messages.at(-1);
    if (error) emit('session.error', { error });
    closeText();
    update('message.updated', { info: Object.assign(info, { error, time: { ...info.time, completed: Date.now() } }) });
    setBusy(false);
  }

  const routes = {
    'GET /event'() {
      const stream = network.stream();
      streams.push(stream);
      stream.send('data: {"type":"server.connected","properties":{}}\n\n');
      return stream;
    },
    'POST /session': () => ({ json: session }),
    'GET /session': () => ({ json: [session] }),
    'GET /session/s': () => ({ json: session }),
    'GET /session/s/message': () => ({ json: messages }),
    'GET /session/s/todo': () => ({ json: [] }),
    'GET /session/status': () => ({ json: busy ? { s: { type: 'busy' } } : {} }),
    'GET /permission': () => ({ json: permissions }),
    'GET /question': () => ({ json: [] }),
    'POST /session/s/prompt_async'({ messageID, parts: [{ text }] }) {
      backend.prompts.push(text);
      addMessage({ id: messageID, role: 'user' });
      addPart({ type: 'text', text });
      setBusy(true);
      addMessage({ id: `msg_${ids++}`, role: 'assistant', parentID: messageID });
      return { status: 204 };
    },
    'POST /session/s/abort'() {
      backend.stopped = true;
      end({ name: 'MessageAbortedError', data: { message: 'Aborted' } });
      return { json: true };
    },
    'POST /permission/per_1/reply'({ reply }) {
      permissions = [];
      backend.decisions.push(reply === 'reject' ? 'deny' : 'allow');
      emit('permission.replied', { requestID: 'per_1', reply });
      endTool(
        messages.at(-1).parts.at(-1),
        reply === 'reject'
          ? { status: 'error', error: 'The user rejected permission to use this specific tool call.' }
          : { status: 'completed', output: '' },
      );
      return { json: true };
    },
  };
  network.onRequest = ({ method, path, body }) => routes[`${method} ${path}`]?.(body);

  return Object.assign(backend, {
    say(delta) {
      open ??= { part: addPart({ type: 'text', text: '', time: { start: 1 } }), text: '' };
      open.text += delta;
      emit('message.part.delta', { messageID: open.part.messageID, partID: open.part.id, field: 'text', delta });
    },
    tool: (output) => endTool(startTool('ls'), { status: 'completed', output, metadata: { exit: 0 } }),
    ask(command) {
      const { messageID, callID } = startTool(command);
      permissions = [
        {
          id: 'per_1',
          sessionID: 's',
          permission: 'bash',
          patterns: [command],
          always: [],
          metadata: { command },
          tool: { messageID, callID },
        },
      ];
      emit('permission.asked', permissions[0]);
    },
    finish: () => end(),
    fail: (message) => end({ name: 'APIError', data: { message } }),
    garble() {
      write('{not json');
      emit('confetti');
      emit('message.part.updated');
    },
    heartbeat: () => write('{"type":"server.heartbeat","properties":{}}'),
    repeat: () => emit(...lastUpdate),
  });
}

adapterContract('opencode', simulate);
