import { html, nothing } from 'lit';
import { ShieldCheck } from 'lucide';
import { tickingNow } from '../../controllers/clock.js';
import { onDemand } from '../../controllers/on-demand.js';
import { commonStrings } from '../../i18n/en/common.js';
import { toolStrings } from '../../i18n/en/tool.js';
import { formatCost, formatDuration, formatPercent, formatTokens } from '../../i18n/format.js';
import type { Json } from '../../model/json.js';
import { isUnderway, type FileInfo, type ToolCall } from '../../model/parts.js';
import type { Decision } from '../../model/requests.js';
import { exitCodeOf } from '../../model/selectors/runs.js';
import { durationOf } from '../../model/selectors/stats.js';
import { openKey } from '../../model/selectors/structure.js';
import { toolKind } from '../../model/selectors/tools.js';
import { icon } from '../../theme/icon.js';
import { rowStyles } from '../../theme/row.styles.js';
import { disclosure } from '../base/disclosure.js';
import { live } from '../base/live.js';
import { View } from '../base/view.js';
import { countLines } from '../log-view/count-lines.js';
import { taskLink } from '../task-panel/task-link.js';
import { renderBody } from './body.js';
import { looks, stateOf, type CallState } from './call-state.js';
import { Choices } from './choices.js';
import { cleanCall, inputOf, keyArgument, outputText } from './read-call.js';
import type { AgentSkillCard } from './skill-card.js';
import { styles } from './skill-card.styles.js';

const SUMMARY_LENGTH = 300;

const pictures = onDemand(() => import('./thumbnails.js'));

const joined = (pieces: readonly unknown[]): string => pieces.filter(Boolean).join(' · ');

/** Repeats `compute` only when one of its dependencies has changed. */
function lastResult<Result>(): (dependencies: unknown[], compute: () => Result) => Result {
  let last: { dependencies: unknown[]; result: Result } | undefined;
  return (dependencies, compute) => {
    if (!last?.dependencies.every((value, index) => value === dependencies[index]))
      last = { dependencies, result: compute() };
    return last.result;
  };
}

export default class SkillCardView extends View<AgentSkillCard> {
  static override styles = [rowStyles, styles];

  readonly #ownChoices = new Choices();
  readonly #input = lastResult<Json | undefined>();
  readonly #lines = lastResult<number>();

  get #choices(): Choices {
    const { ref, sessionState } = this.host;
    return ref && sessionState ? new Choices(sessionState.memory, openKey(ref)) : this.#ownChoices;
  }

  /** How much came back. A change's result is only an acknowledgement, so it is not counted. */
  #size(call: ToolCall): string | undefined {
    const strings = this.host.localize(toolStrings);
    const kind = toolKind(call);
    if (call.matches !== undefined) return (kind === 'glob' ? strings.reads : strings.toolMatches)(call.matches);
    const counts = !isUnderway(call.status) && kind !== 'edit' && kind !== 'write' && kind !== 'question';
    const lines =
      call.outputLines ?? (counts && this.#lines([call.output], () => countLines(outputText(call.output) ?? '')));
    return lines ? strings.lines(lines) : undefined;
  }

  #time(call: ToolCall, state: CallState): unknown {
    const { locale } = this.host;
    const { startedAt } = call;
    if (state === 'running' && startedAt) return live(() => formatDuration(tickingNow() - startedAt, locale, true));
    const duration = state === 'denied' ? undefined : durationOf(call);
    return duration === undefined ? nothing : formatDuration(duration, locale);
  }

  #outcome(call: ToolCall, state: CallState, decision: Decision | undefined) {
    const strings = this.host.localize(toolStrings);
    const { label, tone } = looks[state];
    const exit = state === 'error' && call.exitCode ? strings.exitCode(call.exitCode) : undefined;
    const unseen = tone === 'quiet' || tone === 'running' || exit;
    const allowed = decision === 'always' ? strings.toolAllowedAlways : decision === 'allow' && strings.toolAllowed;
    return html`<span class=${unseen ? 'visually-hidden' : 'state'}>${strings[label]}</span>
      ${exit ? html`<span class="state">${exit}</span>` : nothing}
      ${allowed ? html`<span class="decision" title=${allowed}>${icon(ShieldCheck)}<span>${allowed}</span></span>` : nothing}`;
  }

  #progress(name: string, percent: number | undefined) {
    if (percent === undefined) return nothing;
    return html`<progress part="progress" max="100" value=${percent} aria-label=${name}></progress>`;
  }

  /** The files of the result, else the images that the backend lists for the call. */
  #files(call: ToolCall): readonly FileInfo[] {
    const { agent, sessionState, tool, ref } = this.host;
    const id = call.callId ?? (tool ? undefined : ref?.partId);
    if (call.files?.length || !agent || id === undefined || isUnderway(call.status)) return call.files ?? [];
    const listed = sessionState?.artifacts.values().filter(({ callId }) => callId === id);
    return (listed?.length && pictures()?.thumbnails(agent, listed)) || [];
  }

  render() {
    const { host } = this;
    const { call: given, locale } = host;
    host.setState('empty', !given);
    if (!given) return nothing;
    const call = cleanCall({ ...given, exitCode: exitCodeOf(given) });
    const strings = host.localize(toolStrings);
    const { state, decision } = stateOf(host, call, host.tool ? undefined : host.ref?.partId);
    const { shape, tone } = looks[state];
    for (const name of ['running', 'waiting', 'failed']) host.setState(name, tone === name);

    const input = this.#input([call.input, call.inputText, isUnderway(call.status)], () => inputOf(call));
    const name = call.label || call.name || strings.tool;
    const subject = call.title || keyArgument(input);
    const step = state === 'completed' ? undefined : call.step;
    const summary = joined([subject, step, call.detail].map((text) => text?.slice(0, SUMMARY_LENGTH)));
    const percent = call.percent === undefined || state === 'completed' ? undefined : Math.min(call.percent, 100);
    const figures = joined([
      this.#size(call),
      call.tokens && host.localize(commonStrings).tokens(formatTokens(call.tokens, locale)),
      call.cost && formatCost(call.cost, locale),
    ]);
    const header = html`${icon(shape, state === 'running' ? 'spin' : 'sign')}
      <span class="name truncate" dir="auto">${name}</span>
      <span class="summary truncate" dir="auto" title=${summary || nothing}>${summary}</span>
      ${this.#outcome(call, state, decision)}
      ${percent === undefined ? nothing : html`<span class="meta">${formatPercent(percent / 100, locale)}</span>`}
      <span class="meta time">${this.#time(call, state)}</span>
      ${figures ? html`<span class="meta figures">${figures}</span>` : nothing}`;

    const files = this.#files(call);
    const open = host.readerChoice ?? false;
    return html`<div class="head ${tone}">
        ${disclosure(open, (choice) => (host.readerChoice = choice), header)} ${taskLink(host, call)}
        ${this.#progress(name, isUnderway(call.status) ? percent : undefined)}
      </div>
      ${
        open
          ? html`<div part="body">
              ${renderBody({ host, call, input, state, strings, choices: this.#choices })}
              ${figures ? html`<div class="footer">${figures}</div>` : nothing}
            </div>`
          : nothing
      }
      ${
        files.length
          ? html`<div class="files">
              ${files.map((file) => html`<agent-attachment .file=${file}></agent-attachment>`)}
            </div>`
          : nothing
      }`;
  }
}
