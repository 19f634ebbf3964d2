import { property } from 'lit/decorators.js';
import { ConnectedElement } from '../base/connected-element.js';

/**
 * A floating button that opens the chat over the page. It connects when it is first opened, and stays connected.
 * @tag agent-launcher
 * @slot icon - Replaces the button's icon.
 * @slot heading - Replaces the panel's title.
 * @slot empty - Replaces the whole of an empty conversation.
 * @slot welcome - Your own content in an empty conversation.
 * @slot avatar-agent - The agent's avatar.
 * @slot avatar-user - The user's avatar.
 * @slot toolbar - Controls at the start of the composer's toolbar.
 * @slot toolbar-end - Controls at its end.
 * @fires {LauncherToggleEvent} agent-toggle - The reader opens or closes the chat. `detail.open` is the state to come.
 * @csspart button - The floating button.
 * @csspart badge - The count of unread answers, or the needs-you mark.
 * @csspart panel - The window around the chat.
 * @csspart header - The panel's title bar.
 * @csspart chat - The chat.
 * @cssprop --agent-launcher-offset - The button's distance from the corner of the window.
 * @cssprop --agent-launcher-width - The panel's width.
 * @cssprop --agent-launcher-height - The panel's height.
 */
export class AgentLauncher extends ConnectedElement {
  /** Whether the chat is on show. */
  @property({ type: Boolean, reflect: true }) open = false;

  /** @internal It has been opened in this tab. */
  awake = false;

  protected override isDormant(): boolean {
    return !(this.awake ||= this.open);
  }

  protected override loadView() {
    return import('./launcher.view.js');
  }
}
