import { css } from 'lit';
import { cardStyles } from '../../theme/card.styles.js';
import { color, font, radius, space, tint } from '../../theme/tokens.js';

export const styles = css`
  ${cardStyles}
  .row {
    min-block-size: ${space(9)};
    padding-inline: calc(${space(2)} - 1px);
  }
  .name {
    display: block;
    flex: none;
  }
  ol {
    margin: 0;
    padding: 0 ${space(1)} ${space(1)};
    font-size: ${font.small};
    list-style: none;
  }
  li {
    display: grid;
    grid-template-rows: 1fr;
    border-radius: ${radius.small};
    transition: background 0.2s;
  }
  li > div {
    display: flex;
    gap: ${space(2)};
    padding-inline: calc(${space(1)} - 1px);
    overflow: hidden;
  }
  .content {
    padding-block: ${space(0.75)};
    overflow-wrap: anywhere;
  }
  li .icon {
    margin-block-start: calc(${space(0.75)} + 0.22em);
    color: ${color.muted};
  }
  .in_progress {
    background: ${tint(color.accent, 9)};
    font-weight: 500;
  }
  .in_progress .icon {
    color: ${color.accentText};
  }
  .completed .icon {
    color: ${color.success};
  }
  .completed,
  .cancelled {
    color: ${color.muted};
  }
  .completed .content {
    text-decoration: line-through;
  }
  .cancelled .content {
    font-style: italic;
  }
  .entering {
    animation: unfold 0.2s ease-out;
  }
  .leaving {
    animation: unfold 0.2s ease-out reverse forwards;
  }
  @keyframes unfold {
    from {
      grid-template-rows: 0fr;
      opacity: 0;
    }
  }
`;
