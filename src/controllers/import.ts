import type { Transcript } from '../model/records.js';
import type { AgentController } from './agent-controller.js';

export async function importSession(controller: AgentController, json: string): Promise<void> {
  const { messages } = JSON.parse(json) as Transcript;
  await controller.openSession();
  controller.dispatch({ type: 'history', messages });
}
