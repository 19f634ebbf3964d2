import { nothing } from 'lit';
import { View } from '../base/view.js';
import type { AgentThinkingLevelSelector } from './thinking-level-selector.js';

export default class ThinkingLevelSelectorView extends View<AgentThinkingLevelSelector> {
  render() {
    return nothing;
  }
}
