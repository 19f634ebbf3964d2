import { css } from 'lit';
import { cardBorder, cardStyles, indent } from '../../theme/card.styles.js';
import { color, font, radius, space } from '../../theme/tokens.js';

export const statusStyles = css`
  .status {
    display: flex;
    flex: none;
    align-items: center;
    gap: ${space(1)};
    margin-inline-start: auto;
    font-size: ${font.tiny};
  }
  .completed .icon {
    color: ${color.success};
  }
  .needs-you {
    color: ${color.warning};
  }
  .failed {
    color: ${color.danger};
  }
`;

export const styles = css`
  ${cardStyles}
  [part='box'] {
    padding-block-start: ${space(0.5)};
    container-type: inline-size;
  }
  .row {
    padding-inline: calc(${space(2)} - 1px) ${space(2.5)};
  }
  .role {
    flex-shrink: 100;
    font-size: ${font.tiny};
  }
  [part='description'],
  .note {
    display: block;
    max-inline-size: 100%;
    padding-inline: ${indent} ${space(2.5)};
    font-size: ${font.small};
    overflow-wrap: anywhere;
    unicode-bidi: plaintext;
  }
  [part='description'],
  .note:not(.failed),
  .muted {
    color: ${color.muted};
    cursor: default;
  }
  [part='description'] span {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }
  .fallback {
    font-style: italic;
  }
  [part='actions'] {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 ${space(1)};
    padding: ${space(0.5)} ${space(1)} ${space(1)};
    padding-inline-start: calc(${indent} - ${space(2)});
    color: ${color.muted};
    font-size: ${font.tiny};
    font-variant-numeric: tabular-nums;
  }
  .action,
  .thread button {
    display: flex;
    align-items: center;
    gap: ${space(0.5)};
    min-block-size: 26px;
    padding-inline: ${space(1)} ${space(1.5)};
    border-radius: ${radius.small};
  }
  .action:hover,
  .action[aria-expanded='true'] {
    background: ${color.hover};
    color: ${color.text};
  }
  .close {
    padding-inline: ${space(1.5)};
  }
  .thread button {
    gap: ${space(1)};
    font: ${font.tiny} ${font.mono};
  }
  [part='body'] {
    border-block-start: 1px solid ${cardBorder};
  }
  agent-message-list {
    --agent-avatar-size: 0px;
    block-size: auto;
  }
  agent-message-list::part(scroller) {
    max-block-size: 360px;
    contain: inline-size layout paint;
    scrollbar-gutter: auto;
  }
  .result {
    padding: ${space(2.5)} ${space(3)};
  }
  .result agent-markdown {
    font-size: ${font.small};
  }
  @container (max-width: 380px) {
    [part='description'],
    .note {
      padding-inline-start: ${space(2)};
    }
    [part='actions'] {
      padding-inline-start: ${space(1)};
    }
    .meta {
      display: none;
    }
    .thread {
      margin-inline-start: auto;
    }
  }
`;
