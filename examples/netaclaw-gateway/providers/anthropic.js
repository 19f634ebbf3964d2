import Anthropic from '@anthropic-ai/sdk';
import { anthropicThinking } from '../helpers.js';

export function anthropic(model, clientOptions) {
  const client = new Anthropic({ authToken: null, ...clientOptions });
  return {
    async respond({ transcript, tools, system, levels, signal, onThinking, onText }) {
      const { params, headers } = anthropicThinking(model, levels);
      const request = {
        model: model.id,
        system,
        messages: transcript,
        tools: tools.map(({ parameters, ...tool }) => ({ ...tool, input_schema: parameters })),
        ...params,
      };
      const stream = client.messages.stream(request, { headers, signal });
      const reply = await stream.on('thinking', onThinking).on('text', onText).finalMessage();
      const { content, stop_reason: reason, usage } = reply;
      const whole = reason === 'end_turn' || reason === 'tool_use';
      if (whole && content.length) transcript.push({ role: 'assistant', content });
      const cached = (usage.cache_creation_input_tokens ?? 0) + (usage.cache_read_input_tokens ?? 0);
      return {
        calls: content.filter(({ type }) => type === 'tool_use'),
        usage: { input: usage.input_tokens + cached, output: usage.output_tokens },
        cutShort: !whole && reason,
      };
    },
    toResults: (results) => [
      {
        role: 'user',
        content: results.map(({ id, content, isError }) => ({
          type: 'tool_result',
          tool_use_id: id,
          content,
          is_error: isError,
        })),
      },
    ],
  };
}
