import OpenAI from 'openai';
import { deepseekThinking } from '../helpers.js';

/** DeepSeek's documented client is OpenAI's SDK. */
export function deepseek(model, clientOptions) {
  const client = new OpenAI({
    baseURL: 'https://api.deepseek.com',
    organization: null,
    project: null,
    ...clientOptions,
  });
  return {
    async respond({ transcript, tools, system, levels, signal, onThinking, onText }) {
      const request = {
        model: model.id,
        messages: [{ role: 'system', content: system }, ...transcript],
        tools: tools.map((tool) => ({ type: 'function', function: tool })),
        stream_options: { include_usage: true },
        ...deepseekThinking(model, levels),
      };
      // The SDK does not know this field, so it does not gather it.
      let thought = '';
      const stream = client.chat.completions.stream(request, { signal });
      stream.on('chunk', ({ choices }) => {
        const { reasoning_content: thinking, content } = choices[0]?.delta ?? {};
        thought += thinking ?? '';
        if (thinking) onThinking(thinking);
        if (content) onText(content);
      });
      const { choices, usage } = await stream.finalChatCompletion();
      const [{ message, finish_reason: reason }] = choices;
      const calls = message.tool_calls?.length ? message.tool_calls : undefined;
      const whole = reason === 'stop' || reason === 'tool_calls';
      if (whole)
        transcript.push({
          role: 'assistant',
          content: message.content ?? '',
          reasoning_content: thought,
          tool_calls: calls,
        });
      return {
        calls: (calls ?? []).map(({ id, function: call }) => ({ id, name: call.name, input: call.arguments })),
        usage: usage && { input: usage.prompt_tokens, output: usage.completion_tokens },
        cutShort: !whole && reason,
      };
    },
    toResults: (results) => results.map(({ id, content }) => ({ role: 'tool', tool_call_id: id, content })),
  };
}
