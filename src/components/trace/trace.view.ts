import { nothing } from 'lit';
import { View } from '../base/view.js';
import type { AgentTrace } from './trace.js';

export default class TraceView extends View<AgentTrace> {
  render() {
    return nothing;
  }
}
