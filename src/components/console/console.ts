import { property } from 'lit/decorators.js';
import type { AgentController } from '../../controllers/agent-controller.js';
import { ConnectedElement } from '../base/connected-element.js';

/** An entry in the command palette. */
export interface ConsoleCommand {
  readonly id: string;
  readonly label: string;
  /** More words that find it. */
  readonly keywords?: string;
  /** Without it, listen for `agent-command`. */
  readonly run?: (controller: AgentController) => unknown;
}

/**
 * The whole workspace: sessions, the conversation, its trace, files and tasks, and a command palette. It folds by its
 * own width. Give it a height, or it takes 720 px.
 * @tag agent-console
 * @slot header-start - Before the title.
 * @slot header-end - Before the header's buttons.
 * @slot detail - Your own content in the detail column.
 * @slot empty - Replaces the whole of an empty conversation.
 * @slot welcome - Your own content in an empty conversation.
 * @slot avatar-agent - The agent's avatar.
 * @slot avatar-user - The user's avatar.
 * @slot toolbar - Controls at the start of the composer's toolbar.
 * @slot toolbar-end - Controls at its end.
 * @fires {CommandEvent} agent-command - A command was chosen in the palette. It runs unless prevented.
 * @csspart sidebar - The column of sessions.
 * @csspart header - The bar with the title.
 * @csspart tabs - The row of tabs.
 * @csspart panel - The content of a tab.
 * @csspart chat - The chat.
 * @csspart detail - The detail column.
 * @csspart dialog - The palette, a drawer or a confirmation.
 * @csspart options - The palette's list.
 * @csspart option - One command.
 * @cssprop --agent-console-sidebar-background - The background of the sessions.
 * @cssprop --agent-pane-gutter - The space between the edge and the content.
 * @cssprop --agent-pane-toolbar-height - The height of the tabs, and of each pane's bar.
 */
export class AgentConsole extends ConnectedElement {
  /** The host's own commands for the palette. One with the id of a built-in command replaces it. */
  @property({ attribute: false }) commands?: readonly ConsoleCommand[];

  protected override loadView() {
    return import('./console.view.js');
  }
}
