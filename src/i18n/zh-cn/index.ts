import type { Strings } from '../strings.js';
import { adapter } from './adapter.js';
import { approval } from './approval.js';
import { chat } from './chat.js';
import { common } from './common.js';
import { composer } from './composer.js';
import { workspace } from './console.js';
import { figure } from './figure.js';
import { file } from './file.js';
import { markdown } from './markdown.js';
import { marker } from './marker.js';
import { message } from './message.js';
import { modal } from './modal.js';
import { notice } from './notice.js';
import { question } from './question.js';
import { run } from './run.js';
import { search } from './search.js';
import { session } from './session.js';
import { subagent } from './subagent.js';
import { task } from './task.js';
import { thinking } from './thinking.js';
import { todo } from './todo.js';
import { tool } from './tool.js';
import { trace } from './trace.js';
import { usage } from './usage.js';

export const zhCN: Strings = {
  ...adapter,
  ...approval,
  ...chat,
  ...common,
  ...composer,
  ...workspace,
  ...figure,
  ...file,
  ...markdown,
  ...marker,
  ...message,
  ...modal,
  ...notice,
  ...question,
  ...run,
  ...search,
  ...session,
  ...subagent,
  ...task,
  ...thinking,
  ...todo,
  ...tool,
  ...trace,
  ...usage,
};
