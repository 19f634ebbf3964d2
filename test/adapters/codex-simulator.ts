/**
 * A synthetic relay with a Codex behind it, in the shapes of the recordings. Like the real pair, it keeps no deltas in
 * history, and tells a new connection of the text that is streaming and of open requests.
 */
export function simulateCodex(network) {
  const links = [];
  const turns = [];
  const requests = new Map();
  const backend = { prompts: [], decisions: [], calls: [], answers: [], stopped: false, turns };
  let [ids, open, lastUpdate] = [0, undefined, undefined];

  const write = (text) => links.forEach((link) => link.send(text));
  const push = (frame) => write(JSON.stringify({ type: 'event', frame }));
  const frameOf = (method, params) => ({ method, params: { threadId: 't', turnId: turns.at(-1)?.id, ...params } });
  const emit = (method, params) => push(frameOf(method, params));
  const update = (...event) => emit(...(lastUpdate = structuredClone(event)));
  const isRunning = () => turns.at(-1)?.status === 'inProgress';
  const thread = () => ({ id: 't', preview: 'Synthetic', status: { type: isRunning() ? 'active' : 'idle' } });

  function addItem(item) {
    turns.at(-1).items.push(item);
    update('item/started', { item });
    return item;
  }
  const complete = (item, fields) => update('item/completed', { item: Object.assign(item, fields) });
  function addPrompt({ input, clientUserMessageId }) {
    backend.prompts.push(input[0].text);
    complete(addItem({ type: 'userMessage', id: `item_${ids++}`, clientId: clientUserMessageId, content: input }));
  }
  function closeText() {
    if (open) turns.at(-1).items.push(open);
    if (open) complete(open);
    open = undefined;
  }
  function startCommand(command) {
    closeText();
    return addItem({ type: 'commandExecution', id: `call_${ids++}`, command, status: 'inProgress' });
  }
  function end(status, error) {
    open = undefined;
    update('turn/completed', { turn: { ...Object.assign(turns.at(-1), { status, error }), items: [] } });
  }
  function request(method, params, onAnswer) {
    const frame = { id: requests.size, ...frameOf(method, params) };
    requests.set(frame.id, { frame, onAnswer });
    push(frame);
  }

  const methods = {
    'thread/start': () => ({ thread: thread(), model: 'synthetic' }),
    'thread/resume': () => ({ thread: thread(), model: 'synthetic' }),
    'thread/read': () => ({ thread: thread() }),
    'thread/list': () => ({ data: [thread()] }),
    'thread/turns/list': ({ limit, cursor = '0' }) => ({
      data: turns.toReversed().slice(+cursor, +cursor + limit),
      nextCursor: +cursor + limit < turns.length ? `${+cursor + limit}` : null,
    }),
    'turn/start'(params) {
      const turn = { id: `turn_${ids++}`, status: 'inProgress', items: [] };
      turns.push(turn);
      update('turn/started', { turn });
      addPrompt(params);
      return { turn: { ...turn, items: [] } };
    },
    'turn/steer'(params) {
      // The text that was streaming never completes.
      open = undefined;
      addPrompt(params);
      return {};
    },
    'turn/interrupt'() {
      backend.stopped = true;
      end('interrupted');
      return {};
    },
  };

  function greet(link) {
    const send = (frame) => link.send(JSON.stringify({ type: 'event', frame }));
    links.push(link);
    link.send('{"type":"ready","directory":"/project"}');
    if (open) send(frameOf('item/started', { item: { ...open, text: '' } }));
    if (open) send(frameOf('item/agentMessage/delta', { itemId: open.id, delta: open.text }));
    for (const { frame } of requests.values()) send(frame);
  }
  network.onSocket = (link) =>
    (link.onMessage = (source) => {
      const { type, id, frame } = JSON.parse(source);
      const reply = (body) => link.send(JSON.stringify({ type: 'reply', id, frame: body }));
      if (type === 'hello') return greet(link);
      if (type === 'request') {
        backend.calls.push(frame);
        const result = methods[frame.method](frame.params);
        if (result.code) return link.send(JSON.stringify({ type: 'refused', id, ...result }));
        return reply(result instanceof Error ? { error: { code: -32600, message: result.message } } : { result });
      }
      const { onAnswer } = requests.get(frame.id);
      backend.answers.push(frame.result);
      reply({});
      backend.settle(frame.id);
      onAnswer?.(frame.result);
    });

  return Object.assign(backend, {
    methods,
    requests,
    emit,
    request,
    addItem,
    complete,
    end,
    settle(id) {
      requests.delete(id);
      write(JSON.stringify({ type: 'settled', request: id }));
    },
    say(delta) {
      if (!open) emit('item/started', { item: (open = { type: 'agentMessage', id: `msg_${ids++}`, text: '' }) });
      open.text += delta;
      emit('item/agentMessage/delta', { itemId: open.id, delta });
    },
    tool: (output) => complete(startCommand('ls'), { status: 'completed', aggregatedOutput: output, exitCode: 0 }),
    ask(command) {
      const item = startCommand(command);
      request('item/commandExecution/requestApproval', { itemId: item.id, command }, ({ decision }) => {
        backend.decisions.push(decision === 'decline' ? 'deny' : 'allow');
        complete(item, { status: decision === 'decline' ? 'declined' : 'completed' });
      });
    },
    finish: () => (closeText(), end('completed')),
    fail(message) {
      emit('error', { error: { message }, willRetry: false });
      end('failed', { message });
    },
    garble() {
      write('{not json');
      emit('confetti');
      push({ method: 'item/completed' });
    },
    heartbeat: () => write('{"type":"heartbeat"}'),
    repeat: () => emit(...lastUpdate),
  });
}
