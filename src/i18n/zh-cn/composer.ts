import type { composerStrings } from '../en/composer.js';

export const composer: typeof composerStrings = {};
