import { html, nothing } from 'lit';
import type { Part } from '../../model/parts.js';
import { drawnParts } from '../../model/selectors/structure.js';
import { foldQuietCalls } from '../../model/selectors/tools.js';
import type { MessageState, SessionState } from '../../model/state.js';
import type { AgentElement } from '../base/agent-element.js';
import { live } from '../base/live.js';
import { renderDataPart } from './data-parts.js';

type Block = readonly [key: string, content: unknown];

function drawText(message: MessageState, partId: string): unknown {
  const part = message.parts.get(partId);
  if (part?.type !== 'text') return nothing;
  return message.info.get().role === 'user'
    ? html`<div part="prompt" class="plain" dir="auto" .textContent=${part.text}></div>`
    : html`<agent-markdown .streaming=${!!part.streaming} .text=${part.text}></agent-markdown>`;
}

/** `group` is the part and those of its type that follow it. */
function drawPart({ sessionId }: AgentElement, message: MessageState, part: Part, group: readonly Part[]): unknown {
  const { id } = part;
  switch (part.type) {
    case 'text':
      return live(() => drawText(message, id));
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
      return renderDataPart(part);
  }
}

/** What a message shows, keyed so that a card keeps its element from start to end. */
export function messageBlocks(host: AgentElement, session: SessionState, message: MessageState): Block[] {
  const parts = drawnParts(message);
  const folds = foldQuietCalls(host.agent!.state, session, message, parts);
  const contents = new Map<string, unknown>();
  for (let index = 0, end = 1; index < parts.length; index = end++) {
    const part = parts[index]!;
    const fold = folds.get(part.id);
    if (part.type === 'subagent' || part.type === 'source') while (parts[end]?.type === part.type) end++;
    if (!fold) contents.set(part.id, drawPart(host, message, part, parts.slice(index, end)));
    else if (fold.length)
      contents.set(part.id, html`<agent-tool-group .sessionId=${host.sessionId} .calls=${fold}></agent-tool-group>`);
  }

  const { ids } = message.parts;
  const blocks = ids.flatMap((id): Block[] => (contents.has(id) ? [[`part:${id}`, contents.get(id)]] : []));
  const place = session.todoPlace.get();
  if (place?.message === message) {
    const after = place.partId === undefined ? 0 : ids.indexOf(place.partId) + 1 || ids.length;
    const position = ids.slice(0, after).filter((id) => contents.has(id)).length;
    blocks.splice(position, 0, ['todos', html`<agent-todo-card .sessionId=${host.sessionId}></agent-todo-card>`]);
  }
  return blocks;
}
