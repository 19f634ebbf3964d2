import { nothing } from 'lit';
import { View } from '../base/view.js';
import type { AgentExecutionGraph } from './execution-graph.js';

export default class ExecutionGraphView extends View<AgentExecutionGraph> {
  render() {
    return nothing;
  }
}
