import { checkExport, ShapeError } from '../../src/model/exported-shape.js';
import { exportOf } from '../../src/model/exported.js';

/** The fields that an export leaves out. A list stands for its items, and `!` marks what must be there. */
const question = { text: 'string!', header: 'string', description: 'string', options: [{ label: 'string!' }] };
const offer = { id: 'string!', label: 'string', description: 'string' };
const problem = { message: 'string!', code: 'string', status: 'number' };
const shape = {
  requests: [
    {
      ...{ id: 'string!', callId: 'string', expiresAt: 'number', title: 'string', description: 'string' },
      ...{ tool: 'string', command: 'string', directory: 'string', diff: 'string' },
      ...{ patterns: ['string!'], always: ['string!'], questions: [question] },
    },
  ],
  catalog: {
    models: [{ ...offer, provider: 'string', contextWindow: 'number', thinkingLevels: ['string!'] }],
    ...{ defaultModel: 'string', agents: [offer], commands: [offer], thinkingLevels: ['string!'] },
  },
  sessions: [
    {
      ...{ id: 'string!', preview: 'string', todoProgress: { completed: 'number!', total: 'number!' } },
      ...{ notices: [problem], run: { id: 'string', status: 'string!' }, suggestions: ['string!'] },
    },
  ],
};

function wrongIn(value, expected, path) {
  if (value === undefined) return typeof expected === 'string' && expected.endsWith('!') ? path : undefined;
  if (typeof expected === 'string') return expected.startsWith(typeof value) ? undefined : path;
  if (!value || typeof value !== 'object' || Array.isArray(value) !== Array.isArray(expected)) return path;
  const inner = Array.isArray(expected)
    ? value.map((item) => wrongIn(item, expected[0], path))
    : Object.keys(expected).map((key) => wrongIn(value[key], expected[key], `${path}.${key}`));
  return inner.find(Boolean);
}

/** The path of a field in the state that is not of its declared type, if there is one. */
export function checkState(state) {
  const sessions = state.sessions.values();
  try {
    for (const session of sessions) if (!session.parent.get()) checkExport(exportOf(session));
  } catch (error) {
    return error instanceof ShapeError ? error.message : String(error);
  }
  const rest = {
    requests: state.requests.values().map(({ request }) => request),
    catalog: state.catalog.get(),
    sessions: sessions.map(({ id, info, notices, run, messages }) => ({
      ...info.get(),
      id,
      notices: notices.values(),
      run: run.get(),
      suggestions: messages.last?.info.get().suggestions,
    })),
  };
  return wrongIn(rest, shape, 'state');
}
