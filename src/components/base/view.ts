import type { CSSResult } from 'lit';
import type { AgentElement } from './agent-element.js';

/** The template, styles and behaviour of a `LazyElement`. */
export abstract class View<Host extends AgentElement> {
  static styles: readonly CSSResult[] = [];

  constructor(protected readonly host: Host) {}

  abstract render(): unknown;

  /** Runs after each update of the host. */
  updated?(): void;

  disconnected?(): void;

  protected query<Found extends Element = HTMLElement>(selector: string): Found | null {
    return this.host.renderRoot.querySelector<Found>(selector);
  }
}
