import type { ReactiveController } from 'lit';
import type { Json } from '../../model/json.js';
import type { AgentConsole } from './console.js';

export const TABS = ['conversation', 'trace', 'files', 'tasks'] as const;
export type Tab = (typeof TABS)[number];
export type Column = 'sidebar' | 'detail';

/** In pixels. In a console narrower than `foldsBelow`, the column is a drawer. */
const COLUMNS = {
  sidebar: { min: 200, initial: 264, max: 480, foldsBelow: 720 },
  detail: { min: 280, initial: 420, max: 1200, foldsBelow: 960 },
};
const MAIN_MIN = 400;

/** A column's width, and how far it may be resized. */
export interface Size {
  readonly width: number;
  readonly min: number;
  readonly max: number;
}

/** The tab and the columns: what the reader chose, fitted to the console's width. */
export class Layout implements ReactiveController {
  /** While it is, no dialog may be open: one that cannot be seen would still block the page. */
  isHidden = true;
  #width = 0;
  /** The folded column that is open. A reload does not open it again, since it covers the conversation. */
  #drawer?: Column;
  readonly #observer = new ResizeObserver(() => this.#measure());

  constructor(private readonly host: AgentConsole) {
    host.addController(this);
  }

  hostConnected(): void {
    this.#observer.observe(this.host);
    this.#measure();
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
    this.#drawer = undefined;
  }

  get tab(): Tab {
    return TABS.find((tab) => tab === this.#recall('tab')) ?? 'conversation';
  }

  set tab(tab: Tab) {
    this.#remember('tab', tab);
  }

  folds(column: Column): boolean {
    return this.#width < COLUMNS[column].foldsBelow;
  }

  isOpen(column: Column): boolean {
    return this.folds(column) ? this.#drawer === column : this.#recall(column) !== false;
  }

  setOpen(column: Column, open: boolean): void {
    if (!this.folds(column)) return this.#remember(column, open);
    this.#drawer = open ? column : undefined;
    this.host.requestUpdate();
  }

  /** `beside` is the room that the other column needs. */
  #size(column: Column, beside: number): Size {
    const { min, initial } = COLUMNS[column];
    const max = Math.max(min, Math.min(COLUMNS[column].max, this.#width - MAIN_MIN - beside));
    const chosen = this.#recall(`${column}-width`);
    return { width: Math.max(min, Math.min(max, typeof chosen === 'number' ? chosen : initial)), min, max };
  }

  /** The sizes of both columns. The detail column gives way first. */
  sizes(shown: Record<Column, boolean>): Record<Column, Size> {
    const sidebar = this.#size('sidebar', shown.detail ? COLUMNS.detail.min : 0);
    return { sidebar, detail: this.#size('detail', shown.sidebar ? sidebar.width : 0) };
  }

  /** With no width, goes back to the first one. */
  resize(column: Column, width?: number): void {
    this.#remember(`${column}-width`, width ?? null);
  }

  #measure(): void {
    const width = this.host.clientWidth;
    if (width ? width === this.#width && !this.isHidden : this.isHidden) return;
    this.isHidden = !width;
    // A hidden console keeps its shape.
    this.#width = width || this.#width;
    if (this.#drawer && !this.folds(this.#drawer)) this.#drawer = undefined;
    this.host.requestUpdate();
  }

  #recall(name: string): Json | undefined {
    return this.host.agent.state.preferences.get(`console:${name}`);
  }

  #remember(name: string, value: Json): void {
    this.host.agent.state.preferences.set(`console:${name}`, value);
    // Sooner than the state's next batch, so that focus can follow.
    this.host.requestUpdate();
  }
}
