import * as library from '../src/index.js';
import { membersOf } from './manifest.js';
import { indent } from './to-source.js';

export type Kit = typeof library & {
  element: HTMLElement & Record<string, unknown>;
  controller: library.AgentController;
};

/**
 * What a story needs besides its args, as `parameters.scene`. The canvas and the snippet are both made from it. The
 * snippet prints each function's source, so a function may use nothing but its own parameters and the browser's globals.
 */
export interface Scene {
  /** Defaults to the element's tag alone. */
  markup?: string;
  /** The backend. A scene with this, or with an `events` arg, has a controller. */
  adapter?: library.AgentAdapter;
  /** Properties of the provider that is put around the markup. */
  provider?: Record<string, unknown>;
  /** Runs once the element has its properties. Destructure the parameter. */
  setup?(kit: Kit): unknown;
}

export interface StoryInput {
  component?: string;
  args: Record<string, unknown>;
  parameters: { scene?: Scene };
}

/** A synthetic backend that takes every answer. */
export const echo: library.AgentAdapter = {
  async send({ id, text }, run) {
    run.dispatch({ type: 'text.set', messageId: `${id}:echo`, partId: 'text', text: `You said: ${text}` });
  },
  async stop(run) {
    run.dispatch({ type: 'run.end', status: 'cancelled' });
  },
  async answerApproval() {},
  async closeSubagent() {},
};

/** Settles a story's defaults. `host` is the tag that takes the controller. */
export function planOf({ component: tag = '', args: { events, ...args }, parameters: { scene = {} } }: StoryInput) {
  const adapter = scene.adapter ?? (events ? echo : undefined);
  const connects = membersOf(tag, 'field').some(({ name }) => name === 'controller');
  const markup = scene.markup ?? `<${tag}></${tag}>`;
  return {
    tag,
    host: connects ? tag : 'agent-provider',
    markup: adapter && !connects ? `<agent-provider>\n${indent(markup)}\n</agent-provider>` : markup,
    properties: Object.fromEntries(Object.entries(args).filter(([, value]) => value !== undefined)),
    provider: scene.provider ?? {},
    adapter,
    events: (events ?? []) as library.AgentEvent[],
    setup: scene.setup,
  };
}

export function renderScene(story: StoryInput): HTMLElement {
  const { tag, host, markup, properties, provider, adapter, events, setup } = planOf(story);
  const root = Object.assign(document.createElement('div'), { innerHTML: markup });
  const element = Object.assign(root.querySelector(tag)!, properties);
  const controller = adapter && new library.AgentController(adapter);
  if (controller) {
    events.forEach(controller.dispatch);
    Object.assign(root.querySelector(host)!, provider, { controller });
  }
  // As in a pasted snippet, the element is on the page by then.
  queueMicrotask(() => setup?.({ ...library, element, controller } as Kit));
  return root;
}
