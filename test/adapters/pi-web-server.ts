/** A synthetic Pi Agent Web. As may be so of the real one, its stream does not give the ids that its history has. */
export function simulate(network) {
  const routes = { history: 'GET /api/history', approval: 'POST /api/approvals/{id}' };
  const backend = {
    prompts: [],
    decisions: [],
    stopped: false,
    requests: [],
    routes: {},
    options: { routes, pollIntervalMs: 30 },
  };
  const messages = [];
  let [ids, stream, last, open, pendingApproval, pendingInteraction, endAsked] = [0];

  const write = (data) => stream.send(`data: ${data}\n\n`);
  const emit = (type, fields) => write((last = JSON.stringify({ type, eventId: `e${++ids}`, ...fields })));
  const store = (message) => messages.push({ id: `m${++ids}`, ...message });
  function begin() {
    if (open === undefined) emit('message_start', { message: { role: 'ASSISTANT' } });
    open ??= '';
  }
  function close(stopReason, blocks = [], errorMessage = undefined) {
    begin();
    const message = { role: 'ASSISTANT', content: [{ type: 'text', text: open }, ...blocks], stopReason, errorMessage };
    store(message);
    emit('message_end', { message });
    open = undefined;
  }
  function startTool(toolName, args) {
    const toolCallId = `call${++ids}`;
    close('TOOL_USE', [{ type: 'toolCall', id: toolCallId, name: toolName, arguments: args }]);
    emit('tool_execution_start', { toolCallId, toolName, args });
    return (content, fields) => {
      store({ role: 'TOOL_RESULT', toolCallId, content, lineCount: 7, ...fields });
      emit('tool_execution_end', { toolCallId, result: { content }, outputLines: 7, ...fields });
    };
  }
  function end(stopReason, status, error = undefined) {
    close(stopReason, [], error);
    emit('agent_end', { status, error });
    stream.close();
  }
  function openStream() {
    stream = network.stream();
    emit('agent_start');
    return stream;
  }

  Object.assign(backend.routes, {
    'POST /api/chat'({ body: { message } }) {
      backend.prompts.push(message);
      store({ role: 'USER', content: message });
      return openStream();
    },
    'POST /api/chat/pause'() {
      backend.stopped = true;
      end('ABORTED', 'cancelled');
      return { status: 202 };
    },
    'POST /api/chat/continue'() {
      pendingInteraction = undefined;
      openStream();
      endAsked('Answered');
      return stream;
    },
    'GET /api/history': () => ({ json: { messages, pendingApproval, pendingInteraction } }),
    'GET /api/artifacts': () => ({ json: { artifacts: [] } }),
    'POST /api/approvals/a1'({ body: { allowed } }) {
      pendingApproval = undefined;
      backend.decisions.push(allowed ? 'allow' : 'deny');
      endAsked('Decided', { isError: !allowed });
      return { json: {} };
    },
  });
  network.onRequest = (request) => {
    backend.requests.push(request);
    return backend.routes[`${request.method} ${request.path}`]?.(request);
  };

  return Object.assign(backend, {
    emit,
    end,
    say(delta) {
      begin();
      open += delta;
      emit('message_update', { delta });
    },
    tool: (output, fields) => startTool('bash', { command: 'ls' })(output, fields),
    ask(command) {
      endAsked = startTool('bash', { command });
      emit('approval_required', (pendingApproval = { id: 'a1', reason: 'It deploys', command }));
    },
    question(fields) {
      endAsked = startTool('ask_user', {});
      emit('user_input_required', (pendingInteraction = { id: 'q1', ...fields }));
      stream.close();
    },
    finish: () => end('STOP', 'completed'),
    fail: (message) => end('ERROR', 'failed', message),
    garble() {
      write('{not json');
      emit('confetti');
      emit('message_update');
    },
    heartbeat: () => stream?.send(': alive\n\n'),
    repeat: () => write(last),
  });
}
