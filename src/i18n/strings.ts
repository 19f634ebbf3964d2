import type { approvalStrings } from './en/approval.js';
import type { chatStrings } from './en/chat.js';
import type { commonStrings } from './en/common.js';
import type { figureStrings } from './en/figure.js';
import type { markdownStrings } from './en/markdown.js';
import type { markerStrings } from './en/marker.js';
import type { noticeStrings } from './en/notice.js';
import type { questionStrings } from './en/question.js';
import type { runStrings } from './en/run.js';
import type { searchStrings } from './en/search.js';
import type { subagentStrings } from './en/subagent.js';
import type { thinkingStrings } from './en/thinking.js';
import type { todoStrings } from './en/todo.js';
import type { toolStrings } from './en/tool.js';
import type { usageStrings } from './en/usage.js';

/** Every string that an element shows or speaks. English comes in sections, each loaded with the elements that use it. */
export type Strings = typeof approvalStrings &
  typeof chatStrings &
  typeof commonStrings &
  typeof figureStrings &
  typeof markdownStrings &
  typeof markerStrings &
  typeof noticeStrings &
  typeof questionStrings &
  typeof runStrings &
  typeof searchStrings &
  typeof subagentStrings &
  typeof thinkingStrings &
  typeof todoStrings &
  typeof toolStrings &
  typeof usageStrings;
