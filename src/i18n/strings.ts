import type { adapterStrings } from './en/adapter.js';
import type { approvalStrings } from './en/approval.js';
import type { chatStrings } from './en/chat.js';
import type { commonStrings } from './en/common.js';
import type { composerStrings } from './en/composer.js';
import type { consoleStrings } from './en/console.js';
import type { figureStrings } from './en/figure.js';
import type { fileStrings } from './en/file.js';
import type { markdownStrings } from './en/markdown.js';
import type { markerStrings } from './en/marker.js';
import type { messageStrings } from './en/message.js';
import type { modalStrings } from './en/modal.js';
import type { noticeStrings } from './en/notice.js';
import type { questionStrings } from './en/question.js';
import type { runStrings } from './en/run.js';
import type { searchStrings } from './en/search.js';
import type { sessionStrings } from './en/session.js';
import type { subagentStrings } from './en/subagent.js';
import type { taskStrings } from './en/task.js';
import type { thinkingStrings } from './en/thinking.js';
import type { todoStrings } from './en/todo.js';
import type { toolStrings } from './en/tool.js';
import type { traceStrings } from './en/trace.js';
import type { usageStrings } from './en/usage.js';

/** Every string that an element shows or speaks. English comes in sections, each loaded with the elements that use it. */
export type Strings = typeof adapterStrings &
  typeof approvalStrings &
  typeof chatStrings &
  typeof commonStrings &
  typeof composerStrings &
  typeof consoleStrings &
  typeof figureStrings &
  typeof fileStrings &
  typeof markdownStrings &
  typeof markerStrings &
  typeof messageStrings &
  typeof modalStrings &
  typeof noticeStrings &
  typeof questionStrings &
  typeof runStrings &
  typeof searchStrings &
  typeof sessionStrings &
  typeof subagentStrings &
  typeof taskStrings &
  typeof thinkingStrings &
  typeof todoStrings &
  typeof toolStrings &
  typeof traceStrings &
  typeof usageStrings;
