import { ContextRoot, createContext } from '@lit/context';
import type { AgentController } from './agent-controller.js';

/** Carries the controller down the tree. The key is a string, so two copies of this library understand each other. */
export const agentContext = createContext<AgentController | undefined>('agent-chat-elements/controller');

let root: ContextRoot | undefined;

/** Lets a provider that is defined late reach the elements that asked before it. */
export function attachContextRoot(): void {
  if (!root) (root = new ContextRoot()).attach(document.documentElement);
}
