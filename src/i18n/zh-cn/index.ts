import type { Strings } from '../strings.js';
import { common } from './common.js';
import { markdown } from './markdown.js';

export const zhCN: Strings = { ...common, ...markdown };
