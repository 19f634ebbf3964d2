import { css, html, nothing } from 'lit';
import { isObject, type Json } from '../../../model/json.js';
import { space } from '../../../theme/tokens.js';
import type { BodyContext } from '../body.js';
import { argument } from '../read-call.js';
import { inputSection, otherArguments, outputSection, textPane } from './panes.js';
import { section } from './section.js';
import { sectionStyles } from './section.styles.js';

const MAX_RESULTS = 100;
const SUMMARY_LENGTH = 400;

export const styles = [
  ...sectionStyles,
  css`
    .result {
      display: grid;
      padding: 0 ${space(2.5)} ${space(2)};
    }
    a.link {
      line-height: 24px;
    }
  `,
];

/** Only a web address becomes a link. */
const address = (url: string) =>
  /^https?:\/\//i.test(url)
    ? html`<a class="link truncate" dir="ltr" href=${url} title=${url} target="_blank" rel="noopener noreferrer"
        >${url}</a
      >`
    : html`<span class="truncate" dir="ltr" title=${url}>${url}</span>`;

const firstText = (...values: unknown[]) => values.find((value): value is string => typeof value === 'string');

function results(output: Json | undefined) {
  const list: unknown = isObject(output) ? output.results : output;
  if (!Array.isArray(list) || !list.length || list.length > MAX_RESULTS) return undefined;
  const pages = list.filter(isObject).filter((page) => argument(page, 'url'));
  if (pages.length < list.length) return undefined;
  return html`<div class="pane" tabindex="0">
    ${pages.map((page) => {
      const summary = firstText(page.snippet, page.summary, page.description, page.content, page.text) ?? '';
      return html`<div class="result">
        <span class="name truncate" dir="auto">${firstText(page.title)}</span>${address(argument(page, 'url')!)}
        <span class="muted plain" dir="auto"
          >${summary.slice(0, SUMMARY_LENGTH)}${summary.length > SUMMARY_LENGTH ? '…' : nothing}</span
        >
      </div>`;
    })}
  </div>`;
}

function request(context: BodyContext) {
  const url = argument(context.input, 'url');
  const query = argument(context.input, 'pattern');
  if (!url && !query) return inputSection(context);
  return section(context, {
    side: 'input',
    about: url && address(url),
    text: url || query,
    content: [
      query ? textPane(context, 'input', query, 'prose') : nothing,
      otherArguments(context, ['url', 'pattern']),
    ],
  });
}

export const render = (context: BodyContext) => [
  request(context),
  outputSection(context, { language: 'prose', content: results(context.call.output) }),
];
