import { css, html, nothing } from 'lit';
import { color, radius, space, tint } from '../../../theme/tokens.js';
import type { BodyContext } from '../body.js';
import { argument } from '../read-call.js';
import { inputSection, languageOf, otherArguments, outputSection, textPane } from './panes.js';
import { pathButton, section } from './section.js';
import { sectionStyles } from './section.styles.js';

export const styles = [
  ...sectionStyles,
  css`
    .new {
      flex: none;
      padding-inline: ${space(1.5)};
      border: 1px solid ${tint(color.success, 40)};
      border-radius: ${radius.small};
      color: ${color.success};
    }
  `,
];

export function render(context: BodyContext) {
  const { call, input, strings } = context;
  const path = argument(input, 'path');
  const text = argument(input, 'content');
  if (path === undefined && text === undefined) return [inputSection(context), outputSection(context)];
  const language = languageOf(path);
  const about = [
    pathButton(context, path),
    call.created === true ? html`<span class="new">${strings.toolNewFile}</span>` : nothing,
  ];
  const content = [
    text ? textPane(context, 'input', text, language) : nothing,
    otherArguments(context, ['path', 'content']),
  ];
  return [
    section(context, { side: 'input', about, text, content }),
    call.output == null && !call.error ? nothing : outputSection(context),
  ];
}
