import OpenAI from 'openai';
import { openaiThinking } from '../helpers.js';

export function openai(model, clientOptions) {
  const client = new OpenAI(clientOptions);
  return {
    async respond({ transcript, tools, system, levels, signal, onThinking, onText }) {
      const thinking = openaiThinking(model, levels);
      const request = {
        model: model.id,
        instructions: system,
        input: transcript,
        tools: tools.map((tool) => ({ type: 'function', strict: false, ...tool })),
        // OpenAI keeps nothing, so the reasoning has to travel with the transcript.
        store: false,
        include: thinking.reasoning && ['reasoning.encrypted_content'],
        stream: true,
        ...thinking,
      };
      let response;
      for await (const event of await client.responses.create(request, { signal })) {
        if (event.type === 'response.reasoning_summary_part.added' && event.summary_index) onThinking('\n\n');
        if (event.type === 'response.reasoning_summary_text.delta') onThinking(event.delta);
        if (event.type === 'response.output_text.delta' || event.type === 'response.refusal.delta') onText(event.delta);
        if (event.type === 'error') throw new Error(event.message);
        response = event.response ?? response;
      }
      const { status, output = [], usage, error, incomplete_details: incomplete } = response ?? {};
      const whole = status === 'completed';
      if (whole) transcript.push(...output);
      return {
        calls: output
          .filter(({ type }) => type === 'function_call')
          .map((call) => ({ id: call.call_id, name: call.name, input: call.arguments })),
        usage: usage && { input: usage.input_tokens, output: usage.output_tokens },
        cutShort: !whole && (error?.message ?? incomplete?.reason ?? 'the stream broke off'),
      };
    },
    toResults: (results) =>
      results.map(({ id, content }) => ({ type: 'function_call_output', call_id: id, output: content })),
  };
}
