import { property } from 'lit/decorators.js';
import type { Notice } from '../../model/records.js';
import { LazyElement } from '../base/lazy-element.js';

/**
 * The error bar, warning and info banners, and the state of the connection. The message list has one built in.
 * @tag agent-notices
 * @csspart notice - One bar.
 */
export class AgentNotices extends LazyElement {
  /** Notices to show. Defaults to the session's. */
  @property({ attribute: false }) notices?: readonly Notice[];

  /** @internal */
  get items(): readonly Notice[] {
    return this.notices ?? this.sessionState?.notices.values() ?? [];
  }

  protected override loadView() {
    return import('./notices.view.js');
  }

  protected override content() {
    return [this.items, this.agent?.state.connection.get().problem];
  }
}
