import type { JsonObject } from '../../model/json.js';
import { AgentError } from '../../model/problem.js';
import { object, text } from '../shared/read.js';
import { redact } from '../shared/redact.js';

/** The user will paste this into a shell, so only a plain id goes into it. */
const pairingCommand = (requestId = ''): string =>
  /^\w[\w-]{0,99}$/.test(requestId) ? `openclaw devices approve ${requestId}` : 'openclaw devices list';

/** The `error` of a reply, as one that names its cause and the remedy. `secret` never shows in it. */
export function toError(error: JsonObject, secret?: string): Error {
  const details = object(error.details);
  const cause = text(details.code) ?? text(details.reason) ?? text(error.code) ?? '';
  const words = text(error.message) ?? 'The Gateway refused the request.';
  const said = redact(words, secret);
  // Older Gateways give no detail code, only their words.
  const matches = (pattern: RegExp): boolean => pattern.test(cause) || pattern.test(words);

  if (matches(/^(PAIRING_REQUIRED$|pairing required)/) || error.code === 'NOT_PAIRED') {
    return new AgentError('pairing', `On the Gateway's host, run: ${pairingCommand(text(details.requestId))}`);
  }
  if (matches(/^(CONTROL_UI_ORIGIN_NOT_ALLOWED$|origin not allowed)/)) {
    return new AgentError('cors', `Add "${location.origin}" to gateway.controlUi.allowedOrigins.`);
  }
  if (matches(/^(PROTOCOL_MISMATCH$|protocol mismatch)/)) {
    return new AgentError('configuration', `The chat speaks Gateway protocols 3 and 4. The Gateway says: ${said}`);
  }
  if (matches(/^(MISSING_SCOPE$|AUTH_SCOPE_MISMATCH$|missing scope)/)) return new AgentError('forbidden', said);
  if (matches(/^(AUTH_|DEVICE_|unauthorized)/)) return new AgentError('unauthorized', said);
  if (matches(/^((APPROVAL|QUESTION)_(NOT_FOUND|ALREADY_)|unknown (or expired )?approval id)/)) {
    return new AgentError('not-found', said);
  }
  return error.code === 'UNAVAILABLE' ? new AgentError('unreachable', said) : new Error(said);
}
