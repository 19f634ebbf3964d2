import { html, nothing, type CSSResult } from 'lit';
import { commonStrings } from '../../i18n/en/common.js';
import type { toolStrings } from '../../i18n/en/tool.js';
import type { Json } from '../../model/json.js';
import type { ToolCall } from '../../model/parts.js';
import { toolKind } from '../../model/selectors/tools.js';
import { adoptStyles } from '../base/adopt-styles.js';
import type { CallState } from './call-state.js';
import type { Choices } from './choices.js';
import { onDemand } from '../../controllers/on-demand.js';
import type { AgentSkillCard } from './skill-card.js';

export interface BodyContext {
  readonly host: AgentSkillCard;
  readonly call: ToolCall;
  /** The call's input, or as much of it as has arrived. */
  readonly input: Json | undefined;
  readonly state: CallState;
  readonly strings: typeof toolStrings;
  readonly choices: Choices;
}

interface BodyModule {
  readonly styles: readonly CSSResult[];
  readonly render: (context: BodyContext) => unknown;
}

const generic = onDemand<BodyModule>(() => import('./bodies/generic.js'));
const matches = onDemand<BodyModule>(() => import('./bodies/matches.js'));
const web = onDemand<BodyModule>(() => import('./bodies/web.js'));

const bodies = new Map<string | undefined, typeof generic>([
  ['terminal', onDemand(() => import('./bodies/terminal.js'))],
  ['read', onDemand(() => import('./bodies/read.js'))],
  ['write', onDemand(() => import('./bodies/write.js'))],
  ['edit', onDemand(() => import('./bodies/edit.js'))],
  ['glob', matches],
  ['grep', matches],
  ['fetch', web],
  ['search', web],
]);

function plainBody({ host, call, input, strings }: BodyContext) {
  const block = (label: string, value: Json | undefined) =>
    value == null
      ? nothing
      : html`<b>${label}</b>
          <pre
            class="fallback"
            tabindex="0"
            .textContent=${typeof value === 'string' ? value : JSON.stringify(value, null, 2)}
          ></pre>`;
  return html`<div class="padded">
    ${block(strings.toolInput, input)}${[call.diff, call.output, call.error].map((value) => block(strings.toolOutput, value))}
    <small>${host.localize(commonStrings).loadFailed}</small>
  </div>`;
}

function hostBody({ host, call, input }: BodyContext): unknown {
  try {
    return (host.hostBodies.get(call.name) ?? host.hostBodies.get(toolKind(call)))?.({ ...call, input });
  } catch (error) {
    return reportError(error);
  }
}

/** What an open card shows: the host's body for the call, else ours for its kind. */
export function renderBody(context: BodyContext): unknown {
  const custom = hostBody(context);
  if (custom !== undefined) return html`<div class="padded">${custom}</div>`;
  const module = (bodies.get(toolKind(context.call)) ?? generic)();
  if (module === undefined) return nothing;
  if (!module) return plainBody(context);
  adoptOnce(context.host, module);
  return module.render(context);
}

const adopted = new WeakMap<AgentSkillCard, BodyModule>();

function adoptOnce(host: AgentSkillCard, module: BodyModule): void {
  if (adopted.get(host) !== module) adoptStyles(host.renderRoot, module.styles);
  adopted.set(host, module);
}
