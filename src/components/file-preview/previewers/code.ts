import { css, html } from 'lit';
import type { FileInfo } from '../../../model/parts.js';
import { syntax } from '../../../theme/syntax.styles.js';
import { font, space } from '../../../theme/tokens.js';
import { formatOf, kindOf } from '../file-type.js';
import type { Drawing } from '../previewer.js';

/** Longer text is shown as a log: windowed and searchable, but neither wrapped nor highlighted. */
const WHOLE_LENGTH = 50_000;

const styles = [
  syntax,
  css`
    pre {
      margin: 0;
      padding: ${space(3)};
      font: ${font.tiny} / 1.6 ${font.mono};
      tab-size: 4;
    }
    .log {
      flex: 1;
      container-type: size;
    }
    agent-log-view {
      --pane-height: calc(100cqb - ${space(12)});
      padding-block-start: ${space(2)};
    }
  `,
];

const withoutSpace = (text: string): string => text.replace(/\s/g, '');

/** Indents JSON that is on one line, unless parsing would alter it, as it does a long id or a repeated key. */
function indented(text: string): string {
  if (text.trim().includes('\n')) return text;
  try {
    const printed = JSON.stringify(JSON.parse(text), null, 2);
    return withoutSpace(printed) === withoutSpace(text) ? printed : text;
  } catch {
    return text;
  }
}

export async function prepare(source: string, file: FileInfo): Promise<Drawing> {
  const text = kindOf(file) === 'json' ? indented(source) : source;
  if (text.length > WHOLE_LENGTH) {
    await import('../../log-view/define.js');
    return {
      styles,
      draw: (name) => html`<div class="log"><agent-log-view .file=${name} .text=${text}></agent-log-view></div>`,
    };
  }
  const nodes = await import('../../../markdown/highlight.js').then(
    ({ highlight }) => highlight(text, formatOf(file)),
    () => text,
  );
  return { styles, draw: () => html`<pre class="plain" dir="ltr">${nodes}</pre>` };
}
