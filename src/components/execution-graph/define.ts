import { define } from '../base/define.js';
import { AgentExecutionGraph } from './execution-graph.js';

define('agent-execution-graph', AgentExecutionGraph);

declare global {
  interface HTMLElementTagNameMap {
    'agent-execution-graph': AgentExecutionGraph;
  }
}
