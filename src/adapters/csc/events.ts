import { isObject, type JsonObject } from '../../model/json.js';
import { isActive } from '../../model/records.js';
import type { SessionState } from '../../model/state.js';
import { translateActivity } from '../opencode/activity.js';
import { translateEvent } from '../opencode/events.js';
import { number, object, required, text } from '../shared/read.js';
import { appendInput, noteStray, updatePart, updateProgress } from './content.js';
import { toAttachmentMarker, toHookMarker } from './markers.js';
import { settleRequest, toPermission } from './requests.js';
import { reportDuration, reportError, reportResult } from './runs.js';
import { adoptChild, updateTask } from './tasks.js';
import type { CscTranslator } from './translator.js';

/** An event as opencode would wrap it. csc names it on the SSE `event:` line, unless a gateway has wrapped it. */
export function toFrame(name: string | undefined, data: unknown): unknown {
  if (!isObject(data)) return data;
  const isWrapped = isObject(data.properties);
  const properties = isWrapped ? object(data.properties) : data;
  return {
    type: isWrapped || !name?.includes('.') ? (data.type ?? name) : name,
    properties: { ...properties, sessionID: properties.sessionID ?? properties.session_id },
  };
}

/** Says whether it has dealt with the event. What it leaves is as opencode has it. */
function translateDialect(translator: CscTranslator, session: SessionState, type: string, data: JsonObject): boolean {
  const info = object(data.info);
  switch (type) {
    case 'session.created':
    case 'session.updated':
    case 'session.ready': {
      const parent = translator.link.state.sessions.get(text(info.parentID));
      translator.session({ ...data, ...info, id: session.id });
      if (parent && type === 'session.created') adoptChild(translator, parent, session.id);
      break;
    }
    case 'session.deleted':
      // Only its process has ended. The transcript stays, and a prompt resumes it.
      if (isActive(session.run.get())) translator.end(session, 'failed', { message: 'The csc process has ended.' });
      else if (number(data.exit_code))
        translator.end(session, 'failed', { message: `csc exited with code ${number(data.exit_code)}.` });
      break;
    case 'session.status':
      // Words such as "compacting" come here too.
      return !isObject(data.status);
    case 'session.error':
      reportError(translator, session, object(data.error));
      break;
    case 'session.result':
      reportResult(translator, session, data);
      break;
    case 'session.metrics':
      reportDuration(translator, session, number(data.turnDuration));
      break;
    case 'session.warning':
    case 'session.info': {
      const message = text(data.message ?? data.content);
      if (message)
        translator.emit(session, { type: 'notice', level: type === 'session.info' ? 'info' : 'warning', message });
      break;
    }
    case 'session.hook_summary':
      translator.mark(session, toHookMarker(data));
      break;
    case 'message.attachment':
      translator.mark(session, toAttachmentMarker(data));
      break;
    case 'message.updated':
      if (info.role === 'user') translator.announced.add(required(info, 'id'));
      else noteStray(translator, session, info.id);
      return info.role === 'user';
    case 'message.part.updated':
      noteStray(translator, session, object(data.part).messageID);
      return updatePart(translator, session, object(data.part));
    case 'message.part.delta':
      noteStray(translator, session, data.messageID);
      translator.recovered(session);
      if (data.field !== 'input') return false;
      appendInput(translator, session, data);
      break;
    case 'tool.progress':
      updateProgress(translator, session, data);
      break;
    case 'task.started':
    case 'task.progress':
    case 'task.completed':
      if (type === 'task.started') translator.newestTask.set(session, data);
      updateTask(translator, session, data);
      break;
    case 'permission.asked':
      return translateActivity(translator, session, type, toPermission(data));
    case 'permission.replied':
    case 'question.replied':
    case 'question.rejected':
    case 'session.permission_replied':
    case 'session.question_replied':
      if (data.reply ?? data.answers) return translateActivity(translator, session, type, data);
      settleRequest(translator, session, type, data);
      break;
    case 'session.control_request':
    case 'session.message':
      // Raw copies of what other events tell.
      break;
    default:
      return translateActivity(translator, session, type, data);
  }
  return true;
}

/** Translates a frame from `toFrame`. Gives its session, if that is one of ours. */
export const translateCscEvent = (translator: CscTranslator, frame: unknown): SessionState | undefined =>
  translateEvent(translator, frame, (_, ...event) => translateDialect(translator, ...event));
