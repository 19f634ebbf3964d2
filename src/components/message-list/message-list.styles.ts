import { css } from 'lit';
import { color, contentWidth, font, space } from '../../theme/tokens.js';

export const styles = css`
  :host {
    display: flex;
    position: relative;
    flex-direction: column;
    block-size: 480px;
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
    place-content: center;
    padding: ${space(4)};
    text-align: center;
  }
  .empty p {
    font-size: 1.45em;
    font-weight: 600;
    letter-spacing: -0.01em;
  }
  .muted {
    color: ${color.muted};
  }
  agent-todo-card,
  agent-question-form {
    margin-block: ${space(1.5)};
  }
  .pill {
    display: flex;
    align-items: center;
    gap: ${space(1.5)};
    min-block-size: ${space(7.5)};
    padding-inline: ${space(3)};
    border: 1px solid ${color.border};
    border-radius: ${space(4)};
    background: ${color.background};
    font-size: ${font.small};
    white-space: nowrap;
  }
  .pill:hover {
    background: ${color.surface};
  }
  .older {
    margin: ${space(2)} auto;
  }
  [part='jump'],
  .find {
    position: absolute;
    z-index: 1;
    box-shadow: 0 2px 8px ${color.shadow};
  }
  [part='jump'] {
    bottom: ${space(3)};
    left: 50%;
    translate: -50%;
    animation: fade-in 0.15s;
  }
  [part='jump'] b {
    color: ${color.accentText};
    font-weight: 600;
  }
  .find {
    inset-block-start: ${space(2)};
    inset-inline-end: ${space(4)};
    padding-inline: ${space(1.75)};
  }
  :host([nested]) {
    block-size: auto;
  }
  :host([nested]) [part='scroller'] {
    max-block-size: 360px;
    contain: inline-size layout paint;
    scrollbar-gutter: auto;
  }
  :host([nested]) .empty {
    position: static;
  }
`;
