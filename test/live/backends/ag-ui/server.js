import { randomUUID } from 'node:crypto';
import { EventSchemas, RunAgentInputSchema } from '@ag-ui/core/schemas';
import { EventEncoder } from '@ag-ui/encoder';
import { log, serveRoute } from '../../harness/route-server.js';

const encoder = new EventEncoder();
const say = (delta, more) => ({ type: 'TEXT_MESSAGE_CHUNK', messageId: randomUUID(), delta, ...more });
const call = (toolCallId, toolCallName, input) => ({
  type: 'TOOL_CALL_CHUNK',
  toolCallId,
  toolCallName,
  delta: JSON.stringify(input),
});
const schemaOf = (name, field) => ({ type: 'object', properties: { [name]: field }, required: [name] });

/** The scripted agent: it yields events, and returns the run's outcome. */
function* act({ messages, resume, state, tools }) {
  const { role, content } = messages.at(-1);
  if (resume) {
    const { approved, region } = Object.assign({}, ...resume.map(({ payload }) => payload));
    if (approved) log.ran.push(region);
    yield { type: 'TOOL_CALL_RESULT', messageId: randomUUID(), toolCallId: 'deploy', content: 'ok' };
    yield say(`Deployed ${state.plan.length} step to ${region}.`);
  } else if (role === 'tool') {
    yield say(`The theme is ${content}.`);
  } else if (Array.isArray(content)) {
    yield say(`Got ${content.map(({ type }) => type).join(' and ')}.`);
  } else if (content === 'Hang') {
    yield say('So far');
  } else if (content === 'Theme?') {
    yield call(randomUUID(), tools[0].name, {});
  } else {
    yield { type: 'STATE_SNAPSHOT', snapshot: { plan: [] } };
    yield { type: 'STATE_DELTA', delta: [{ op: 'add', path: '/plan/-', value: { content: 'Ship it' } }] };
    yield { type: 'SUBAGENT_STARTED', subagentRunId: 'check', name: 'Checker' };
    yield say('All clear.', { subagentRunId: 'check' });
    yield { type: 'SUBAGENT_FINISHED', subagentRunId: 'check' };
    yield call('deploy', 'bash', { command: 'make deploy' });
    const interrupts = [
      {
        id: 'may',
        reason: 'tool_call',
        toolCallId: 'deploy',
        responseSchema: schemaOf('approved', { type: 'boolean' }),
      },
      { id: 'where', reason: 'input_required', responseSchema: schemaOf('region', { enum: ['north', 'south'] }) },
    ];
    return { type: 'interrupt', interrupts };
  }
}

await serveRoute((body, response) => {
  const input = RunAgentInputSchema.parse(body);
  const { threadId, runId } = input;
  const hangs = input.messages.at(-1).content === 'Hang';
  function* run() {
    yield { type: 'RUN_STARTED', threadId, runId, input };
    const outcome = yield* act(input);
    if (!hangs) yield { type: 'RUN_FINISHED', threadId, runId, outcome };
  }
  response.writeHead(200, { 'content-type': encoder.getContentType() });
  for (const event of run()) response.write(encoder.encode(EventSchemas.parse(event)));
  if (!hangs) response.end();
});
