import { nothing } from 'lit';
import { View } from '../base/view.js';
import type { AgentArtifactCard } from './artifact-card.js';

export default class ArtifactCardView extends View<AgentArtifactCard> {
  render() {
    return nothing;
  }
}
