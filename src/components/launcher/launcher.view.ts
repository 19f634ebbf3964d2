import { nothing } from 'lit';
import { View } from '../base/view.js';
import type { AgentLauncher } from './launcher.js';

export default class LauncherView extends View<AgentLauncher> {
  render() {
    return nothing;
  }
}
