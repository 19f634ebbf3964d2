import { css, unsafeCSS } from 'lit';
import { colorToken } from './tokens.js';

const colors = {
  comment: colorToken('syntax-comment', '#626b7a', '#939cab'),
  keyword: colorToken('syntax-keyword', '#b4235a', '#ff8fb3'),
  string: colorToken('syntax-string', '#116b3a', '#86d9a3'),
  constant: colorToken('syntax-constant', '#9a4a00', '#f5b971'),
  function: colorToken('syntax-function', '#6b3fc9', '#c4a7ff'),
  tag: colorToken('syntax-tag', '#0b57c2', '#84b8ff'),
  inserted: colorToken('syntax-inserted', '#116b3a', '#86d9a3'),
  deleted: colorToken('syntax-deleted', '#b92027', '#ff9494'),
};

/** Colours for highlighted code. */
export const syntax = css`
  ${unsafeCSS(
    Object.entries(colors)
      .map(([role, value]) => `.token.${role}{color:${value.toString()}}`)
      .join(''),
  )}
`;
