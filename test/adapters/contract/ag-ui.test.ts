import { adapterContract } from './suite.js';

/** A synthetic AG-UI agent, in the shapes of the recordings. */
function simulate(network) {
  const backend = { prompts: [], decisions: [], stopped: false };
  let [ids, stream, messageId, asking] = [0, undefined, undefined, undefined];
  const emit = (type, fields) => stream.send(`data: ${JSON.stringify({ type, ...fields })}\n\n`);

  function closeText() {
    if (messageId) emit('TEXT_MESSAGE_END', { messageId });
    messageId = undefined;
  }
  function call(command) {
    const toolCallId = `call-${ids++}`;
    closeText();
    emit('TOOL_CALL_START', { toolCallId, toolCallName: 'bash' });
    emit('TOOL_CALL_ARGS', { toolCallId, delta: JSON.stringify({ command }) });
    emit('TOOL_CALL_END', { toolCallId });
    return toolCallId;
  }
  const result = (toolCallId, content) => emit('TOOL_CALL_RESULT', { messageId: `m${ids++}`, toolCallId, content });
  function end(type, fields) {
    emit(type, fields);
    messageId = stream.onClose = undefined;
    stream.close();
  }

  network.onRequest = ({ body: { threadId, runId, messages, resume } }) => {
    stream = Object.assign(network.stream(), { onClose: () => (backend.stopped = true) });
    emit('RUN_STARTED', { threadId, runId });
    if (resume) {
      backend.decisions.push(resume[0].payload.approved ? 'allow' : 'deny');
      result(asking, '');
    } else {
      backend.prompts.push(messages.at(-1).content);
    }
    return stream;
  };

  return Object.assign(backend, {
    say(delta) {
      if (!messageId) emit('TEXT_MESSAGE_START', { messageId: (messageId = `m${ids++}`), role: 'assistant' });
      emit('TEXT_MESSAGE_CONTENT', { messageId, delta });
    },
    tool: (output) => result(call('ls'), output),
    ask(command) {
      const responseSchema = { type: 'object', properties: { approved: { type: 'boolean' } } };
      const interrupts = [{ id: 'int-1', reason: 'tool_call', toolCallId: (asking = call(command)), responseSchema }];
      end('RUN_FINISHED', { outcome: { type: 'interrupt', interrupts } });
    },
    finish() {
      closeText();
      end('RUN_FINISHED');
    },
    fail: (message) => end('RUN_ERROR', { message }),
    garble() {
      stream.send('data: {not json\n\n');
      emit('CONFETTI');
      emit('TEXT_MESSAGE_CONTENT');
    },
  });
}

adapterContract('ag-ui', simulate, { resumes: false });
