import { property } from 'lit/decorators.js';
import type { Artifact } from '../../model/workspace.js';
import { LazyElement } from '../base/lazy-element.js';

/**
 * A file that the agent made, with its type, size, time and tool. It opens the file's preview.
 * @tag agent-artifact-card
 * @fires {ShowEvent} agent-show - The user wants to see the file. Unless prevented, its preview opens.
 * @csspart box - The card.
 * @csspart time - When the file was made.
 * @cssstate empty - It has no file, so it is hidden.
 * @cssprop --agent-artifact-card-radius - Its corners.
 * @cssprop --agent-pane-selected-background - The background of what is selected.
 */
export class AgentArtifactCard extends LazyElement {
  /** The file to show. */
  @property({ attribute: false }) artifact?: Artifact;

  protected override loadView() {
    return import('./artifact-card.view.js');
  }
}
