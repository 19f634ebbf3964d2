import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { ArrowDown, ArrowUp, Ellipsis, LoaderCircle, Workflow, type IconNode } from 'lucide';
import { runStrings } from '../../i18n/en/run.js';
import { subagentStrings } from '../../i18n/en/subagent.js';
import { traceStrings } from '../../i18n/en/trace.js';
import { formatExact } from '../../i18n/format.js';
import { createId } from '../../model/id.js';
import { isUnderway } from '../../model/parts.js';
import { graphKey, graphsAfter, shownSteps, turnFrom } from '../../model/selectors/graph.js';
import { runMessages } from '../../model/selectors/runs.js';
import {
  childOf,
  isFailure,
  isPrompt,
  steadyParts,
  stepsIn,
  stepStatus,
  type StepRef,
} from '../../model/selectors/steps.js';
import { openKey } from '../../model/selectors/structure.js';
import type { MessageState, SessionState } from '../../model/state.js';
import { icon } from '../../theme/icon.js';
import { rowStyles } from '../../theme/row.styles.js';
import { disclosure } from '../base/disclosure.js';
import { live } from '../base/live.js';
import { View } from '../base/view.js';
import '../skill-card/define.js';
import '../subagent-card/define.js';
import { jumpTo, loadBranch } from '../trace/navigation.js';
import type { AgentExecutionGraph } from './execution-graph.js';
import { styles } from './execution-graph.styles.js';

/** Steps are drawn this many at a time. Those that are not yet drawn stay in their messages. */
const PAGE = 20;
const BRANCH_PAGE = 5;

const action = (shape: IconNode, label: string, act: (event: Event) => unknown) =>
  html`<button type="button" class="row action" @click=${act}>
    ${icon(shape)}<span class="truncate">${label}</span>
  </button>`;

export default class ExecutionGraphView extends View<AgentExecutionGraph> {
  static override styles = [rowStyles, styles];

  readonly #id = createId('graph');
  #mountedAfter?: MessageState;

  #branch(session: SessionState, { step }: StepRef): unknown {
    const child = childOf(session, step);
    // The card's own transcript shows the same calls.
    if (!child || session.memory.get(`pane:${step.id}`) === 'transcript') return nothing;
    loadBranch(this.host, session, step);
    const steps = child.messages.values().flatMap(stepsIn);
    const key = `branch:${child.id}`;
    const shown = Number(session.memory.get(key) ?? BRANCH_PAGE);
    return steps.length ? this.#rail(child, steps, shown, (count) => session.memory.set(key, count)) : nothing;
  }

  #step(session: SessionState, ref: StepRef) {
    const { message, partId, step } = ref;
    const status = stepStatus(step);
    const card =
      step.type === 'tool'
        ? html`<agent-skill-card .sessionId=${session.id} .message=${message} .partId=${partId}></agent-skill-card>`
        : html`<agent-subagent-card .sessionId=${session.id} .subagentId=${partId}></agent-subagent-card>
            ${live(() => this.#branch(session, ref))}`;
    return html`<li part="step" class=${isFailure(status) ? 'failed' : isUnderway(status) ? 'underway' : ''}>
      ${card}
    </li>`;
  }

  #rail(session: SessionState, steps: readonly StepRef[], shown: number, show: (count: number) => void) {
    const left = steps.length - shown;
    const more = (event: Event): void => {
      // With the last page the button goes.
      if (left <= PAGE)
        ((event.currentTarget as Element).previousElementSibling as HTMLElement).focus({ preventScroll: true });
      show(shown + PAGE);
    };
    const label = this.host.localize(traceStrings).graphMore(formatExact(left, this.host.locale));
    return html`<div class="rail">
      <ol tabindex="-1">
        ${repeat(steps.slice(0, shown), openKey, (ref) => this.#step(session, ref))}
      </ol>
      ${left > 0 ? action(Ellipsis, label, more) : nothing}
    </div>`;
  }

  #summary(steps: readonly StepRef[]) {
    const { host } = this;
    const strings = { ...host.localize(runStrings), ...host.localize(traceStrings) };
    const statuses = steps.map(({ step }) => stepStatus(step));
    const tools = steps.filter(({ step }) => step.type === 'tool').length;
    const [underway, failed] = [statuses.filter(isUnderway).length, statuses.filter(isFailure).length];
    const [done, total] = [steps.length - underway, steps.length].map((count) => formatExact(count, host.locale));
    const counts = [
      underway && strings.graphProgress(done!, total!),
      tools && strings.tools(tools),
      tools < steps.length && host.localize(subagentStrings).subagents(steps.length - tools),
    ];
    return html`${underway ? icon(LoaderCircle, 'spin') : icon(Workflow)}
      <span class="name">${strings.graphTitle}</span>
      <span class="counts truncate">${counts.filter(Boolean).join(' · ')}</span>
      ${failed ? html`<span class="meta failures">${strings.failures(failed)}</span>` : nothing}`;
  }

  #body(session: SessionState, messages: readonly MessageState[], rail: unknown) {
    const { host } = this;
    const strings = host.localize(traceStrings);
    const trigger = messages.find(isPrompt);
    const reply = messages.findLast(
      (message) => message.info.get().role === 'assistant' && steadyParts(message).some(({ type }) => type === 'text'),
    );
    return html`<div part="body">
      ${trigger ? action(ArrowUp, strings.graphTrigger, () => jumpTo(host, session, trigger)) : nothing} ${rail}
      ${reply ? action(ArrowDown, strings.graphReply, () => jumpTo(host, session, reply)) : nothing}
    </div>`;
  }

  #messages(session: SessionState): MessageState[] {
    const { message } = this.host;
    if (!message) return runMessages(session, session.messages.last);
    return isPrompt(message) ? turnFrom(session, message) : [];
  }

  render() {
    const { host } = this;
    const session = host.sessionState;
    const messages = session ? this.#messages(session) : [];
    const steps = messages.flatMap(stepsIn);
    host.setState('empty', !steps.length);
    if (!session || !steps.length) return nothing;
    const shown = shownSteps(session, messages[0]!);
    const show = (count: number): void => session.memory.set(graphKey(messages[0]!), count);
    return html`${disclosure(shown > 0, (open) => show(open ? PAGE : 0), this.#summary(steps))}
    ${shown ? this.#body(session, messages, this.#rail(session, steps, shown, show)) : nothing}`;
  }

  #mountAfter(prompt: MessageState | undefined): void {
    if (prompt === this.#mountedAfter) return;
    if (this.#mountedAfter) graphsAfter(this.#mountedAfter).delete(this.#id);
    if ((this.#mountedAfter = prompt)) graphsAfter(prompt).set(this.#id, true);
  }

  override updated(): void {
    this.#mountAfter(this.host.isConnected ? this.host.message : undefined);
  }

  override disconnected(): void {
    this.#mountAfter(undefined);
  }
}
