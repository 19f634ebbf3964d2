import { patch } from '../../model/json.js';

/** Every name that NetaClaw's description leaves open. The adapter guesses none anywhere else. */
const ASSUMED = {
  /** Socket.IO's path, under the endpoint. */
  path: '/socket.io',
  namespace: '/',
  /** The field of the handshake's `auth` that holds the token. */
  authField: 'token',
  /** The Socket.IO event that the server's frames arrive on. */
  serverEvent: 'message',

  skillStart: 'skill_start',
  skillProgress: 'skill_progress',
  skillEnd: 'skill_end',
  error: 'error',
  /** Where a frame's text may be, and an error's. The first that is there counts. */
  textFields: ['text', 'content'] as readonly string[],
  errorFields: ['message', 'error'] as readonly string[],

  chat: 'chat',
  contentField: 'content',
  sessionField: 'sessionId',
  agentField: 'agentId',
  levelField: 'thinkLevel',
  attachmentsField: 'attachments',

  /** Of a session in a list. */
  idField: 'id',
  titleField: 'title',

  // Nothing like these is described, so they are off until the host names them.
  stop: '',
  approvalRequest: '',
  approvalAnswer: '',
};

export type NetaclawNames = Readonly<typeof ASSUMED>;

export const namesFrom = (chosen: Partial<NetaclawNames> = {}): NetaclawNames => patch(ASSUMED, chosen);
