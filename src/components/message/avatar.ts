import { css, html, nothing } from 'lit';
import { Bot, User } from 'lucide';
import { drawnParts, neighbours } from '../../model/selectors/structure.js';
import { icon } from '../../theme/icon.js';
import { color, font, space, tint, token } from '../../theme/tokens.js';
import { avatarSize } from './gutter.js';
import type { Row } from './row.js';
import { slottedAvatar } from './slotted-avatar.js';

export const avatarStyles = css`
  [part='avatar'] {
    display: grid;
    position: absolute;
    inset-block-start: max(0px, ${space(5.5)} - ${avatarSize} / 2);
    inset-inline-start: 0;
    place-items: center;
    inline-size: ${avatarSize};
    block-size: ${avatarSize};
    overflow: hidden;
    border-radius: ${token('avatar-radius', '50%')};
    background: ${tint(color.accent, 14)};
    color: ${color.accentText};
    font-size: calc(${avatarSize} / 2);
  }
  :host(:state(user)) [part='avatar'] {
    /* Level with the bubble's first line. */
    inset-block-start: max(0px, ${space(5.25)} + ${font.size} * 0.8 - ${avatarSize} / 2);
    inset-inline: auto 0;
    background: ${color.hover};
    color: ${color.muted};
  }
  [part='avatar'] > img {
    position: absolute;
    inline-size: 100%;
    block-size: 100%;
    object-fit: cover;
  }
  /* With no fallback: unless the host names a picture, this is invalid, and the icon shows through. */
  [part='avatar']::after {
    position: absolute;
    inset: 0;
    background: var(--agent-avatar-agent) center / cover ${color.background};
    content: '';
  }
  :host(:state(user)) [part='avatar']::after {
    background: var(--agent-avatar-user) center / cover ${color.background};
  }
`;

/** Some backends make a message of each step, and only the first gets an avatar. */
function continuesAnswer({ session, message }: Row): boolean {
  for (const earlier of neighbours(session, message, -1)) {
    const { role, outcome } = earlier.info.get();
    if (outcome) return false;
    if (drawnParts(earlier).length) return role === 'assistant';
  }
  return false;
}

export function drawAvatar(row: Row): unknown {
  const isUser = row.message.info.get().role === 'user';
  if (!drawnParts(row.message).length || (!isUser && continuesAnswer(row))) return nothing;
  const own = slottedAvatar(row.host, isUser ? 'avatar-user' : 'avatar-agent');
  return html`<span part="avatar">${own ?? icon(isUser ? User : Bot)}</span>`;
}
