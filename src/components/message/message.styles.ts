import { css } from 'lit';
import { color, radius, space, token } from '../../theme/tokens.js';
import { gutter } from './gutter.js';

export const styles = css`
  /* Padding, never margins that leave the row: the list measures rows by their boxes. */
  :host {
    display: flow-root;
    position: relative;
    padding-inline-start: ${gutter};
  }
  :host(:state(user)) {
    padding-block-start: ${space(2)};
    padding-inline: 0 ${gutter};
  }
  [part='prompt'] {
    inline-size: fit-content;
    max-inline-size: 85%;
    margin-block: ${space(1)};
    padding: ${space(2)} ${space(3.5)};
    border-radius: ${token('prompt-radius', radius.large)};
    background: var(
      --agent-prompt-background,
      color-mix(in srgb, ${color.accentFill} var(--agent-prompt-tint, 12%), transparent)
    );
    color: var(--agent-prompt-color);
  }
  /* Shows only in forced colours, which take the background away. */
  [part='prompt']:not(:focus) {
    outline: 1px solid transparent;
  }
  [part='actions'],
  [part='footer'] {
    min-block-size: 26px;
  }
  :host(:state(user)) :is([part='prompt'], agent-attachment) {
    margin-left: auto;
  }
  :host(:state(user):dir(rtl)) :is([part='prompt'], agent-attachment) {
    margin-right: auto;
    margin-left: 0;
  }
  agent-markdown,
  .custom {
    margin: ${space(2)};
  }
  agent-markdown {
    padding: var(--agent-answer-padding);
    border: var(--agent-answer-border);
    border-radius: var(--agent-answer-radius);
    background: var(--agent-answer-background);
  }
  agent-thinking-block,
  agent-todo-card,
  agent-subagent-group,
  agent-question-form,
  agent-attachment,
  agent-sources {
    margin-block: ${space(1.5)};
  }
  [part='footer'] {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: ${space(2)};
  }
`;
