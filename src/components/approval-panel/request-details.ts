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

function fact(label: string, values: readonly string[] | undefined) {
  if (!values?.length) return nothing;
  return html`<p class="fact">
    ${label} ${values.map((value) => html`<code dir="ltr">${visibleText(value)}</code> `)}
  </p>`;
}

/** What a request would do, exactly: its command or diff, else the input of its tool call. */
export function requestDetails(host: AgentElement, request: Approval, call: ToolCall | undefined) {
  const strings = host.localize(approvalStrings);
  const diff = request.diff ?? call?.diff;
  const input = call?.input === undefined || diff ? undefined : JSON.stringify(call.input, null, 2);
  const command = request.command ?? (input === '{}' ? undefined : input);
  const patterns = request.patterns?.filter((pattern) => pattern !== request.command);
  return [
    command ? exact(command) : nothing,
    diff ? exactDiff(String(diff)) : nothing,
    fact(strings.inFolder, request.directory ? [request.directory] : undefined),
    fact(strings.appliesTo, patterns),
    fact(strings.alwaysCovers, request.always),
  ];
}
