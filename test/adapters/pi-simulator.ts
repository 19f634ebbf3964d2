import { PiBacklog } from '../../src/server/relay/pi-backlog.js';

/** A synthetic pi behind a synthetic relay, in the shapes of the recordings. The backlog is the relay's own. */
export function simulatePi(network) {
  const backend = { prompts: [], decisions: [], stopped: false };
  const [pages, entries, backlog] = [[], [], new PiBacklog()];
  let [clock, running, dialogs, open] = [Date.now(), false, [], undefined];

  const write = (source) => pages.forEach((page) => page.send(source));
  function emit(type, fields) {
    const frame = structuredClone({ type, sessionId: 's', ...fields });
    backlog.note(frame);
    write(JSON.stringify({ type: 'event', frame }));
  }
  function store(message) {
    entries.push({ type: 'message', id: `e${entries.length}`, message: { timestamp: ++clock, ...message } });
    emit('message_end', { message: entries.at(-1).message });
  }
  function begin() {
    if (open) return;
    open = { role: 'assistant', content: [], stopReason: 'pending', timestamp: ++clock };
    emit('message_start', { message: open });
  }
  function close(fields, ...blocks) {
    begin();
    store({ ...open, content: [...open.content, ...blocks], durationMs: 0, ...fields });
    open = undefined;
  }
  function startTool(command) {
    const call = { toolCallId: `call${clock}`, toolName: 'bash' };
    close({ stopReason: 'toolUse' }, { type: 'toolCall', id: call.toolCallId, name: 'bash', arguments: { command } });
    emit('tool_execution_start', { ...call, args: { command } });
    return (text, isError = false) => {
      const content = [{ type: 'text', text }];
      emit('tool_execution_end', { ...call, result: { content }, isError });
      store({ role: 'toolResult', ...call, content, isError });
    };
  }
  function end(stopReason, errorMessage) {
    close({ stopReason, errorMessage });
    emit('agent_end');
    running = false;
    emit('agent_settled', { aborted: stopReason === 'aborted' });
  }

  let endAsked;
  const commands = {
    new_session: () => ({ sessionId: 's' }),
    get_session: () => ({ sessionId: 's', entries, running, dialogs, live: backlog.frames() }),
    prompt({ message }) {
      backend.prompts.push(message);
      running = true;
      emit('agent_start');
      store({ role: 'user', content: [{ type: 'text', text: message }] });
      return { disposition: 'started' };
    },
    abort() {
      backend.stopped = true;
      end('aborted');
    },
  };
  network.onSocket = (page) => {
    page.onMessage = (source) => {
      const { type, id, frame } = JSON.parse(source);
      const send = (envelope) => page.send(JSON.stringify(envelope));
      if (type === 'hello') return pages.push(page) && send({ type: 'ready', directory: '/project' });
      if (type === 'request') {
        const data = commands[frame.type](frame);
        return send(
          data?.code ? { type: 'refused', id, ...data } : { type: 'reply', id, frame: { success: true, data } },
        );
      }
      dialogs = [];
      backend.decisions.push(frame.confirmed ? 'allow' : 'deny');
      send({ type: 'reply', id, frame: {} });
      write(JSON.stringify({ type: 'settled', request: frame.id }));
      endAsked('Decided', !frame.confirmed);
    };
  };

  return Object.assign(backend, {
    commands,
    emit,
    say(delta) {
      begin();
      (open.content[0] ??= { type: 'text', text: '' }).text += delta;
      emit('message_update', { assistantMessageEvent: { type: 'text_delta', contentIndex: 0, delta } });
    },
    tool: (output) => startTool('ls')(output),
    ask(message) {
      endAsked = startTool(message);
      dialogs = [{ type: 'extension_ui_request', id: 'd1', method: 'confirm', title: 'Run?', message }];
      emit('extension_ui_request', dialogs[0]);
    },
    finish: () => end('stop'),
    fail: (message) => end('error', message),
    garble() {
      write('{not json');
      emit('confetti');
      emit('message_update');
    },
    heartbeat: () => write('{"type":"heartbeat"}'),
  });
}
