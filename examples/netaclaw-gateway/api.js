import { json } from 'node:stream/consumers';
import { agents } from './agent.js';

const MAX_BODY_BYTES = 4096;

async function readTitle(request) {
  if (!(request.headers['content-length'] <= MAX_BODY_BYTES)) throw new Error(`Send at most ${MAX_BODY_BYTES} bytes.`);
  const title = (await json(request))?.title;
  if (typeof title !== 'string' || !title.trim()) throw new Error('"title" must be text.');
  return title;
}

/** The routes under /api. Resolves to a status and a body. */
export async function answerApi(request, sessions, { thinkingLevels }) {
  const [, , collection, id] = request.url.split('/');
  const route = `${request.method} ${collection}${id ? '/:id' : ''}`;
  const session = sessions.get(id);
  if (collection === 'sessions' && id && !session)
    return [404, { code: 'session_not_found', message: 'No such session.' }];
  switch (route) {
    case 'GET catalog':
      return [
        200,
        {
          agents: agents.map(({ id, label }) => ({ id, label })),
          thinking: { supported: thinkingLevels.length > 0, levels: thinkingLevels },
        },
      ];
    case 'GET sessions':
      return [200, [...sessions.values()].map((each) => each.describe())];
    case 'GET sessions/:id':
      return [200, { ...session.describe(), messages: session.rows }];
    case 'PATCH sessions/:id':
      session.title = await readTitle(request);
      return [200, session.describe()];
    case 'DELETE sessions/:id':
      session.deleted = true;
      session.run?.abort();
      sessions.delete(id);
      return [200, {}];
    default:
      return [404, { message: 'No such route.' }];
  }
}
