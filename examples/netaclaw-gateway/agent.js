import { TodoList, handleTodoCall, todoTool } from './helpers.js';
import { Recorder } from './recorder.js';
import { skills } from './skills.js';

const MAX_MODEL_CALLS = 20;
const tools = [todoTool, ...skills].map(({ name, description, parameters }) => ({ name, description, parameters }));

export const agents = [
  {
    id: 'planner',
    label: 'Planner',
    system: 'Plan work of several steps with the todo tool, and keep the list current.',
  },
  { id: 'quick', label: 'Quick', system: 'Answer briefly.', thinkLevel: 'off' },
];

async function runSkill({ id, name, input }, recorder, signal) {
  const skill = skills.find((each) => each.name === name);
  const report = recorder.skill({ id, name, label: skill?.label, input });
  try {
    if (!skill) throw new Error(`There is no tool named ${name}.`);
    const result = await skill.run(typeof input === 'string' ? JSON.parse(input) : input, report, signal);
    report({ status: 'done', percent: 100, result });
    return { content: JSON.stringify(result), isError: false };
  } catch ({ message }) {
    report({ status: 'error', result: message });
    return { content: message, isError: true };
  }
}

function runTodo({ id, name, input }, recorder, todos) {
  const result = handleTodoCall(todos, input);
  if (result.isError)
    recorder.skill({ id, name, input })({ status: 'error', result: JSON.parse(result.content).error });
  else recorder.todos(todos, result.content);
  return result;
}

async function converse({ session, agent, provider }, recorder) {
  const { transcript, run } = session;
  const todos = TodoList.fromHistory(session.rows);
  for (let count = 0; count < MAX_MODEL_CALLS; count++) {
    const { calls, usage, cutShort } = await provider.respond({
      transcript,
      tools,
      system: agent.system,
      levels: { session: session.thinkLevel, agent: agent.thinkLevel },
      signal: run.signal,
      onThinking: recorder.thinking,
      onText: recorder.text,
    });
    if (usage) recorder.count(usage, provider.model.contextWindow);
    if (cutShort) throw new Error(`The model stopped early: ${cutShort}.`);
    if (!calls.length) return;
    // Every call gets a result, even after a stop: providers refuse a transcript with one missing.
    const results = [];
    for (const call of calls) {
      const result =
        call.name === todoTool.name ? runTodo(call, recorder, todos) : await runSkill(call, recorder, run.signal);
      results.push({ id: call.id, ...result });
    }
    transcript.push(...provider.toResults(results));
  }
  throw new Error(`The model was still calling tools after ${MAX_MODEL_CALLS} turns.`);
}

/** Answers one prompt: asks the model, runs the tools that it calls, and asks again until it calls none. */
export async function runAgent(context, prompt) {
  const { session, provider, emit } = context;
  const recorder = new Recorder(session, emit);
  const { signal } = (session.run = new AbortController());
  session.add('user', { content: prompt });
  session.transcript.push({ role: 'user', content: prompt });
  const error = await converse(context, recorder).catch(provider.explain);
  session.run = undefined;
  recorder.end(signal.aborted ? { stopped: true } : { error });
}
