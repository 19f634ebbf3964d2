import { css } from 'lit';
import { color, font, radius, space, tint } from '../../theme/tokens.js';

export const inputStyles = css`
  fieldset {
    min-inline-size: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  fieldset:disabled .inputs {
    opacity: 0.6;
  }
  legend {
    padding: 0;
    font-weight: 500;
  }
  legend .icon {
    margin-inline-end: ${space(1)};
    color: ${color.danger};
    vertical-align: -0.2em;
  }
  .topic,
  .badge {
    display: inline-block;
    padding-inline: ${space(1.5)};
    border-radius: ${radius.small};
    font-size: ${font.tiny};
    font-weight: 500;
  }
  .topic {
    margin-inline-end: ${space(1)};
    background: ${color.surface};
    color: ${color.muted};
  }
  .badge {
    margin-inline-start: ${space(1)};
    background: ${tint(color.accent, 10)};
    color: ${color.accentText};
  }
  .inputs {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: ${space(1.5)};
    margin-block-start: ${space(2)};
  }
  [part='option'] {
    display: flex;
    gap: ${space(2.5)};
    padding: ${space(1.5)} ${space(2.5)};
    cursor: pointer;
  }
  .inputs > [part='option'],
  .other {
    border: 1px solid ${color.border};
    border-radius: ${radius.medium};
  }
  .inputs > [part='option']:hover {
    background: ${color.hover};
  }
  .inputs > [part='option']:has(:checked),
  .other:has(:checked) {
    border-color: ${color.accent};
    background: ${tint(color.accent, 6)};
  }
  .risk .inputs > [part='option'] {
    border-color: ${tint(color.danger, 50)};
  }
  [part='option'] input {
    flex: none;
    inline-size: 1.1em;
    block-size: 1.1em;
    margin: 0.25em 0 0;
    font: inherit;
    accent-color: ${color.accentFill};
    cursor: inherit;
  }
  @media (forced-colors: none) {
    [part='option'] [role='switch'] {
      inline-size: 2em;
      border-radius: 1em;
      background: radial-gradient(circle closest-side, ${color.background} 70%, transparent 78%) 0 / 1.1em no-repeat
        ${color.muted};
      appearance: none;
    }
    [part='option'] [role='switch']:checked {
      background-color: ${color.accentText};
      background-position: 100%;
    }
    [role='switch']:dir(rtl) {
      scale: -1 1;
    }
  }
  .other,
  .line {
    display: flex;
    align-items: center;
  }
  .other .field {
    margin: ${space(0.5)};
    border-color: transparent;
    border-radius: ${radius.small};
    background: none;
  }
  .line {
    gap: ${space(2)};
  }
  .line .icon {
    color: ${color.muted};
  }
  .field {
    flex: 1;
  }
  .date .field,
  .number .field {
    flex: 0 1 14em;
  }
  .directory .field {
    font-family: ${font.mono};
  }
  textarea.field {
    padding-block: ${space(1.5)};
    resize: vertical;
  }
  .field[aria-invalid='true'] {
    border-color: ${color.danger};
  }
  #error {
    color: ${color.danger};
    font-size: ${font.small};
  }
  fieldset:has([aria-invalid='true']) #error {
    margin-block-start: ${space(1.5)};
  }
`;
