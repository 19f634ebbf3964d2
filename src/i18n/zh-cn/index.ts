import type { Strings } from '../strings.js';
import { approval } from './approval.js';
import { chat } from './chat.js';
import { common } from './common.js';
import { figure } from './figure.js';
import { markdown } from './markdown.js';
import { marker } from './marker.js';
import { notice } from './notice.js';
import { question } from './question.js';
import { run } from './run.js';
import { search } from './search.js';
import { subagent } from './subagent.js';
import { thinking } from './thinking.js';
import { todo } from './todo.js';
import { tool } from './tool.js';
import { usage } from './usage.js';

export const zhCN: Strings = {
  ...approval,
  ...chat,
  ...common,
  ...figure,
  ...markdown,
  ...marker,
  ...notice,
  ...question,
  ...run,
  ...search,
  ...subagent,
  ...thinking,
  ...todo,
  ...tool,
  ...usage,
};
