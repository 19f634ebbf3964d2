import { css } from 'lit';
import { color, space, token } from '../../theme/tokens.js';

/** The palette and the drawers. */
export const dialogStyles = css`
  .modal {
    max-inline-size: calc(clamp(320px, var(--room, 100vw), 100vw) - ${space(8)});
  }
  .modal.start {
    background: ${token('console-sidebar-background', color.surface)};
  }
  .modal.end {
    max-inline-size: clamp(320px, var(--room, 100vw), 100vw);
  }
  .palette {
    display: flex;
    flex-direction: column;
    inline-size: 560px;
    max-inline-size: 100%;
    max-block-size: min(560px, 76dvh);
  }
  .query {
    display: flex;
    flex: none;
    align-items: center;
    gap: ${space(2.5)};
    padding-inline: ${space(4)};
    border-block-end: 1px solid ${color.border};
    color: ${color.muted};
  }
  .query input {
    flex: 1;
    min-inline-size: 0;
    block-size: ${space(12)};
    padding: 0;
    border: 0;
    outline: 0;
    background: none;
    color: ${color.text};
    font: inherit;
    text-overflow: ellipsis;
  }
  .query input::placeholder {
    color: ${color.muted};
  }
  .palette .options {
    max-block-size: none;
    padding: ${space(1.5)};
  }
`;
