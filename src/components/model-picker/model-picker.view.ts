import { nothing } from 'lit';
import { View } from '../base/view.js';
import type { AgentModelPicker } from './model-picker.js';

export default class ModelPickerView extends View<AgentModelPicker> {
  render() {
    return nothing;
  }
}
