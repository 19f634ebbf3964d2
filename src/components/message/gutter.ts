import { css } from 'lit';
import { token } from '../../theme/tokens.js';

/** A theme's size, else the one that the `avatars` setting brings. */
export const avatarSize = token('avatar-size', 'var(--avatar,0px)');

/** The room for an avatar beside a message. */
export const gutter = css`calc(${avatarSize} * 1.25)`;
