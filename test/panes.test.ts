import { aTimeout, expect, fixture, html, nextFrame } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import { showPlace } from '../src/components/base/show-place.js';
import { toInertPage } from '../src/components/file-preview/previewers/inert-page.js';
import { exchange, mountConsole } from './support/console.js';
import { all, click, find, focused, one, press, shows, textOf, type, until } from './support/dom.js';

const sized = async (template) => Object.assign(await fixture(template), { style: 'width:320px;height:400px' });

describe('the panes of the console', () => {
  for (const [dir, sign] of [
    ['ltr', 1],
    ['rtl', -1],
  ]) {
    it(`resizes a column by two clicks, and Escape puts the edge down, ${dir}`, async () => {
      const { own } = await mountConsole({ dir });
      const width = () => own('[part=sidebar]').offsetWidth;
      const clickEdge = (offset = 0) => {
        const x = Math.round(own('.resizer').getBoundingClientRect().x + 4);
        return sendMouse({ type: 'click', position: [x + sign * offset, 300] });
      };
      await clickEdge();
      await press('Escape');
      await clickEdge(100);
      expect(width()).to.equal(264);
      await clickEdge();
      await clickEdge(100);
      await until(() => Math.abs(width() - 364) <= 1);
    });
  }

  it('takes focus to a linked task, though its tab was not on show', async () => {
    const { own, emit } = await mountConsole();
    emit(exchange(), { type: 'task.update', id: 'build', description: 'Build the site', status: 'running' });
    await showPlace(own('agent-chat'), { kind: 'task', id: 'build' });
    await until(() => focused().matches('[aria-expanded=true]'));
    expect(textOf(focused())).to.contain('Build the site');
  });

  it('keeps the search for sessions over a reconnection, and forgets it on a reset', async () => {
    const { own, controller } = await mountConsole();
    const field = await find(own('agent-session-list'), 'input');
    await click(field);
    await type('salary');
    controller.reconnect();
    await aTimeout(50);
    expect(field.value).to.equal('salary');
    await controller.reset();
    await until(() => field.value === '');
  });

  it('makes the session on show the tab stop of the list', async () => {
    const { own, emit, controller } = await mountConsole();
    const stop = () => textOf(one(own('agent-session-list'), '.open[tabindex="0"]'));
    emit(
      ...['Alpha', 'Beta'].map((title, n) => ({ type: 'session.update', sessionId: title, title, updatedAt: 9 - n })),
    );
    await shows(own('agent-session-list'), 'Beta');
    for (const title of ['Alpha', 'Beta', 'Alpha']) {
      await controller.openSession(title);
      await until(() => stop().includes(title));
    }
  });

  it('keeps the beginning of a long title that runs against the page', async () => {
    const { own, emit } = await mountConsole({ dir: 'rtl', width: 320 });
    emit(exchange('Count the sheep in every field between here and the sea'));
    await shows(own('h2'), 'Count the sheep');
    const beginning = new Range();
    beginning.selectNodeContents(own('h2 .truncate'));
    expect(beginning.getBoundingClientRect().left).to.be.closeTo(own('h2').getBoundingClientRect().left, 1);
  });

  it('scrolls sessions evenly while their shorter headings leave the window', async () => {
    const sessions = Array.from({ length: 60 }, (_, n) => ({
      id: `${n}`,
      title: `Order ${n}`,
      updatedAt: Date.now() - n * 86_400_000,
    }));
    const list = await sized(html`<agent-session-list .sessions=${sessions}></agent-session-list>`);
    await find(list, '[part=item]');
    const body = one(list, '[part=body]');
    const places = new Map();
    for (let top = 0; top < 1200; top += 150) {
      body.scrollTop = top;
      await nextFrame();
      await nextFrame();
      for (const title of all(list, '.title')) {
        const place = title.getBoundingClientRect().top + body.scrollTop;
        expect(place).to.be.closeTo(places.get(textOf(title)) ?? place, 1);
        places.set(textOf(title), place);
      }
    }
    expect(places.size).to.be.above(25);
  });

  it('shows the whole folder of a changed file at 320 px', async () => {
    const changes = [
      { path: 'src/checkout/shipping-address-form.ts', status: 'modified', additions: 120, deletions: 8 },
    ];
    const folder = await find(await sized(html`<agent-changes .changes=${changes}></agent-changes>`), '.folder');
    expect(folder.scrollWidth).to.equal(folder.clientWidth);
  });

  it('removes a fetch from a page however CSS escapes spell it', async () => {
    const names = [String.raw`u\72 l`, String.raw`\000055RL`, String.raw`\u\r\l`, String.raw`image\-set`];
    const css = names.map((name) => `p{background:${name}("a.png")}`).join('');
    const { sheets } = await toInertPage(`<style>${css}</style><p>Text</p>`);
    expect(sheets[0].text).to.equal('p{background:none}'.repeat(names.length));
  });

  for (const [name, content, view] of [
    ['long.md', 'A line\n\n'.repeat(32_000), 'agent-log-view'],
    ['long.html', `<p>${'A line\n'.repeat(36_000)}</p>`, 'agent-log-view'],
    ['dense.html', '<p>A line</p>\n'.repeat(4001), 'agent-log-view'],
    ['picture.html', `<p>A chart</p><img src="data:image/png;base64,${'A'.repeat(400_000)}">`, 'iframe'],
  ]) {
    it(`previews ${name} in an ${view}`, async () => {
      const preview = await sized(html`<agent-file-preview .file=${{ name, content }}></agent-file-preview>`);
      await find(preview, view);
      expect(all(preview, 'iframe, agent-markdown, agent-log-view').length).to.equal(1);
    });
  }
});
