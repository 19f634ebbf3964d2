// A synthetic csc server, in the shapes of its source. Like the real one, it streams and stores under different ids.
export function simulateCsc(network, { wrapped = false } = {}) {
  const streams = [];
  const stored = [];
  const backend = { prompts: [], decisions: [], requests: [], stopped: false, routes: {}, stored };
  let [ids, prompting, permissions, messageID, open] = [0, false, [], undefined, undefined];
  const uuid = () => `uuid-${ids++}`;

  const write = (text) => streams.forEach((stream) => stream.send(text));
  const frame = (type, data) =>
    wrapped
      ? `data: ${JSON.stringify({ type, properties: data })}\n\n`
      : `event: ${type}\ndata: ${JSON.stringify(data)}\n\n`;
  const emit = (type, data = {}) => write(frame(type, { session_id: 's', sessionID: 's', ...data }));
  const emitPart = (part) => emit('message.part.updated', { part: { messageID, ...part } });
  const store = (role, content, more = {}) =>
    stored.push({ uuid: uuid(), role, content, timestamp: Date.now(), ...more });
  const setBusy = (value) => {
    prompting = value;
    emit('session.status', { status: { type: value ? 'busy' : 'idle' } });
  };

  function beginStep() {
    if (!messageID)
      emit('message.updated', { info: { id: (messageID = uuid()), role: 'assistant', time: { created: Date.now() } } });
  }
  function endStep() {
    if (open) {
      emitPart({ type: 'text', id: open.id, text: open.text.trimEnd(), time: { start: 1, end: 2 } });
      store('assistant', [{ type: 'text', text: open.text }]);
    }
    open = undefined;
  }
  function startTool(command) {
    beginStep();
    endStep();
    const call = { type: 'tool', id: uuid(), callID: uuid(), tool: 'bash', messageID };
    emitPart({ ...call, state: { status: 'running', input: { command }, time: { start: 1 } } });
    store('assistant', [{ type: 'tool_use', id: call.callID, name: 'Bash', input: { command } }]);
    messageID = undefined;
    return call;
  }
  function endTool(call, content, is_error = false) {
    emitPart({
      ...call,
      state: {
        input: {},
        ...(is_error ? { status: 'error', error: content } : { status: 'completed', output: content }),
      },
    });
    emit('message.updated', { info: { id: uuid(), role: 'user', time: { created: Date.now() } } });
    store('user', [{ type: 'tool_result', tool_use_id: call.callID, content, is_error }]);
  }
  function end(subtype = 'success', message?) {
    endStep();
    messageID = undefined;
    setBusy(false);
    emit('session.result', { subtype });
    if (message) emit('session.error', { error: { subtype, level: 'error', message } });
    setBusy(false);
  }

  let asked;
  const info = { id: 's', session_id: 's', title: 'Synthetic' };
  const routes = {
    'GET /event'() {
      const stream = network.stream();
      streams.push(stream);
      stream.send('event: connected\ndata: {"type":"server.connected"}\n\n');
      return stream;
    },
    // A gateway that wraps events also names the session as opencode does.
    'POST /session': () => ({ status: 201, json: wrapped ? info : { session_id: 's', status: 'starting' } }),
    'GET /session': () => ({ json: [info] }),
    'GET /session/s': () => ({ json: info }),
    'GET /session/s/message': () => ({ json: { messages: stored } }),
    'GET /session/s/todo': () => ({ json: { todos: [] } }),
    'GET /session/status': () => ({ json: { s: { status: 'running', prompting } } }),
    'GET /permission': () => ({ json: { permissions } }),
    'GET /question': () => ({ json: [] }),
    'POST /session/s/prompt_async'({ parts: [{ text }] }) {
      backend.prompts.push(text);
      store('user', text);
      setBusy(true);
      return { json: { ok: true } };
    },
    'POST /session/s/abort'() {
      backend.stopped = true;
      end('error_during_execution', 'error_during_execution');
      return { json: { aborted: true } };
    },
    'POST /permission/req-1/reply'({ behavior, message = 'Denied' }) {
      // Anything but these two, a missing value included, is an approval.
      const decision = behavior === 'reject' || behavior === 'deny' ? 'deny' : 'allow';
      permissions = [];
      backend.decisions.push(decision);
      emit('session.permission_replied', { request_id: 'req-1', behavior: decision });
      emit('permission.replied', { requestID: 'req-1' });
      endTool(asked, decision === 'deny' ? message : '', decision === 'deny');
      return { json: { resolved: true } };
    },
  };
  network.onRequest = (request) => {
    const call = `${request.method} ${request.path}`;
    backend.requests.push({ call, ...request });
    return backend.routes[call] ?? routes[call]?.(request.body);
  };

  return Object.assign(backend, {
    emit,
    say(delta) {
      beginStep();
      if (!open) emitPart({ type: 'text', id: (open = { id: uuid(), text: '' }).id, text: '' });
      open.text += delta;
      emit('message.part.delta', { messageID, partID: open.id, field: 'text', delta });
    },
    tool: (output) => endTool(startTool('ls'), output),
    ask(command) {
      asked = startTool(command);
      const tool = { messageID: '', callID: asked.callID };
      permissions = [
        {
          id: 'req-1',
          sessionID: 's',
          permission: 'bash',
          patterns: [command],
          always: [],
          metadata: { input: { command } },
          tool,
        },
      ];
      emit('permission.asked', permissions[0]);
    },
    finish: () => end(),
    fail: (message) => end('error_during_execution', message),
    garble() {
      write('event: message.updated\ndata: {not json\n\n');
      emit('session.confetti');
      emit('message.part.updated');
    },
    heartbeat: () => write('event: heartbeat\ndata: {"type":"server.heartbeat"}\n\n'),
  });
}
