import { css, html } from 'lit';
import type { AgentController } from '../../controllers/agent-controller.js';
import { ConnectedElement } from '../base/connected-element.js';

/**
 * Connects to a backend and provides the controller to every element inside it. It draws nothing of its own.
 * @tag agent-provider
 * @slot - Your layout.
 */
export class AgentProvider extends ConnectedElement {
  // Not the base styles: the host's own content keeps the page's font and colour.
  static override styles = css`
    :host(:not([hidden])) {
      display: block;
    }
    :host([theme='light']) {
      color-scheme: light;
    }
    :host([theme='dark']) {
      color-scheme: dark;
    }
  `;

  protected override get inherited(): AgentController | undefined {
    return undefined;
  }

  override render() {
    return html`<slot></slot>`;
  }
}
