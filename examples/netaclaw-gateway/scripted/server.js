import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { dialects } from './dialects.js';
import { nextReply } from './script.js';

const PACE_MS = 30;

/** There is no tokenizer here: four characters count as a token. */
const tokensIn = (value) => Math.ceil(JSON.stringify(value).length / 4);

async function answer(request, response) {
  const dialect = dialects.get(request.url);
  const body = await json(request);
  const entries = dialect.entries(body);
  const asked = entries.findLastIndex(({ role, content }) => role === 'user' && typeof content === 'string');
  const {
    error,
    calls = [],
    ...said
  } = nextReply(entries[asked].content, entries.slice(asked + 1).flatMap(dialect.results));
  if (error) throw new Error(error);
  const reply = {
    id: randomUUID(),
    thinking: dialect.thinks(body) ? said.thinking : undefined,
    text: said.text,
    calls: calls.map(({ name, input }) => ({ id: randomUUID(), name, json: JSON.stringify(input) })),
  };
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  for (const event of dialect.events({ ...reply, input: tokensIn(body), output: tokensIn(reply) })) {
    response.write(`${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`);
    await sleep(PACE_MS);
  }
  response.end();
}

/** Stands in for the providers' APIs on loopback, so that their real SDKs run without a key. Gives its address. */
export async function startScriptedModel() {
  const server = createServer((request, response) =>
    answer(request, response).catch(({ message }) =>
      response.writeHead(400, { 'content-type': 'application/json' }).end(JSON.stringify({ error: { message } })),
    ),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}
