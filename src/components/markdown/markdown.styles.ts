import { css } from 'lit';
import { color, font, radius, space, token } from '../../theme/tokens.js';

const gap = token('markdown-gap', '0.75em');

// Blocks have a margin above only, so that it makes no difference where a contained group begins.
export const styles = css`
  .body {
    overflow-wrap: anywhere;
  }
  p,
  ul,
  ol,
  dl,
  pre,
  blockquote,
  .code,
  .table,
  .html,
  .plain {
    margin: ${gap} 0 0;
  }
  h1,
  h2,
  h3,
  h4,
  h5,
  h6 {
    margin: calc(${gap} * 1.6) 0 0;
    font-size: 1em;
    font-weight: 600;
    line-height: 1.35;
  }
  h1 {
    font-size: 1.4em;
  }
  h2 {
    font-size: 1.22em;
  }
  h3 {
    font-size: 1.08em;
  }
  hr {
    margin: calc(${gap} * 1.6) 0 calc(${gap} * 0.6);
    border: 0;
    border-block-start: 1px solid ${color.border};
  }
  hr + * {
    margin-block-start: calc(${gap} * 1.6);
  }
  strong,
  th,
  summary {
    font-weight: 600;
  }
  a[href] {
    color: ${color.accentText};
    text-underline-offset: 0.15em;
  }
  ul,
  ol {
    padding: 0;
  }
  li {
    margin: 0.25em 0 0;
    margin-inline-start: 1.7em;
  }
  li::marker {
    color: ${color.muted};
  }
  [data-digits] > li {
    margin-inline-start: 2.4em;
  }
  [data-digits]:not([data-digits='3']) > li {
    margin-inline-start: 3.6em;
  }
  li > ul,
  li > ol,
  .continued {
    margin: 0;
  }
  ul > .task {
    list-style: none;
  }
  .task input {
    inline-size: 1em;
    block-size: 1em;
    margin: 0;
    margin-inline-end: 0.5em;
    border: 1px solid ${color.muted};
    border-radius: 0.25em;
    color: ${color.text};
    font: inherit;
    vertical-align: -0.15em;
    appearance: none;
  }
  /* The browser's own disabled box is too faint to read. */
  .task :checked::before {
    content: '';
    display: block;
    inline-size: 0.3em;
    block-size: 0.55em;
    margin: 0.08em auto;
    border: solid;
    border-width: 0 2px 2px 0;
    rotate: 45deg;
  }
  ul > .task > p > label > input {
    margin-inline-start: -1.5em;
  }
  blockquote {
    padding-inline-start: ${space(3)};
    border-inline-start: 2px solid ${color.borderStrong};
    color: ${color.muted};
  }
  summary {
    cursor: pointer;
  }
  code,
  kbd {
    padding: 0.12em 0.35em;
    border-radius: calc(${radius.small} * 0.7);
    background: ${color.hover};
    font: 0.9em ${font.mono};
  }
  .code,
  .table {
    border: 1px solid ${color.border};
    border-radius: ${radius.medium};
  }
  .code {
    contain: inline-size;
    background: ${token('code-background', color.surface)};
    color: ${color.text};
    color-scheme: var(--agent-code-color-scheme);
  }
  .code-bar {
    display: flex;
    align-items: center;
    block-size: 32px;
    padding-inline: ${space(3)} ${space(1)};
    color: ${color.muted};
    font-size: 0.86em;
    user-select: none;
  }
  .code-bar::before {
    content: attr(data-language);
    flex: 1;
    overflow: hidden;
    white-space: nowrap;
  }
  pre {
    overflow-x: auto;
  }
  .code > pre {
    margin: 0;
  }
  .code > pre > code {
    display: block;
    inline-size: max-content;
    min-inline-size: 100%;
    padding: 0 ${space(3)} ${space(2.5)};
    background: none;
    line-height: 1.55;
    tab-size: 4;
  }
  .table {
    contain: inline-size;
    overflow-x: auto;
  }
  table {
    inline-size: 100%;
    border-spacing: 0;
    font-size: 0.93em;
    font-variant-numeric: tabular-nums;
    overflow-wrap: break-word;
  }
  th,
  td {
    padding: ${space(1.5)} ${space(3)};
    vertical-align: top;
  }
  th {
    background: ${color.surface};
  }
  th:not([align]) {
    text-align: start;
  }
  td {
    border-block-start: 1px solid ${color.border};
  }
  [data-long],
  [data-long] > * {
    display: block;
    contain: content;
  }
  [data-long] > * > tr {
    display: grid;
    grid-template-columns: var(--columns);
  }
  /* A scroller around us would search every line and row for an anchor, after each layout. */
  pre,
  table {
    overflow-anchor: none;
  }
  .run {
    display: block;
    contain: layout;
  }
  .group,
  .continued {
    contain: content;
    overflow-clip-margin: 4px;
  }
  .deferred {
    content-visibility: auto;
    contain-intrinsic-block-size: auto 60em;
  }
  .math-source {
    white-space: pre-wrap;
  }
  .body > :first-child,
  .html > :first-child,
  blockquote > :first-child,
  li > :first-child {
    margin-block-start: 0;
  }
  [data-caret]::after {
    content: '';
    margin-inline: 2px -4px;
    border-inline-start: 2px solid ${token('markdown-caret-color', color.accent)};
  }
`;
