import { nothing } from 'lit';
import { View } from '../base/view.js';
import type { AgentFiles } from './files.js';

export default class FilesView extends View<AgentFiles> {
  render() {
    return nothing;
  }
}
