import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { serve } from './loopback.js';

const textOf = ({ content }) => (Array.isArray(content) ? content.map(({ text }) => text).join('') : (content ?? ''));

/** The step that a conversation has reached: its last prompt picks the script, and each answer since is one step. */
function findStep(scripts, { messages, tools }) {
  // A title or a summary.
  if (!tools?.length) return { text: 'Scripted session' };
  const asked = messages.findLastIndex(({ role }) => role === 'user');
  const prompt = textOf(messages[asked]);
  const taken = messages.slice(asked).filter(({ role }) => role === 'assistant').length;
  const step = Object.entries(scripts).find(([start]) => prompt.startsWith(start))?.[1][taken];
  return (typeof step === 'function' ? step(textOf(messages.at(-1))) : step) ?? { text: `No script for: ${prompt}` };
}

/**
 * An OpenAI-style chat endpoint. `scripts` maps a prompt to its steps, one for each model call. A step has any of
 * `reasoning`, `text`, `tool: [name, input]`, `wordDelayMs` and `refusals` (so many 429s come first), or is a function
 * that makes one from the last tool result. `requests` holds what was asked.
 */
export async function startScriptedModel(scripts) {
  const requests = [];
  const refused = new Map();
  let calls = 0;
  const server = await serve(async (request, response) => {
    requests.push(await json(request));
    const step = findStep(scripts, requests.at(-1));
    if ((refused.get(step) ?? 0) < step.refusals) {
      refused.set(step, (refused.get(step) ?? 0) + 1);
      response.writeHead(429, { 'content-type': 'application/json', 'retry-after': '2' });
      return response.end(JSON.stringify({ error: { message: 'Scripted rate limit' } }));
    }
    const write = (delta, finish_reason, usage) =>
      response.write(`data: ${JSON.stringify({ choices: [{ index: 0, delta, finish_reason }], usage })}\n\n`);
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const [field, text] of Object.entries({ reasoning_content: step.reasoning, content: step.text })) {
      for (const word of text?.split(/(?<= )/) ?? []) {
        if (response.destroyed) return;
        write({ [field]: word });
        await sleep(step.wordDelayMs ?? 10);
      }
    }
    if (step.tool) {
      const call = { name: step.tool[0], arguments: JSON.stringify(step.tool[1]) };
      write({ tool_calls: [{ index: 0, id: `call_${++calls}`, type: 'function', function: call }] });
    }
    write({}, step.tool ? 'tool_calls' : 'stop', { prompt_tokens: 11_900, completion_tokens: 100 });
    response.end('data: [DONE]\n\n');
  });
  return { ...server, requests };
}
