import { nothing } from 'lit';
import { View } from '../base/view.js';
import type { AgentMinimap } from './minimap.js';

export default class MinimapView extends View<AgentMinimap> {
  render() {
    return nothing;
  }
}
