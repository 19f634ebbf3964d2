import { adapterContract } from './suite.js';

/** A synthetic AI SDK route. With `resume`, it replays the last response from its first chunk. */
const simulator = (resume) => (network) => {
  const backend = { prompts: [], decisions: [], stopped: false, options: { resume } };
  let [ids, streams, sent, isOpen, hasEnded, asking] = [0, [], [], false, false, undefined];
  function write(data) {
    sent.push(`data: ${data}\n\n`);
    for (const stream of streams) stream.send(sent.at(-1));
  }
  const emit = (type, fields) => write(JSON.stringify({ type, ...fields }));

  function closeText() {
    if (isOpen) emit('text-end', { id: '0' });
    isOpen = false;
  }
  function call(command) {
    const toolCallId = `call-${ids++}`;
    closeText();
    emit('tool-input-available', { toolCallId, toolName: 'bash', input: { command } });
    return toolCallId;
  }
  function end(type, fields) {
    closeText();
    emit(type, fields);
    write('[DONE]');
    hasEnded = true;
    for (const stream of streams) stream.close();
  }

  network.onRequest = ({ method, body }) => {
    const stream = Object.assign(network.stream(), { onClose: () => (backend.stopped ||= !hasEnded) });
    if (method === 'GET') {
      streams.push(stream);
      stream.send(sent.join(''));
      if (hasEnded) stream.close();
      return stream;
    }
    [streams, sent, hasEnded] = [[stream], [], false];
    const { text, approval } = body.messages.at(-1).parts.at(-1);
    emit('start', { messageId: body.messageId ?? `m${ids++}` });
    if (approval) {
      backend.decisions.push(approval.approved ? 'allow' : 'deny');
      emit(approval.approved ? 'tool-output-available' : 'tool-output-denied', { toolCallId: asking });
    } else {
      backend.prompts.push(text);
    }
    emit('start-step');
    return stream;
  };

  return Object.assign(backend, {
    say(delta) {
      if (!isOpen) emit('text-start', { id: '0' });
      isOpen = true;
      emit('text-delta', { id: '0', delta });
    },
    tool: (output) => emit('tool-output-available', { toolCallId: call('ls'), output }),
    ask(command) {
      emit('tool-approval-request', { approvalId: 'approval-1', toolCallId: (asking = call(command)) });
      end('finish');
    },
    finish: () => end('finish'),
    fail: (errorText) => end('error', { errorText }),
    garble() {
      write('{not json');
      emit('confetti');
      emit('text-delta');
    },
    ...(resume && { heartbeat: () => streams.forEach((stream) => stream.send(': keep-alive\n\n')) }),
  });
};

adapterContract('ai-sdk', simulator(false), { resumes: false });
describe('with resume', () => adapterContract('ai-sdk', simulator(true)));
