import { nothing } from 'lit';
import { View } from '../base/view.js';
import type { AgentConsole } from './console.js';

export default class ConsoleView extends View<AgentConsole> {
  render() {
    return nothing;
  }
}
