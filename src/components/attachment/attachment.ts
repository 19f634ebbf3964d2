import { property } from 'lit/decorators.js';
import type { FileInfo } from '../../model/parts.js';
import { LazyElement } from '../base/lazy-element.js';

/**
 * A file in a message or a tool's result. An image shows as a thumbnail, unless that would fetch it from an origin
 * that the host has not listed.
 * @tag agent-attachment
 * @fires {FileOpenEvent} agent-file-open - The user wants to open the file. Unless prevented, an image opens large.
 * @csspart box - The card.
 * @csspart dialog - The large view of an image.
 * @csspart image - A picture from the network.
 * @csspart image-placeholder - The button that loads it, if its origin is not listed.
 */
export class AgentAttachment extends LazyElement {
  /** The file to show. */
  @property({ attribute: false }) file?: FileInfo;

  protected override loadView() {
    return import('./attachment.view.js');
  }

  protected override content() {
    return this.file;
  }
}
