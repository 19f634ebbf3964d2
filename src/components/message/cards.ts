import { css, html } from 'lit';
import type { DataPart, Part } from '../../model/parts.js';
import { coveredByGraph } from '../../model/selectors/graph.js';
import { isStep } from '../../model/selectors/steps.js';
import { foldQuietCalls } from '../../model/selectors/tools.js';
import type { MessageState, SessionState } from '../../model/state.js';
import { space } from '../../theme/tokens.js';
import { adoptStyles } from '../base/adopt-styles.js';
import type { AgentElement } from '../base/agent-element.js';
import { blockStyles } from './blocks.js';
import { partRenderers } from './part-renderers.js';

export { inBlocks } from './blocks.js';

const styles = css`
  .custom {
    margin: ${space(2)};
  }
  agent-thinking-block,
  agent-subagent-group,
  agent-question-form,
  agent-attachment,
  agent-sources {
    margin-block: ${space(1.5)};
  }
  :host(:state(user)) agent-attachment {
    margin-inline-start: auto;
  }
`;

function drawData(part: DataPart): unknown {
  const name = part.type === 'data' ? part.name : String(part.type);
  try {
    const render = partRenderers.get(name);
    if (render) return html`<div class="custom">${render(part)}</div>`;
  } catch (error) {
    reportError(error);
  }
  const marker = { kind: 'attachment', title: name, detail: JSON.stringify(part.data ?? part, null, 2) } as const;
  return html`<agent-marker .marker=${marker}></agent-marker>`;
}

/** `group` is the part and those of its type that follow it. */
function drawCard({ sessionId }: AgentElement, message: MessageState, part: Part, group: readonly Part[]): unknown {
  const { id } = part;
  switch (part.type) {
    case 'text':
      return undefined;
    case 'reasoning':
      return html`<agent-thinking-block
        .sessionId=${sessionId}
        .message=${message}
        .partId=${id}
      ></agent-thinking-block>`;
    case 'tool':
      return html`<agent-skill-card .sessionId=${sessionId} .message=${message} .partId=${id}></agent-skill-card>`;
    case 'retry':
      return html`<agent-retry-row .sessionId=${sessionId} .message=${message} .partId=${id}></agent-retry-row>`;
    case 'marker':
      return html`<agent-marker .sessionId=${sessionId} .message=${message} .partId=${id}></agent-marker>`;
    case 'question':
      return html`<agent-question-form .receipt=${part}></agent-question-form>`;
    case 'file':
      return html`<agent-attachment .file=${part}></agent-attachment>`;
    case 'subagent':
      return html`<agent-subagent-group
        .sessionId=${sessionId}
        .ids=${group.map((each) => each.id)}
      ></agent-subagent-group>`;
    case 'source':
      return html`<agent-sources .sources=${group.filter((each) => each.type === 'source')}></agent-sources>`;
    default:
      return drawData(part);
  }
}

/**
 * The card for each of a message's parts that is neither text nor in an open execution graph, by part id. A group's
 * card goes with its first part.
 */
export function drawCards(
  host: AgentElement,
  session: SessionState,
  message: MessageState,
  all: readonly Part[],
): Map<string, unknown> {
  // Adopting again would restyle the whole row.
  if (!host.shadowRoot!.adoptedStyleSheets.includes(styles.styleSheet!))
    adoptStyles(host.renderRoot, [styles, blockStyles]);
  const { state } = host.agent!;
  const covers = all.some(isStep) ? coveredByGraph(state, session, message) : undefined;
  const folds = foldQuietCalls(state, session, message, all, covers);
  const parts = all.filter((part) => !covers?.(message, part));
  const cards = new Map<string, unknown>();
  for (let index = 0, end = 1; index < parts.length; index = end++) {
    const part = parts[index]!;
    const fold = folds.get(part.id);
    if (part.type === 'subagent' || part.type === 'source') while (parts[end]?.type === part.type) end++;
    if (!fold) cards.set(part.id, drawCard(host, message, part, parts.slice(index, end)));
    else if (fold.length)
      cards.set(part.id, html`<agent-tool-group .sessionId=${host.sessionId} .calls=${fold}></agent-tool-group>`);
  }
  return cards;
}
