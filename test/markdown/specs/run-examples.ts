import { MarkdownView } from '../../../src/markdown/markdown-view.js';
import { resourceRevision, resourcesLoaded } from '../../../src/markdown/resources.js';

const host = {
  math: true,
  drawCodeBar: (bar, { language }) => (bar.dataset.language = language),
  drawImage: (holder, picture) => (holder.dataset.picture = JSON.stringify(picture)),
};

function draw(chunks, streaming) {
  const body = document.createElement('div');
  const view = new MarkdownView(body, host);
  for (const chunk of chunks) view.append(chunk, streaming);
  view.append('', false);
  return body;
}

const inert = (html) => new DOMParser().parseFromString(`<body>${html}`, 'text/html').body;
const each = (root, selector, change) => root.querySelectorAll(selector).forEach(change);
const unwrap = (element) => element.replaceWith(...element.childNodes);

/** Takes off what we add for looks and layout. */
function withoutChrome(body) {
  each(body, '.code', (block) => {
    const { language } = block.firstChild.dataset;
    if (language) block.querySelector('code').className = `language-${language}`;
    block.firstChild.remove();
    if (block.textContent) block.querySelector('code').append('\n');
  });
  each(body, '.image', (holder) => {
    const { address, alt, title } = JSON.parse(holder.dataset.picture);
    holder.replaceWith(
      Object.assign(body.ownerDocument.createElement('img'), { src: address, alt, title: title ?? '' }),
    );
  });
  each(body, '.code, .table, .html, .plain, .group, .run, .token, label', unwrap);
  each(body, '.task', (item) => item.removeAttribute('class'));
  each(body, 'input', (box) => box.after(' '));
  return body;
}

/** Applies to the spec's HTML the rule for links: any other address is at most a tooltip. */
function withLinkRule(body) {
  each(body, 'a[href]', (link) => {
    const address = link.getAttribute('href');
    if (/^(https?:\/\/|mailto:)/i.test(address)) return;
    link.removeAttribute('href');
    if (!/^[^/]*:(?!\d)/.test(address)) link.title ||= address;
  });
  return body;
}

const blocks = /\s*(<\/?(?:p|h\d|ul|ol|li|blockquote|hr|div|table|thead|tbody|tr|th|td|pre)\b[^>]*>)\s*/g;
const ours = ['dir', 'part', 'tabindex', 'target', 'rel', 'data-digits'];
const unescapeAddress = (text) => text.replace(/(?:%[\dA-F]{2})+/g, decodeURIComponent);

function serialise(node) {
  if (node.nodeType !== Node.TEXT_NODE && !node.attributes) return `<!--${node.data}-->`;
  if (node.nodeType === Node.TEXT_NODE) {
    const text = node.data.replaceAll('<', '&lt;');
    // White space counts in code, apart from the line end after the last line.
    if (node.parentElement.matches('pre > code')) return JSON.stringify(text.replace(/\n$/, '')).replaceAll(' ', '·');
    return node.parentElement.matches('code') ? text.replaceAll(' ', '·') : text;
  }
  const attributes = [...node.attributes]
    .filter(({ name, value }) => !ours.includes(name) && (value || !['title', 'alt'].includes(name)))
    .map(({ name, value }) => ` ${name}="${unescapeAddress(value)}"`);
  return `<${node.localName}${attributes.sort().join('')}>${[...node.childNodes].map(serialise).join('')}</${node.localName}>`;
}

/** Two conventions hold throughout: every line break is kept, and tight and loose lists are alike. */
function normalise(body) {
  each(body, 'li > p', (paragraph) => paragraph.replaceWith('\n', ...paragraph.childNodes, '\n'));
  each(body, 'br', (lineBreak) => lineBreak.replaceWith('\n'));
  body.normalize();
  return serialise(body)
    .replace(/[ \t]*\n[ \t\n]*/g, '\n')
    .replace(/ +/g, ' ')
    .replace(blocks, '$1')
    .replace(/^<body>\s*|\s*<\/body>$/g, '');
}

export async function runExamples(examples) {
  for (let revision; revision !== resourceRevision(); await resourcesLoaded()) {
    revision = resourceRevision();
    for (const { markdown } of examples) draw([markdown], false);
  }
  return examples.map(({ markdown, html }) => {
    const streamed = draw([...markdown], true);
    const copy = inert('');
    copy.append(...streamed.cloneNode(true).childNodes);
    return {
      streamed: streamed.innerHTML,
      whole: draw([markdown], false).innerHTML,
      actual: normalise(withoutChrome(copy)),
      expected: normalise(withLinkRule(inert(html))),
    };
  });
}
