import { html, nothing } from 'lit';
import { approvalStrings } from '../../i18n/en/approval.js';
import type { ToolCall } from '../../model/parts.js';
import type { Approval } from '../../model/requests.js';
import type { AgentElement } from '../base/agent-element.js';
import { visibleText } from '../base/visible-text.js';
import { onDemand } from '../../controllers/on-demand.js';

/** Laying out a longer diff as plain text would freeze the page, so it waits for the diff view. */
const INTERIM_LENGTH = 20_000;

const diffView = onDemand(() => import('../diff-view/define.js'));

// prettier-ignore
const exact = (text: string) => html`<pre part="command" dir="ltr">${visibleText(text)}</pre>`;

function exactDiff(diff: string) {
  const view = diffView();
  if (view) return html`<agent-diff-view part="command" exact .patch=${diff}></agent-diff-view>`;
  return view === null || diff.length <= INTERIM_LENGTH ? exact(diff) : nothing;
}

function fact(label: string, values: readonly string[]) {
  if (!values.length) return nothing;
  return html`<p class="fact">
    ${label} ${values.map((value) => html`<code dir="ltr">${visibleText(value)}</code> `)}
  </p>`;
}

/** A value that should have been text, such as a command as a list of arguments, shows as JSON. */
const asText = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value, null, 2));

const asList = (value: unknown): string[] => (value == null ? [] : [value].flat().map(asText));

/** What a request would do: its command or diff, else the input of its tool call, and its scope. */
export function subjectOf(request: Approval, call: ToolCall | undefined) {
  const diff = request.diff ?? call?.diff;
  const command = asText(request.command ?? (diff ? '' : (call?.input ?? '')));
  return {
    command: command === '{}' ? '' : command,
    diff: diff && asText(diff),
    directory: asList(request.directory),
    patterns: asList(request.patterns).filter((pattern) => pattern !== command),
    always: asList(request.always),
  };
}

export function requestDetails(host: AgentElement, request: Approval, call: ToolCall | undefined) {
  const strings = host.localize(approvalStrings);
  const { command, diff, directory, patterns, always } = subjectOf(request, call);
  return [
    command ? exact(command) : nothing,
    diff ? exactDiff(diff) : nothing,
    fact(strings.inFolder, directory),
    fact(strings.appliesTo, patterns),
    fact(strings.alwaysCovers, always),
  ];
}
