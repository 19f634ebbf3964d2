import { nothing } from 'lit';
import { View } from '../base/view.js';
import type { AgentFilePreview } from './file-preview.js';

export default class FilePreviewView extends View<AgentFilePreview> {
  render() {
    return nothing;
  }
}
