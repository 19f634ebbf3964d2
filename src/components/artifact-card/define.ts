import { define } from '../base/define.js';
import { AgentArtifactCard } from './artifact-card.js';

define('agent-artifact-card', AgentArtifactCard);

declare global {
  interface HTMLElementTagNameMap {
    'agent-artifact-card': AgentArtifactCard;
  }
}
