import { css } from 'lit';
import { color, contentWidth, space } from '../../theme/tokens.js';
import { gutter } from '../message/gutter.js';

export const styles = css`
  :host {
    display: flex;
    position: relative;
    flex-direction: column;
    block-size: 480px;
  }
  :host(:state(avatars)) {
    --avatar: 28px;
  }
  /* By name: a sibling selector would restyle every row whenever one is mounted. */
  agent-todo-card,
  agent-question-form,
  agent-run-status {
    margin-inline-start: ${gutter};
  }
  .frame {
    display: flex;
    position: relative;
    flex: 1;
    min-block-size: 0;
  }
  [part='scroller'] {
    position: relative;
    flex: 1;
    overflow: hidden auto;
    overflow-anchor: none;
    outline-offset: -2px;
    contain: strict;
    scrollbar-color: ${color.borderStrong} transparent;
    scrollbar-gutter: stable both-edges;
    scrollbar-width: thin;
  }
  [part='content'],
  agent-notices {
    inline-size: min(100%, ${contentWidth} + ${space(4)});
    margin-inline: auto;
  }
  [part='content'] {
    padding: ${space(2)} ${space(1)} ${space(4)};
  }
  agent-notices {
    padding-inline: ${space(3)};
  }
  .rows {
    display: flow-root;
  }
  .floor {
    position: absolute;
    top: 0;
    inline-size: 1px;
    block-size: 1px;
  }
  .empty {
    display: grid;
    position: absolute;
    inset: 0;
    place-content: safe center;
    gap: ${space(4)};
    padding: ${space(4)};
    text-align: center;
  }
  .empty h2 {
    margin: 0;
    font-size: 1.45em;
    font-weight: 600;
  }
  .muted {
    color: ${color.muted};
  }
  agent-todo-card,
  agent-question-form {
    margin-block: ${space(1.5)};
  }
  :host([nested]) .empty {
    position: static;
  }
  @media print {
    :host {
      display: contents;
    }
    [part='scroller'] {
      contain: none;
    }
  }
`;
