import type { MessageState } from '../../model/state.js';

/** Where a session remembers the edit of a prompt. */
export const editKey = ({ info }: MessageState): string => `edit:${info.get().id}`;
