import { setTimeout as delay } from 'node:timers/promises';
import {
  UI_MESSAGE_STREAM_HEADERS,
  convertToModelMessages,
  generateId,
  stepCountIs,
  streamText,
  tool,
  validateUIMessages,
} from 'ai';
import { MockLanguageModelV4 } from 'ai/test';
import { z } from 'zod';
import { log, serveRoute } from '../../harness/route-server.js';

const tools = {
  bash: tool({
    inputSchema: z.object({ command: z.string() }),
    needsApproval: true,
    // It only notes the command.
    execute: ({ command }) => ({ stdout: `noted ${log.ran.push(command)}`, exitCode: 0 }),
  }),
  getTheme: tool({ inputSchema: z.object({}) }),
};

let answers = 0;

/** The scripted model: it calls the tool that a prompt names, and says back the results that reach it. */
async function* generate(prompt) {
  const { role, content } = prompt.at(-1);
  const asked = role === 'user' ? content.find(({ type }) => type === 'text').text : '';
  const [, toolName, command] = /^Call (\w+) ?(.*)/.exec(asked) ?? [];
  if (toolName) {
    yield { type: 'tool-call', toolCallId: generateId(), toolName, input: JSON.stringify(command ? { command } : {}) };
  } else {
    const heard = content.map(
      ({ output, mediaType }) => output?.reason ?? output?.value?.stdout ?? output?.value ?? mediaType,
    );
    yield { type: 'source', sourceType: 'url', id: 's', url: 'https://example.com/tides', title: 'Tides' };
    yield { type: 'text-start', id: '0' };
    yield {
      type: 'text-delta',
      id: '0',
      delta: `Answer ${++answers} heard ${heard.filter(Boolean).join(' ') || asked}.`,
    };
    if (asked === 'Slowly') await delay(3000);
    yield { type: 'text-delta', id: '0', delta: ' The end.' };
    yield { type: 'text-end', id: '0' };
  }
  const usage = { inputTokens: { total: 110, noCache: 10, cacheRead: 100 }, outputTokens: { total: 10 } };
  yield { type: 'finish', finishReason: { unified: toolName ? 'tool-calls' : 'stop' }, usage };
}

const model = new MockLanguageModelV4({
  doStream: ({ prompt }) => ({ stream: ReadableStream.from(generate(prompt)) }),
});

/** A copy of each chat's last response, to resume from. */
const copies = new Map();

await serveRoute(async (body, response, url) => {
  if (!body) {
    const id = url.split('/').at(-2);
    const [replay, kept] = copies.get(id).tee();
    copies.set(id, kept);
    response.writeHead(200, UI_MESSAGE_STREAM_HEADERS);
    for await (const text of replay) response.write(text);
    return response.end();
  }
  const messages = await validateUIMessages({ messages: body.messages, tools });
  streamText({
    model,
    tools,
    messages: await convertToModelMessages(messages, { tools }),
    stopWhen: stepCountIs(5),
    onError: ({ error }) => log.errors.push(error.message),
  }).pipeUIMessageStreamToResponse(response, {
    originalMessages: messages,
    generateMessageId: generateId,
    sendSources: true,
    messageMetadata: ({ part }) => (part.type === 'finish' ? { totalUsage: part.totalUsage } : undefined),
    consumeSseStream: ({ stream }) => void copies.set(body.id, stream),
  });
});
