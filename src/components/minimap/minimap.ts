import { LazyElement } from '../base/lazy-element.js';

/**
 * A slim rail to jump by turn or tool in a long task. It hides itself while the conversation is short.
 * @tag agent-minimap
 * @fires {ShowEvent} agent-show - The reader chose a place.
 * @csspart body - The rail.
 * @csspart mark - One mark, which in a very long conversation stands for several places.
 * @csspart tooltip - The name of the place under the pointer or the focus.
 * @cssstate empty - The conversation is short, so it is hidden.
 * @cssprop --agent-minimap-mark-height - The most room that a mark takes. Defaults to 10px, and to 24px on touch screens.
 */
export class AgentMinimap extends LazyElement {
  protected override loadView() {
    return import('./minimap.view.js');
  }
}
