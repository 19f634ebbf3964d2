import { commonStrings } from '../i18n/en/common.js';
import { markerStrings } from '../i18n/en/marker.js';
import { modalStrings } from '../i18n/en/modal.js';
import { runStrings } from '../i18n/en/run.js';
import { sessionStrings } from '../i18n/en/session.js';
import { subagentStrings } from '../i18n/en/subagent.js';
import { taskStrings } from '../i18n/en/task.js';
import { thinkingStrings } from '../i18n/en/thinking.js';
import { todoStrings } from '../i18n/en/todo.js';
import { toolStrings } from '../i18n/en/tool.js';
import { formatCost, formatExact } from '../i18n/format.js';
import { translate } from '../i18n/languages.js';
import type { ExportedSession } from '../model/exported.js';
import type { Json } from '../model/json.js';
import type { FileInfo, Part, SubagentPart, ToolPart } from '../model/parts.js';
import type { TranscriptMessage } from '../model/records.js';
import { subagentTitle } from '../model/selectors/subagents.js';
import { totalTokens } from '../model/usage.js';
import { fenced, literal, prefixLines, safeMarkdown } from './safe-markdown.js';

const english = {
  ...commonStrings,
  ...markerStrings,
  ...modalStrings,
  ...runStrings,
  ...sessionStrings,
  ...subagentStrings,
  ...taskStrings,
  ...thinkingStrings,
  ...todoStrings,
  ...toolStrings,
};

type Piece = string | false | 0 | undefined;

const blocks = (...pieces: Piece[]): string => pieces.filter(Boolean).join('\n\n');
const line = (...pieces: Piece[]): string => literal(pieces.filter(Boolean).join(' · '));
const quoted = (...pieces: Piece[]): string => prefixLines(blocks(...pieces), '> ');
const section = (heading: string, items: readonly string[] = []): Piece =>
  items.length && blocks(`## ${heading}`, items.map((item) => `- ${item}`).join('\n'));
const fileName = ({ path, name }: FileInfo): Piece => path ?? name;

class Writer {
  readonly #strings: typeof english;

  constructor(private readonly lang: string) {
    this.#strings = translate(english, lang);
  }

  /** The word for a status or a kind, such as `toolCompleted`, else the backend's own. */
  #word(family: string, value: string): string {
    const word = this.#strings[(family + value.replace(/^./, (first) => first.toUpperCase())) as keyof typeof english];
    return typeof word === 'string' ? word : value;
  }

  #data(label: string, value: Json | undefined): Piece {
    if (value == null || value === '') return undefined;
    const body = typeof value === 'string' ? fenced(value) : fenced(JSON.stringify(value, undefined, 2), 'json');
    return blocks(line(label), body);
  }

  #tool(call: ToolPart): string {
    const { tool, toolInput, toolOutput, toolError } = this.#strings;
    return blocks(
      `**${line(tool, call.label ?? call.name, call.title, this.#word('tool', call.status))}**`,
      this.#data(toolInput, call.input ?? call.inputText),
      this.#data(toolOutput, call.output),
      call.diff && fenced(call.diff, 'diff'),
      this.#data(toolError, call.error),
    );
  }

  #subagent(card: SubagentPart, { children }: ExportedSession): string {
    const messages = children.find(({ id }) => id === card.id);
    const heading = line(this.#strings.taskTypeAgent, subagentTitle(card), this.#word('subagent', card.status));
    const transcript = messages && this.#messages(messages, '###');
    const told = transcript || blocks(...[card.prompt, card.result].map((text) => text && safeMarkdown(text)));
    return quoted(`**${heading}**`, told, this.#data(this.#strings.toolError, card.error));
  }

  #part(part: Part, session: ExportedSession): Piece {
    const strings = this.#strings;
    switch (part.type) {
      case 'text':
        return safeMarkdown(part.text);
      case 'reasoning':
        return part.text && quoted(`**${line(strings.thought)}**`, safeMarkdown(part.text));
      case 'tool':
        return this.#tool(part);
      case 'subagent':
        return this.#subagent(part, session);
      case 'question':
        return blocks(
          ...part.questions.map(({ text, options }, index) => {
            const labels = part.answers?.[index]?.map((id) => options?.find((option) => option.id === id)?.label ?? id);
            return quoted(`**${line(text)}**`, line(...(labels ?? [])));
          }),
        );
      case 'file':
        return `*${line(strings.file, fileName(part))}*`;
      case 'source':
        return `*${line(strings.sources, part.title, part.url)}*`;
      case 'marker':
        return blocks(`*${line(this.#word('marker', part.kind), part.title)}*`, part.detail && fenced(part.detail));
      case 'data':
        return this.#data(part.name, part.data);
      default:
        return undefined;
    }
  }

  #message(message: TranscriptMessage, session: ExportedSession): string {
    const { parts, outcome, error } = message;
    const ending = outcome && outcome !== 'completed' && this.#word('run', outcome);
    return blocks(
      ...parts.map((part) => !part.hidden && this.#part(part, session)),
      (ending || error) && `*${line(ending, error?.message || (!ending && this.#strings.runFailed))}*`,
    );
  }

  #messages(session: ExportedSession, level: string): string {
    const { exportUser, exportAssistant } = this.#strings;
    const shown = session.messages.filter(({ hidden }) => !hidden);
    return blocks(
      ...shown.flatMap((message, index) => [
        // Some backends make a message of each step of an answer.
        (message.role === 'user' || shown[index - 1]?.role !== message.role) &&
          `${level} ${line(message.role === 'user' ? exportUser : exportAssistant)}`,
        this.#message(message, session),
      ]),
    );
  }

  document(session: ExportedSession): string {
    const [strings, { lang }, { info, usage, messages }] = [this.#strings, this, session];
    const tokens = totalTokens(usage);
    const began = messages[0]?.createdAt ?? info.createdAt;
    return blocks(
      `# ${line(info.title ?? strings.sessionUntitled)}`,
      line(
        began && new Date(began).toLocaleString(lang, { dateStyle: 'medium', timeStyle: 'short' }),
        info.model,
        tokens && strings.tokens(formatExact(tokens, lang)),
        usage?.cost && formatCost(usage.cost, lang),
      ),
      session.partial && `*${line(strings.exportPartial)}*`,
      this.#messages(session, '##'),
      section(
        strings.plan,
        session.todos.map(({ content, status }) => `[${status === 'completed' ? 'x' : ' '}] ${line(content)}`),
      ),
      section(
        strings.taskPane,
        session.tasks?.map((task) => line(task.description, this.#word('task', task.status), task.summary)),
      ),
      section(
        strings.exportFiles,
        session.artifacts?.map((artifact) => line(fileName(artifact) ?? artifact.id)),
      ),
    );
  }
}

export const toMarkdown = (session: ExportedSession, lang: string): string => `${new Writer(lang).document(session)}\n`;
