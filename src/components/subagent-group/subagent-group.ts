import { property } from 'lit/decorators.js';
import type { Subagent } from '../../model/parts.js';
import { LazyElement } from '../base/lazy-element.js';

/**
 * Subagents that were started together, under a count and a status that come from them.
 * @tag agent-subagent-group
 * @csspart header - The count and status.
 * @cssstate empty - There is no subagent, so it is hidden.
 */
export class AgentSubagentGroup extends LazyElement {
  /** The subagents to show. Defaults to all of the session's. */
  @property({ attribute: false }) subagents?: readonly Subagent[];
  /** @internal Which of the session's subagents to show. */
  @property({ attribute: false }) ids?: readonly string[];

  /** @internal */
  get members(): readonly Subagent[] {
    const refs = this.sessionState?.subagents;
    const stored = (id: string) => refs?.get(id)?.message.parts.get(id);
    return this.subagents ?? (this.ids ?? refs?.ids ?? []).map(stored).filter((part) => part?.type === 'subagent');
  }

  protected override loadView() {
    return import('./subagent-group.view.js');
  }

  protected override content() {
    return this.members;
  }
}
