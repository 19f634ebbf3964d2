import '../attachment/define.js';
import { define } from '../base/define.js';
import { AgentSkillCard } from './skill-card.js';

define('agent-skill-card', AgentSkillCard);

declare global {
  interface HTMLElementTagNameMap {
    'agent-skill-card': AgentSkillCard;
  }
}
