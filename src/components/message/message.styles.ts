import { css } from 'lit';
import { color, radius, space, token } from '../../theme/tokens.js';
import { gutter } from './gutter.js';

const wash = css`color-mix(in srgb, ${color.accentFill} ${token('prompt-tint', '12%')}, transparent)`;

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
    /* Forced colours show it, in place of the background. */
    border: 1px solid transparent;
    border-radius: ${token('prompt-radius', radius.large)};
    background: ${token('prompt-background', wash)};
    color: var(--agent-prompt-color);
  }
  [part='actions'],
  [part='footer'] {
    min-block-size: 26px;
  }
  :host(:state(user)) [part='prompt'] {
    margin-left: auto;
  }
  :host(:state(user):dir(rtl)) [part='prompt'] {
    margin-right: auto;
    margin-left: 0;
  }
  agent-markdown {
    margin-block: ${space(2)};
    padding: var(--agent-answer-padding, 0 ${space(2)});
    border: var(--agent-answer-border);
    border-radius: var(--agent-answer-radius);
    background: var(--agent-answer-background);
  }
  agent-todo-card {
    margin-block: ${space(1.5)};
  }
  [part='footer'] {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: ${space(2)};
  }
`;
