import { css, html, nothing } from 'lit';
import { color, font, space } from '../../../theme/tokens.js';
import { FileOpenEvent } from '../../base/events.js';
import type { BodyContext } from '../body.js';
import { argument } from '../read-call.js';
import { inputSection, otherArguments, outputSection, textPane } from './panes.js';
import { parseMatches, type Found } from './parse-matches.js';
import { pathButton, section } from './section.js';
import { sectionStyles } from './section.styles.js';

const PAGE = 100;

export const styles = [
  ...sectionStyles,
  css`
    .found {
      padding: 0 ${space(2.5)} ${space(1.5)};
      font-size: ${font.tiny};
    }
    .file,
    .match {
      display: flex;
      align-items: center;
      gap: ${space(2)};
      inline-size: 100%;
      min-block-size: 24px;
    }
    .file .muted {
      flex: none;
    }
    .match {
      outline-offset: -2px;
      font-family: ${font.mono};
    }
    .match:hover {
      background: ${color.hover};
    }
    .match .muted {
      flex: none;
      min-inline-size: 4ch;
      text-align: end;
    }
  `,
];

function row(context: BodyContext, found: Found) {
  const { host, strings } = context;
  if (found.type === 'note') return html`<div class="muted plain">${found.text}</div>`;
  if (found.type === 'file') {
    const count = found.count ? html`<span class="muted">${strings.toolMatches(found.count)}</span>` : nothing;
    return html`<div class="file">${pathButton(context, found.path)}${count}</div>`;
  }
  const { path, line, text } = found;
  const open = (): boolean => host.dispatchEvent(new FileOpenEvent({ path, line }));
  return html`<button type="button" class="match" dir="ltr" title=${strings.toolOpenLine(path, line)} @click=${open}>
    <span class="muted">${line}</span> <span class="truncate">${text.slice(0, 500)}</span>
  </button>`;
}

function list(context: BodyContext, found: readonly Found[]) {
  const { choices, strings } = context;
  const shown = choices.get<number>('shown') ?? PAGE;
  return html`<div class="pane found">
    ${found.slice(0, shown).map((item) => row(context, item))}
    ${found.length > shown ? html`<button type="button" class="link" @click=${() => choices.set('shown', shown + PAGE)}>${strings.toolShowMore}</button>` : nothing}
  </div>`;
}

export function render(context: BodyContext) {
  const pattern = argument(context.input, 'pattern');
  const found = context.state === 'error' ? undefined : parseMatches(context.call.output);
  const files = found?.filter(({ type }) => type === 'file').length;
  return [
    pattern
      ? section(context, {
          side: 'input',
          text: pattern,
          content: [textPane(context, 'input', pattern), otherArguments(context, ['pattern'])],
        })
      : inputSection(context),
    outputSection(context, { about: files && context.strings.reads(files), content: found && list(context, found) }),
  ];
}
