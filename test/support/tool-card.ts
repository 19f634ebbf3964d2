import { fixture, html } from '@open-wc/testing';
import '../../src/define.js';
import { click, find } from './dom.js';

/** A card for a synthetic call, with no provider. */
export async function mountCard(call, { lang = 'en', theme = 'light', width = 700 } = {}) {
  const page = await fixture(
    html`<div lang=${lang}>
      <agent-skill-card theme=${theme} .tool=${{ status: 'completed', ...call }}></agent-skill-card>
    </div>`,
  );
  Object.assign(page.style, { width: `${width}px`, background: theme === 'dark' ? '#14161a' : '#fff' });
  const card = page.firstElementChild;
  const update = (fields) => (card.tool = { ...card.tool, ...fields });
  return { card, header: await find(card, '[part=header]'), update };
}

export async function openCard(call, options?) {
  const mounted = await mountCard(call, options);
  await click(mounted.header);
  await find(mounted.card, '[part=section], .padded');
  return mounted;
}

export const toolUpdate = (partId, fields) => ({ type: 'tool.update', messageId: 'm', partId, ...fields });

export const numberedLines = (count, from = 0) =>
  Array.from({ length: count }, (_, index) => `line ${from + index}.\n`).join('');
