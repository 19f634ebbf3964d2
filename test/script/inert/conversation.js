// Synthetic: a conversation that uses every event and record of src/model.

/**
 * `text(name)` fills a field of text, `address(index)` one that holds an address, `id(name)` an id, and
 * `word(usual)` a status or kind. `files` are the contents of artifacts, by name.
 */
export function conversation({ text, address, id = (name) => name, word = (usual) => usual, files = {} }) {
  const texts = (record, names) =>
    Object.fromEntries(names.split(' ').map((name) => [name, text(`${record}.${name}`)]));
  const diff = (record) =>
    `--- a/x\n+++ b/x\n@@ -1 +1 @@ ${text('hunk')}\n-${text('removed')}\n+${text(`${record}.diff`)}\n`;
  const file = (record, index) => ({ ...texts(record, 'name path'), mediaType: 'image/png', url: address(index) });
  const usage = { input: 10, output: 5, cost: 0.5 };
  const messageId = id('answer');
  const part = (part) => ({ type: 'part.update', messageId, part });
  const tool = (kind, input, output, more) =>
    part({
      type: 'tool',
      id: id(kind),
      name: kind,
      kind: word(kind),
      status: word('completed'),
      input,
      output,
      ...more,
    });
  const asks = (type, more) => ({
    type: word(type),
    ...texts('question', 'text header description placeholder'),
    ...more,
  });
  const options = [{ id: text('option.id'), ...texts('option', 'label description') }, { label: text('option.label') }];
  const form = {
    ...texts('form', 'title description submitLabel'),
    questions: [asks('single', { options }), asks('text')],
  };
  const offer = (record) => [texts(record, 'id'), { id: id(record), ...texts(record, 'label description') }];
  const prompt = (messageId, parts) => ({ type: 'message.update', messageId, role: 'user', parts });
  const results = [0, 1, 2].map((index) => ({ ...texts('result', 'title snippet'), url: address(index) }));

  const catalog = {
    type: 'catalog',
    models: [
      { id: id('model'), ...texts('model', 'label provider'), defaultThinkingLevel: text('level') },
      texts('model', 'id'),
    ],
    defaultModel: id('model'),
    thinkingLevels: [text('level'), word('low')],
    agents: offer('agent'),
    commands: offer('command'),
  };
  const events = [
    { type: 'session.update', sessionId: id('other'), updatedAt: 1, ...texts('other', 'title preview') },
    {
      type: 'session.update',
      ...texts('session', 'title thinkingLevel'),
      agent: id('agent'),
      shared: texts('session', 'shared'),
      changes: [{ path: text('change.path'), diff: diff('change'), status: word('modified') }],
    },
    prompt(id('prompt'), [
      { type: 'text', id: id('words'), text: text('prompt.text') },
      ...[0, 1, 2].map((index) => ({ type: 'file', id: `file${index}`, ...file('file', index) })),
      { type: 'file', id: 'other', ...texts('file', 'name mediaType url') },
    ]),
    { type: 'run.start', runId: id('run') },
    { type: 'reasoning.delta', messageId, partId: id('thought'), delta: text('reasoning.text') },
    { type: 'run.retry', attempt: 1, reason: text('retry.reason') },
    part({ type: 'retry', id: 'retry', status: word('failed'), attempt: 2 }),
    tool('terminal', texts('terminal', 'command description'), text('terminal.output'), { exitCode: 1 }),
    tool('read', texts('read', 'path'), text('read.output')),
    tool('glob', texts('glob', 'pattern'), text('glob.output')),
    tool('grep', texts('grep', 'pattern'), `${text('grep.path')}:1:${text('grep.output')}`),
    tool('edit', texts('edit', 'path'), '', { diff: diff('tool'), decision: word('allow') }),
    tool('write', texts('write', 'path content'), ''),
    tool('fetch', { url: address(1) }, text('fetch.output')),
    tool('search', texts('search', 'query'), results),
    tool('own', { [text('input.key')]: text('input.value') }, texts('tool', 'output'), {
      ...texts('tool', 'name label title error'),
      status: word('error'),
      callId: id('call'),
      files: [file('tool.file', 0), file('tool.file', 1)],
    }),
    { type: 'subagent.update', messageId, id: id('child'), ...texts('subagent', 'label role prompt path') },
    { type: 'text.set', sessionId: id('child'), messageId, partId: id('words'), text: text('child.text') },
    { type: 'subagent.update', messageId, id: id('child'), status: 'completed', result: text('subagent.result') },
    {
      type: 'subagent.update',
      messageId,
      id: id('twin'),
      status: word('failed'),
      ...texts('subagent', 'title nickname name error'),
    },
    { type: 'todos.update', todos: [{ id: id('todo'), content: text('todo.content'), status: word('pending') }] },
    part({
      type: 'question',
      id: 'question:old',
      ...form,
      outcome: word('answered'),
      answers: [[text('option.id')], [text('answers')]],
    }),
    part({ type: 'marker', id: id('marker'), kind: word('hook'), ...texts('marker', 'title detail') }),
    part({ type: 'data', id: id('data'), name: word(text('data.name')), data: texts('data', 'data') }),
    part({ type: word('data'), id: 'part', name: 'part', data: 1 }),
    {
      type: 'text.delta',
      messageId,
      partId: id('words'),
      delta: `${text('answer.text')}\n\n\`\`\`${text('fence')}\n${text('code')}\n\`\`\``,
    },
    ...[0, 1, 2].map((index) =>
      part({ type: 'source', id: `source${index}`, title: text('source.title'), url: address(index) }),
    ),
    { type: 'usage.update', usage, context: { used: 10, max: 100 } },
    { type: 'message.update', messageId, ...texts('message', 'model agent'), rating: word('good') },
    {
      type: 'task.update',
      id: id('task'),
      status: word('failed'),
      callId: id('call'),
      kind: word(text('task.kind')),
      ...texts('task', 'description summary'),
      phases: [{ title: text('phase.title'), status: word(text('phase.status')) }],
    },
    ...[0, 1].map((index) => ({
      type: 'artifact.update',
      id: id(`remote${index}`),
      ...file('artifact', index),
      tool: text('artifact.tool'),
    })),
    ...Object.entries(files).map(([name, content]) => ({
      type: 'artifact.update',
      id: name,
      name,
      url: `data:,${encodeURIComponent(content)}`,
    })),
    { type: 'run.end', status: 'failed', error: { message: text('error.message'), code: word('http') } },
    { type: 'message.update', messageId, suggestions: [text('suggestions')], outcome: word('failed') },
    { type: 'notice', id: id('notice'), level: word('warning'), message: text('notice.message') },
    { type: 'connection', status: word('failed'), problem: { message: text('connection.message') } },
  ];
  /** A second run, which ends on the user's turn. */
  const requests = [
    prompt('again', [{ type: 'text', id: 'text', text: 'Again' }]),
    { type: 'run.start', runId: 'again' },
    {
      type: 'tool.update',
      messageId: 'waits',
      partId: 'waits',
      name: 'deploy',
      status: 'running',
      percent: 5,
      ...texts('tool', 'step detail inputText'),
    },
    { type: 'subagent.update', messageId: 'waits', id: 'busy', activity: text('subagent.activity') },
    { type: 'question.request', id: id('form'), ...form },
    {
      type: 'approval.request',
      id: id('approval'),
      ...texts('approval', 'title tool command directory'),
      diff: diff('approval'),
      patterns: [text('approval.patterns')],
      always: [text('approval.always')],
    },
    { type: 'run.end', status: 'suspended' },
  ];
  return { catalog, events, requests };
}
