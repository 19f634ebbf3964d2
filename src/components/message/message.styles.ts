import { css } from 'lit';
import { color, radius, space, tint } from '../../theme/tokens.js';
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
    border-radius: ${radius.large};
    background: ${tint(color.accent, 11)};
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
