import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { serve } from './loopback.js';

const textOf = ({ content }) =>
  Array.isArray(content) ? content.map((block) => block.text ?? block.encrypted_content ?? '').join('') : '';

/** The last prompt that has a script picks it, and each tool result since is one step. */
function findStep(scripts, input) {
  const scriptOf = (item) =>
    item.role !== 'assistant' && Object.keys(scripts).find((key) => textOf(item).includes(key));
  const asked = input.findLastIndex(scriptOf);
  const results = input.slice(asked).filter(({ type }) => type?.endsWith('_call_output'));
  const step = asked < 0 ? undefined : scripts[scriptOf(input[asked])][results.length];
  return (typeof step === 'function' ? step(results.map(({ output }) => output)) : step) ?? { text: 'No script.' };
}

/**
 * An OpenAI Responses endpoint. `scripts` maps words of a prompt to its steps, one for each model call. A step has any
 * of `reasoning`, `text`, `tool: [name, input, namespace]` (text as input makes it a custom tool), `holdAt` and `hold`
 * (the text waits for that promise before that word) and `drops` (so many tries break off), or is a function that makes
 * one from the tool results so far. `requests` holds what was asked.
 */
export async function startResponsesModel(scripts) {
  const requests = [];
  let ids = 0;
  const server = await serve(async (request, response) => {
    if (request.method !== 'POST') return response.writeHead(404).end();
    const body = await json(request);
    requests.push(body);
    const step = findStep(scripts, body.input);
    const write = (type, fields) =>
      response.write(`data: ${JSON.stringify({ type: `response.${type}`, ...fields })}\n\n`);
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    write('created', { response: { id: `resp_${++ids}` } });
    if (step.reasoning) {
      const item = { type: 'reasoning', id: `rs_${++ids}`, summary: [] };
      write('output_item.added', { item });
      write('reasoning_summary_text.delta', { item_id: item.id, summary_index: 0, delta: step.reasoning });
      write('output_item.done', { item: { ...item, summary: [{ type: 'summary_text', text: step.reasoning }] } });
    }
    if (step.text) {
      const item = { type: 'message', id: `msg_${++ids}`, role: 'assistant', content: [] };
      write('output_item.added', { item });
      for (const [index, delta] of step.text.split(/(?<= )/).entries()) {
        if (index === step.holdAt) await step.hold;
        write('output_text.delta', { item_id: item.id, delta });
        await sleep(5);
        if (step.drops-- > 0) return response.destroy();
      }
      write('output_item.done', { item: { ...item, content: [{ type: 'output_text', text: step.text }] } });
    }
    if (step.tool) {
      const [name, input, namespace] = step.tool;
      const call =
        typeof input === 'string'
          ? { type: 'custom_tool_call', input }
          : { type: 'function_call', arguments: JSON.stringify(input) };
      write('output_item.done', { item: { ...call, call_id: `call_${++ids}`, name, namespace } });
    }
    const usage = { input_tokens: 12_060, output_tokens: 100, total_tokens: 12_160 };
    write('completed', { response: { id: `resp_${ids}`, usage } });
    response.end();
  });
  return { ...server, requests };
}
