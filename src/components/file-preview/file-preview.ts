import { property } from 'lit/decorators.js';
import type { FileInfo } from '../../model/parts.js';
import { LazyElement } from '../base/lazy-element.js';

/**
 * A file's content: an image, Markdown, text, code, JSON, a CSV table, or HTML or SVG with no script and no network.
 * It fills the height that it is given.
 * @tag agent-file-preview
 * @csspart header - The file's name and actions.
 * @csspart copy - The button that copies the path.
 * @csspart note - A remark on how current or complete the content is.
 * @csspart body - The content.
 * @csspart empty - What shows in place of content.
 * @csspart time - When the file was made.
 * @csspart image - An image in a Markdown file.
 * @csspart image-placeholder - What stands for such an image until it is asked for.
 * @cssprop --agent-pane-gutter - The space between the edge and the content.
 * @cssprop --agent-pane-toolbar-height - The height of the bar at the top.
 */
export class AgentFilePreview extends LazyElement {
  /** The file to show, with its `content` or a `url`. Defaults to the session's selected file. */
  @property({ attribute: false }) file?: FileInfo & { readonly content?: string | Blob };

  protected override loadView() {
    return import('./file-preview.view.js');
  }
}
