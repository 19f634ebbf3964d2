import { expect } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import { mountChat } from './support/chat.js';
import { all, expectAccessible, find, one, shows, type, until } from './support/dom.js';
import { themedConversation } from './support/themed-conversation.js';

const sheet = new CSSStyleSheet();
document.adoptedStyleSheets.push(sheet);
const usePreset = async (name) => sheet.replaceSync(await (await fetch(`/src/theme/presets/${name}.css`)).text());

const canvas = document.createElement('canvas').getContext('2d', { willReadFrequently: true });

/** The luminance of colours painted one over the other. */
function luminance(...layers) {
  for (canvas.fillStyle of layers) canvas.fillRect(0, 0, 1, 1);
  const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data]
    .map((byte) => byte / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function backdropOf(element) {
  const parent = element.parentElement ?? element.getRootNode().host;
  return [...(parent ? backdropOf(parent) : ['white']), getComputedStyle(element).backgroundColor];
}

function contrast(element, property = 'color', behind = backdropOf(element)) {
  const pair = [luminance(...behind), luminance(...behind, getComputedStyle(element)[property])];
  return (Math.max(...pair) + 0.05) / (Math.min(...pair) + 0.05);
}

/** A chat with its cards open and a draft, so that Send is enabled. */
async function mountThemed(theme) {
  const { chat, input, emit } = await mountChat();
  Object.assign(chat, { theme, style: 'height: 1200px; max-height: none' });
  emit(...themedConversation);
  await until(() => all(chat, '[part=header][aria-expanded=false]').length === 3);
  for (const header of all(chat, '[part=header]')) header.click();
  await Promise.all([shows(chat, 'Error: total'), find(chat, '.added'), find(chat, '.token.comment')]);
  input.focus();
  await type('a');
  await until(() => !one(chat, '.round').disabled);
  return { chat, input, box: input.closest('[part=box]') };
}

function expectLargeTargets(chat) {
  for (const button of all(chat, 'button').filter((each) => each.checkVisibility())) {
    const { width, height } = button.getBoundingClientRect();
    expect(Math.min(width, height), button.outerHTML).to.be.at.least(24);
  }
}

describe('theming', () => {
  before(() => sendMouse({ type: 'move', position: [0, 0] }));
  afterEach(() => sheet.replaceSync(''));

  const hues = Array.from({ length: 24 }, (_, step) => `hsl(${step * 15} 100% 50%)`);

  for (const theme of ['light', 'dark']) {
    it(`keeps text, fills and focus readable with any accent on :root, in ${theme}`, async () => {
      const { chat, box } = await mountThemed(theme);
      const painted = ['a[href^=https]', '.round', '[part=prompt]'].map((selector) => one(chat, selector));
      const paint = () => [
        getComputedStyle(painted[0]).color,
        ...painted.slice(1).map((element) => getComputedStyle(element).backgroundColor),
        getComputedStyle(box).borderTopColor,
      ];
      const blue = paint();
      for (const accent of ['white', 'black', 'pink', 'navy', ...hues]) {
        sheet.replaceSync(`:root { --agent-color-accent: ${accent} }`);
        paint().forEach((colour, index) => expect(colour, accent).not.to.equal(blue[index]));
        for (const element of painted) expect(contrast(element), `${accent} ${element.localName}`).to.be.at.least(4.5);
        expect(contrast(box, 'borderTopColor'), `${accent} focus`).to.be.at.least(3);
      }
    });

    for (const preset of ['default', 'compact', 'bubbles'])
      it(`is AA with the ${preset} preset, in ${theme}`, async () => {
        await usePreset(preset);
        const { chat, input, box } = await mountThemed(theme);
        await expectAccessible(chat);
        // axe passes over colours that it cannot parse.
        const hasText = ({ childNodes }) => [...childNodes].some((node) => node instanceof Text && node.data.trim());
        for (const element of all(chat, '*').filter((each) => hasText(each) && each.checkVisibility()))
          expect(contrast(element), element.textContent).to.be.at.least(4.5);
        expectLargeTargets(chat);
        input.blur();
        expect(contrast(box, 'borderTopColor', backdropOf(chat))).to.be.at.least(3);
      });

    it(`looks the same with the default preset as with none, in ${theme}`, async () => {
      const { chat } = await mountThemed(theme);
      const properties = ['color', 'backgroundColor', 'borderTopColor', 'borderRadius', 'font', 'padding'];
      const elements = all(chat, '*');
      const look = () => elements.map((element) => properties.map((name) => getComputedStyle(element)[name]).join());
      const plain = look();
      const preset = await (await fetch('/src/theme/presets/default.css')).text();
      sheet.replaceSync(preset);
      expect(look()).to.deep.equal(plain);
    });
  }

  it('scales spacing with the density, and keeps targets at 24 px', async () => {
    const { chat } = await mountThemed('light');
    const padding = () => parseFloat(getComputedStyle(one(chat, '[part=prompt]')).paddingTop);
    const normal = padding();
    chat.style.setProperty('--agent-density', '0.5');
    expect(padding()).to.equal(normal / 2);
    expectLargeTargets(chat);
  });

  it('has dark tool cards on a light page when compact', async () => {
    await usePreset('compact');
    const { chat } = await mountThemed('light');
    expect(luminance(...backdropOf(one(chat, 'agent-skill-card')))).to.be.below(0.05);
    expect(luminance(...backdropOf(chat))).to.equal(1);
  });

  it('has avatars on both sides with bubbles, which take an accent set further in', async () => {
    await usePreset('bubbles');
    const { chat } = await mountThemed('light');
    await until(() => all(chat, '[part=avatar]').length === 2);
    const [user, agent] = all(chat, '[part=avatar]').map((avatar) => avatar.getBoundingClientRect());
    const prompt = one(chat, '[part=prompt]');
    expect(user.left).to.be.above(prompt.getBoundingClientRect().right);
    expect(agent.right).to.be.below(one(chat, 'agent-skill-card').getBoundingClientRect().left);
    const blue = getComputedStyle(prompt).backgroundColor;
    chat.style.setProperty('--agent-color-accent', 'red');
    expect(getComputedStyle(prompt).backgroundColor).not.to.equal(blue);
  });

  it('keeps figures in their own direction on a right-to-left page', async () => {
    const { chat } = await mountThemed('light');
    chat.dir = 'rtl';
    for (const selector of ['.completed > .truncate', '.gauge'])
      expect(getComputedStyle(await find(chat, selector)).direction, selector).to.equal('ltr');
  });
});
