import { LazyElement } from '../base/lazy-element.js';

/**
 * @tag agent-execution-graph
 */
export class AgentExecutionGraph extends LazyElement {
  protected override loadView() {
    return import('./execution-graph.view.js');
  }
}
