import { css } from 'lit';
import { color, font, radius, space } from '../../theme/tokens.js';

export const styles = css`
  :host(:state(avatars)) {
    --avatar: 28px;
  }
  [part='actions'],
  [part='queued'],
  .actions {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: end;
    gap: ${space(0.5)};
  }
  .quiet {
    transition: opacity 0.12s;
  }
  /* Without a mouse, they stay once the row has been touched. */
  @media (hover: hover) {
    :host(:not(:hover, :focus-within)) .quiet {
      opacity: 0;
    }
  }
  [part='time'],
  [part='queued'] {
    gap: ${space(1)};
    padding-inline: ${space(1)};
    color: ${color.muted};
    font-size: ${font.tiny};
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
    user-select: none;
  }
  [part='rate'][aria-pressed='true'] {
    color: ${color.accentText};
  }
  /* A theme may put white text on it. */
  [part='prompt'] {
    print-color-adjust: exact;
  }
  :host(:state(queued)) [part='prompt'] {
    border: 1px dashed ${color.borderStrong};
    background: none;
    color: ${color.muted};
  }
  :host(:state(editing)) [part='prompt'] {
    display: none;
  }
  [part='editor'] {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: ${space(2)};
    min-inline-size: 0;
    margin-block: ${space(1)} ${space(2)};
    padding: ${space(2)};
    border: 1px solid ${color.borderControl};
    border-radius: ${radius.large};
  }
  [part='editor']:has(textarea:focus) {
    border-color: ${color.accentText};
    outline: 1px solid ${color.accentText};
  }
  textarea {
    inline-size: 100%;
    max-block-size: 16em;
    padding: 0 ${space(1.5)};
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    resize: none;
    field-sizing: content;
  }
  textarea:focus-visible {
    outline: 0;
  }
  .choices {
    display: flex;
    gap: ${space(2)};
  }
  #note {
    flex: 1 1 16em;
    padding-inline: ${space(1.5)};
    color: ${color.muted};
    font-size: ${font.tiny};
    overflow-wrap: anywhere;
  }
  #note.failed {
    color: ${color.danger};
  }
  #note b {
    display: block;
    color: ${color.warning};
    font-weight: 400;
  }
  [part='host-footer'] {
    margin: ${space(1)} ${space(2)} ${space(2)};
    font-size: ${font.small};
  }
`;
