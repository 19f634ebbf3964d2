import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { adoptStyles } from '../base/adopt-styles.js';
import { live } from '../base/live.js';
import { answerActions, promptActions } from './actions.js';
import { avatarStyles, drawAvatar } from './avatar.js';
import { drawChips } from './chips.js';
import { styles } from './extras.styles.js';
import { isLatest, isOnShow, type Row } from './row.js';

export interface Extras {
  readonly avatar: unknown;
  readonly promptActions: unknown;
  readonly answerActions: unknown;
  /** What goes under a finished run's receipt. */
  readonly below: () => unknown;
}

/** The host is asked again only when the message changes, so its nodes keep their focus and state. */
function hostFooter({ agent, message }: Row): unknown {
  const { renderFooter } = agent.state.settings.get();
  const info = message.info.get();
  if (!renderFooter || info.role !== 'assistant') return nothing;
  const parts = message.parts.values();
  return guard([renderFooter, info, ...parts], () => {
    try {
      const content = renderFooter({ ...info, parts });
      return content ? html`<div part="host-footer">${content}</div>` : nothing;
    } catch (error) {
      reportError(error);
      return nothing;
    }
  });
}

function followUps(row: Row): unknown {
  const { suggestions } = row.message.info.get();
  const questions = Array.isArray(suggestions)
    ? suggestions.filter((text) => typeof text === 'string' && text.trim())
    : [];
  return questions.length && isLatest(row) && isOnShow(row)
    ? drawChips(row.host, 'followUpQuestions', questions as string[])
    : nothing;
}

/** All that a message may have besides its parts. Each piece follows the state by itself, and only where it is drawn. */
export function drawExtras(row: Row): Extras {
  const { host, agent } = row;
  const alone = !host.message;
  const awake = host.awake || alone;
  adoptStyles(host.renderRoot, [styles, avatarStyles]);
  host.setState('avatars', alone && !!agent.state.settings.get().avatars);
  return {
    avatar: host.hasGutter || alone ? live(() => drawAvatar(row)) : nothing,
    promptActions: live(() => promptActions(row, awake)),
    answerActions: live(() => answerActions(row, awake)),
    below: () => [hostFooter(row), live(() => followUps(row))],
  };
}
