import { property } from 'lit/decorators.js';
import type { ToolCall } from '../../model/parts.js';
import type { PartRef } from '../../model/state.js';
import { LazyElement } from '../base/lazy-element.js';

/**
 * A run of quiet calls, such as reads and searches, folded into one summary row.
 * @tag agent-tool-group
 * @csspart header - The summary row.
 * @csspart body - The calls' cards.
 */
export class AgentToolGroup extends LazyElement {
  /** The calls to show. */
  @property({ attribute: false }) tools?: readonly ToolCall[];
  /** @internal The session's calls, when a message draws the group. */
  @property({ attribute: false }) calls: readonly PartRef[] = [];

  /** @internal */
  get members(): readonly ToolCall[] {
    return (
      this.tools ??
      this.calls.map(({ message, partId }) => message.parts.get(partId)).filter((part) => part?.type === 'tool')
    );
  }

  protected override loadView() {
    return import('./tool-group.view.js');
  }

  protected override content() {
    return this.members;
  }
}
