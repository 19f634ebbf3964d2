import { css } from 'lit';
import { color, font, radius, space } from '../../theme/tokens.js';

export const optionListStyles = css`
  .options {
    min-block-size: 0;
    padding: ${space(1)};
    overflow-y: auto;
    overscroll-behavior: contain;
    scroll-padding-block: ${space(8)} ${space(1)};
    scrollbar-width: thin;
    font-size: ${font.small};
    user-select: none;
  }
  .option {
    display: flex;
    align-items: center;
    gap: ${space(2)};
    min-block-size: ${space(8)};
    padding-inline: ${space(2)};
    border-radius: ${radius.small};
    cursor: pointer;
  }
  .option[aria-selected='true'] {
    background: ${color.hover};
    /* Shows where colours are forced. */
    outline: 1px solid transparent;
  }
  .option-description {
    flex: 1;
  }
  .option-description,
  .option-hint,
  .option-group,
  .no-options,
  .option .icon {
    color: ${color.muted};
  }
  .option .tick {
    color: ${color.accentText};
  }
  .option-hint {
    flex: none;
    font-size: ${font.tiny};
    font-variant-numeric: tabular-nums;
  }
  .option-group {
    padding: ${space(1.5)} ${space(2)} ${space(0.5)};
    font-size: ${font.tiny};
    font-weight: 500;
  }
  .options[hidden] + .no-options {
    padding: ${space(3)};
    font-size: ${font.small};
  }
  .popup {
    inset: 0 auto auto 0;
    flex-direction: column;
    max-inline-size: calc(100vw - 16px);
    margin: 0;
    padding: 0;
    overflow: hidden;
    border: 1px solid ${color.border};
    border-radius: ${radius.medium};
    background: ${color.background};
    box-shadow: 0 4px 16px ${color.shadow};
    color: ${color.text};
  }
  .popup:popover-open {
    display: flex;
  }
`;
