export const DEVICE_TOKEN = 'device-token-0123456789';

/** A synthetic Gateway with one session, in the shapes of the recordings. `methods` may be changed by a test. */
export function simulate(network) {
  const clients = new Set();
  const rows = [];
  const backend = { prompts: [], decisions: [], stopped: false, requests: [], rows, hello: {}, key: undefined };
  let [ids, approvals, run, last] = [0, [], undefined, undefined];

  const write = (client, frame) => client.link.send(JSON.stringify(frame));
  function emit(event, payload) {
    if (event !== 'tick') last = [event, payload];
    for (const client of clients) write(client, { type: 'event', event, payload, seq: ++client.seq });
  }
  const chat = (state, fields) => emit('chat', { runId: run.id, sessionKey: backend.key, state, ...fields });
  const agent = (stream, data) => emit('agent', { runId: run.id, sessionKey: backend.key, stream, data });
  const runText = () => [...run.said, run.open].filter(Boolean).join('\n\n');
  const runMessage = () => ({ role: 'assistant', content: [{ type: 'text', text: runText() }] });

  function store(row) {
    const meta = { id: `row${ids++}`, seq: rows.length + 1, runId: row.role === 'user' ? undefined : run.id };
    rows.push({ ...row, timestamp: Date.now(), __openclaw: meta });
    if (row.role !== 'toolResult') emit('session.message', { sessionKey: backend.key, message: rows.at(-1) });
  }
  function storeReply(blocks, fields) {
    const content = [...(run.open ? [{ type: 'text', text: run.open }] : []), ...blocks];
    run.said.push(run.open);
    run.open = '';
    store({ role: 'assistant', content, usage: { input: 10, output: 1 }, ...fields });
  }
  function startTool(command) {
    const toolCallId = `call_${ids++}`;
    storeReply([{ type: 'toolCall', id: toolCallId, name: 'exec', arguments: { command } }], { stopReason: 'toolUse' });
    agent('tool', { phase: 'start', name: 'exec', toolCallId, args: { command } });
    return toolCallId;
  }
  function endTool(toolCallId, text, isError = false) {
    const content = [{ type: 'text', text }];
    store({ role: 'toolResult', toolCallId, toolName: 'exec', content, isError });
    agent('tool', { phase: 'result', name: 'exec', toolCallId, isError, result: { content } });
  }

  const methods = {
    connect: ({ scopes }) => ({
      type: 'hello-ok',
      protocol: 4,
      features: { methods: Object.keys(methods) },
      snapshot: { sessionDefaults: { defaultAgentId: 'main' } },
      auth: { scopes, deviceToken: DEVICE_TOKEN },
      policy: { maxPayload: 100_000, attachments: { maxBytes: 200_000, maxImageBytes: 30 } },
      ...backend.hello,
    }),
    'sessions.messages.subscribe': () => ({ subscribed: true }),
    'sessions.subscribe': () => ({ subscribed: true }),
    'sessions.patch': () => ({ ok: true }),
    'exec.approval.list': () => approvals,
    'chat.send'({ sessionKey, message, idempotencyKey: runId }) {
      if (rows.some((row) => row.idempotencyKey === `${runId}:user`))
        return { runId, status: run ? 'in_flight' : 'ok' };
      backend.key = sessionKey;
      backend.prompts.push(message);
      if (run) return { runId, status: 'started' };
      run = { id: runId, said: [], open: '' };
      store({ role: 'user', content: message, idempotencyKey: `${runId}:user` });
      agent('lifecycle', { phase: 'start' });
      return { runId, status: 'started' };
    },
    'chat.history'({ sessionKey, limit, offset = 0 }) {
      const end = Math.max(0, rows.length - offset);
      return {
        sessionId: 'id',
        messages: rows.slice(Math.max(0, end - limit), end),
        hasMore: end > limit,
        nextOffset: offset + limit,
        sessionInfo: { key: sessionKey, sessionId: rows.length ? 'id' : undefined, hasActiveRun: !!run },
        inFlightRun: run && { runId: run.id, text: runText() },
      };
    },
    'chat.abort'() {
      backend.stopped = true;
      chat('aborted', { stopReason: 'rpc', message: runMessage() });
      storeReply([], { stopReason: 'stop', openclawAbort: { aborted: true } });
      agent('lifecycle', { phase: 'error', aborted: true, error: 'This operation was aborted' });
      run = undefined;
      return { aborted: true };
    },
    'exec.approval.resolve'({ id, decision }) {
      const [{ request }] = approvals.splice(0);
      backend.decisions.push(decision === 'deny' ? 'deny' : 'allow');
      emit('exec.approval.resolved', { id, decision });
      endTool(request.toolCallId, decision === 'deny' ? 'Exec denied (user-denied)' : '', decision === 'deny');
      return { ok: true };
    },
  };

  network.onSocket = (link) => {
    const client = { link, seq: 0 };
    write(client, { type: 'event', event: 'connect.challenge', payload: { nonce: `nonce${ids++}`, ts: 1234 } });
    link.onClose = () => clients.delete(client);
    link.onMessage = (text) => {
      const { id, method, params } = JSON.parse(text);
      backend.requests.push({ method, params });
      const payload = methods[method]?.(params) ?? { error: { message: `unknown method: ${method}` } };
      write(client, { type: 'res', id, ok: !payload.error, ...(payload.error ? payload : { payload }) });
      if (method === 'connect' && !payload.error) clients.add(client);
    };
  };

  return Object.assign(backend, {
    methods,
    emit,
    chat,
    agent,
    sent: (name) => backend.requests.filter(({ method }) => method === name).map(({ params }) => params),
    /** What `act` emits is dropped, as for a client that reads too slowly. */
    unheard(act) {
      for (const { link } of clients) link.stalled = true;
      act();
      for (const { link } of clients) link.stalled = false;
    },
    say(delta) {
      run.open += delta;
      agent('assistant', { itemId: `item:${run.said.length}`, text: run.open, delta });
      chat('delta', { deltaText: delta, message: runMessage() });
    },
    tool: (output) => endTool(startTool('ls'), output),
    ask(command) {
      const request = { command, sessionKey: backend.key, toolCallId: startTool(command) };
      approvals = [{ id: 'approval1', request: { ...request, allowedDecisions: ['allow-once', 'deny'] } }];
      emit('exec.approval.requested', approvals[0]);
    },
    finish() {
      storeReply([], { stopReason: 'stop' });
      chat('final', { message: runMessage() });
      run = undefined;
    },
    fail(errorMessage) {
      store({ role: 'assistant', content: [{ type: 'text', text: `⚠️ ${errorMessage}` }], stopReason: 'error' });
      chat('error', { errorMessage });
      chat('error', { errorMessage: 'Agent failed before reply', seq: 1 });
      run = undefined;
    },
    garble() {
      for (const { link } of clients) link.send('{not json');
      emit('confetti', {});
      emit('chat');
    },
    heartbeat: () => emit('tick', {}),
    repeat: () => emit(...last),
  });
}
