// Each provider's wire format: where a request has its conversation and thinking, and the events of a reply.

const words = (text = '') => text.match(/\s*\S+/g) ?? [];

const anthropic = {
  entries: ({ messages }) => messages,
  results: ({ role, content }) => (role === 'user' ? content.map((block) => block.content) : []),
  thinks: ({ thinking }) => ['adaptive', 'enabled'].includes(thinking?.type),
  *events({ id, thinking, text, calls, input, output }) {
    let index = 0;
    function* block(start, deltas) {
      yield { type: 'content_block_start', index, content_block: start };
      for (const delta of deltas) yield { type: 'content_block_delta', index, delta };
      yield { type: 'content_block_stop', index: index++ };
    }
    const usage = { input_tokens: input, output_tokens: 0 };
    yield { type: 'message_start', message: { id, type: 'message', role: 'assistant', content: [], usage } };
    if (thinking) {
      const deltas = words(thinking).map((word) => ({ type: 'thinking_delta', thinking: word }));
      yield* block({ type: 'thinking', thinking: '' }, [...deltas, { type: 'signature_delta', signature: id }]);
    }
    if (text)
      yield* block(
        { type: 'text', text: '' },
        words(text).map((word) => ({ type: 'text_delta', text: word })),
      );
    for (const { json, ...call } of calls) {
      yield* block({ type: 'tool_use', ...call, input: {} }, [{ type: 'input_json_delta', partial_json: json }]);
    }
    const delta = { stop_reason: calls.length ? 'tool_use' : 'end_turn' };
    yield { type: 'message_delta', delta, usage: { output_tokens: output } };
    yield { type: 'message_stop' };
  },
};

const openai = {
  entries: ({ input }) => input,
  results: ({ type, output }) => (type === 'function_call_output' ? [output] : []),
  thinks: ({ reasoning }) => !!reasoning?.summary,
  *events({ id, thinking, text, calls, input, output }) {
    for (const delta of words(thinking)) yield { type: 'response.reasoning_summary_text.delta', delta };
    for (const delta of words(text)) yield { type: 'response.output_text.delta', delta };
    const items = [
      thinking && { type: 'reasoning', id, summary: [{ type: 'summary_text', text: thinking }] },
      text && { type: 'message', role: 'assistant', content: [{ type: 'output_text', text }] },
      ...calls.map(({ id, name, json }) => ({ type: 'function_call', call_id: id, name, arguments: json })),
    ];
    const usage = { input_tokens: input, output_tokens: output };
    yield { type: 'response.completed', response: { id, status: 'completed', output: items.filter(Boolean), usage } };
  },
};

const deepseek = {
  entries: ({ messages }) => messages,
  results: ({ role, content }) => (role === 'tool' ? [content] : []),
  thinks: ({ thinking }) => thinking?.type !== 'disabled',
  *events({ id, thinking, text, calls, input, output }) {
    const chunk = (delta, reason = null) => ({ id, choices: [{ index: 0, delta, finish_reason: reason }] });
    yield chunk({ role: 'assistant' });
    for (const word of words(thinking)) yield chunk({ reasoning_content: word });
    for (const word of words(text)) yield chunk({ content: word });
    for (const [index, { id, name, json }] of calls.entries()) {
      yield chunk({ tool_calls: [{ index, id, type: 'function', function: { name, arguments: json } }] });
    }
    yield {
      ...chunk({}, calls.length ? 'tool_calls' : 'stop'),
      usage: { prompt_tokens: input, completion_tokens: output },
    };
  },
};

export const dialects = new Map([
  ['/v1/messages', anthropic],
  ['/responses', openai],
  ['/chat/completions', deepseek],
]);
