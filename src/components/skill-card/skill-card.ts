import { property } from 'lit/decorators.js';
import { Collection } from '../../model/collection.js';
import type { ToolCall } from '../../model/parts.js';
import type { PartRef } from '../../model/state.js';
import { PartElement } from '../base/part-element.js';

/** Gives a DOM node, a Lit template, or a string, which shows as text. `undefined` leaves the call to the built-in body. */
export type ToolBodyRenderer = (call: ToolCall) => unknown;

const hostBodies = new Collection<ToolBodyRenderer>();

/** Draws the body of the calls with this tool name or kind. A name wins over a kind. */
export function registerToolBody(nameOrKind: string, render: ToolBodyRenderer): void {
  hostBodies.set(nameOrKind, render);
}

/**
 * One call of a tool or skill: a quiet line until it is opened, and the same element from start to end.
 * @tag agent-skill-card
 * @fires {FileOpenEvent} agent-file-open - The user clicked a path. `detail` has `path`, and `line` for a match.
 * @cssprop --agent-skill-card-section-height - How tall a section grows before it scrolls. Defaults to 150px.
 * @cssstate running - The call is at work.
 * @cssstate waiting - The call waits for an approval or an answer.
 * @cssstate failed - The call ended with an error, a time-out or a non-zero exit code.
 * @cssstate empty - There is no call, so it is hidden.
 * @csspart section - The input or the result, with its label.
 * @csspart copy - A section's copy button.
 * @csspart header - The row that opens and closes it.
 * @csspart task-link - The button that shows the background task which the call started.
 * @csspart progress - The progress bar.
 * @csspart body - The input and the result.
 * @cssprop --agent-skill-card-background - The background of the whole card, its row included.
 * @cssprop --agent-skill-card-color-scheme - `dark` or `light` keeps the card in that scheme. Give it a background too.
 * @cssprop --agent-skill-card-gap - The space above and below the card.
 * @cssprop --agent-card-border-color - The border of the body.
 * @cssprop --agent-card-radius - The corners of the card and its body.
 */
export class AgentSkillCard extends PartElement {
  /** The call to show. Defaults to the session's call with `call-id`, else its latest. */
  @property({ attribute: false }) tool?: ToolCall;
  /** Which of the session's calls to show. */
  @property({ attribute: 'call-id' }) callId?: string;

  /** @internal */
  readonly hostBodies = hostBodies;

  /** @internal */
  get call(): ToolCall | undefined {
    return this.tool ?? this.storedPart('tool');
  }

  protected override defaultRef(): PartRef | undefined {
    const tools = this.tool ? undefined : this.sessionState?.tools;
    if (this.callId) return tools?.get(this.callId);
    return tools?.get(tools.ids.findLast((id) => !tools.get(id)!.message.parts.get(tools.get(id)!.partId)?.hidden));
  }

  protected override loadView() {
    return import('./skill-card.view.js');
  }

  protected override content() {
    return this.call;
  }
}
