import { expect, fixture, html } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import '../src/define.js';
import { frames } from './support/chat.js';
import {
  all,
  button,
  buttonNamed,
  click,
  expectAccessible,
  find,
  focused,
  one,
  press,
  shows,
  textOf,
  type,
  until,
} from './support/dom.js';

// Every question here is synthetic.
const options = (...labels) => labels.map((label) => ({ label }));
const place = {
  text: 'Where to?',
  options: [
    { label: 'Staging (Recommended)', description: 'Only the team' },
    { label: 'Production', id: 'prod' },
  ],
  allowCustom: true,
};
const checks = { text: 'Which checks?', type: 'multiple', options: options('Lint', 'E2E', 'Types'), allowCustom: true };
const day = { text: 'Which day?', type: 'date', optional: true };

async function mount(questions, extra = {}, { lang = 'en', theme = 'light' } = {}) {
  const form = await fixture(
    html`<agent-question-form
      lang=${lang}
      theme=${theme}
      .request=${{ id: 'q', questions, ...extra }}
    ></agent-question-form>`,
  );
  const sent = [];
  form.addEventListener('agent-question-answer', ({ detail }) => sent.push(detail));
  await find(form, '[part=box]');
  const push = async (name) => click(await button(form, name));
  const pick = async (text) =>
    click(await until(() => all(form, '[part=option]').find((option) => textOf(option).startsWith(text))));
  return { form, sent, push, pick };
}

describe('<agent-question-form> with a request', () => {
  for (const label of ['Staging (Recommended)', 'Staging（推荐）']) {
    it(`makes a badge of "${label}", and sends that label only on submit`, async () => {
      const { form, sent, push, pick } = await mount(
        [{ ...place, options: [{ label, description: 'Only the team' }] }],
        { submitLabel: 'Ship' },
      );
      expect(textOf(one(form, '[part=option]'))).to.equal('Staging Recommended Only the team');
      await pick('Staging');
      expect(sent).to.eql([]);
      await push('Ship');
      expect(sent).to.eql([{ id: 'q', answers: [[label]] }]);
      await shows(form, 'Answered Where to? Staging');
      expect(all(form, 'input, button')).to.eql([]);
      expect(form.matches(':focus-within')).to.equal(true);
    });
  }

  it('takes an own answer, and ties the error to its field', async () => {
    const { form, sent, push, pick } = await mount([place]);
    await push('Submit');
    await shows(form, 'Choose an option.');
    await pick('Other');
    await until(() => focused().ariaLabel === 'Your own answer');
    await press('Enter');
    await shows(form, 'Enter your own answer');
    expect(focused().ariaInvalid).to.equal('true');
    expect(textOf(focused().ariaDescribedByElements[0])).to.include('Enter your own answer');
    await type(' Canary ');
    await press('Enter');
    expect(sent[0].answers).to.eql([['Canary']]);
  });

  it('pages, reviews and edits by keyboard', async () => {
    const { form, sent, push } = await mount([place, checks, day]);
    await shows(form, '1 / 3');
    one(form, 'input').focus();
    for (const key of ['ArrowDown', 'Enter']) await press(key);
    await shows(form, '2 / 3');
    await press('Enter');
    await shows(form, 'Choose an option.');
    for (const key of ['Space', 'Tab', 'Tab', 'Space', 'Tab', 'Tab']) await press(key);
    await type('Smoke');
    await press('Enter');
    await push('Skip');
    await shows(form, 'Where to? Production Which checks? Lint, Types, Smoke Which day? Skipped');
    expect(textOf(focused())).to.equal('Check your answers');
    await push('Edit answer 2');
    await shows(form, '2 / 3');
    await press('Space');
    await push('Back');
    await until(() => focused().checked && focused().type === 'radio');
    for (const name of ['Next', 'Next', 'Review']) await push(name);
    expect(sent).to.eql([]);
    await push('Submit');
    expect(sent[0].answers).to.eql([['prod'], ['Types', 'Smoke'], []]);
  });

  it('jumps to the first unanswered question on submit', async () => {
    const { form, sent, push, pick } = await mount([place, checks, day]);
    await pick('Production');
    await push('Question 3, unanswered');
    await push('Submit');
    await shows(form, '2 / 3');
    await shows(form, 'Choose an option.');
    expect(focused().type).to.equal('checkbox');
    expect(sent).to.eql([]);
  });

  it('checks numbers, dates and risks, and sends every kind of field', async () => {
    const { form, sent, push, pick } = await mount([
      { text: 'Workers?', type: 'number', min: 1, max: 8 },
      day,
      { text: 'Folder?', type: 'directory' },
      { text: 'Notify?', type: 'switch' },
      { text: 'Drop the table?', type: 'confirm' },
    ]);
    const enter = async (text, next) => {
      await type(text);
      await press('Enter');
      await shows(form, next);
    };
    await click(one(form, 'label'));
    await enter('12', 'Enter a number from 1 to 8.');
    await press('Backspace');
    await enter('.5', 'Which day?');
    await enter('03', 'Enter a complete date.');
    // Browsers differ in where typing goes on in a date.
    Object.assign(focused(), { value: '2031-03-03' }).dispatchEvent(new Event('input', { bubbles: true }));
    await enter('', 'Folder?');
    await enter('/srv/shop', 'Notify?');
    await push('Next');
    await push('Submit');
    await shows(form, 'Confirm to continue');
    await pick('I understand');
    await push('Submit');
    expect(sent[0].answers).to.eql([['1.5'], ['2031-03-03'], ['/srv/shop'], ['false'], ['true']]);
    await shows(form, 'Notify? No Drop the table? Confirmed');
  });

  it('keeps Enter for new lines in a textarea, and typing from the page', async () => {
    const { form, sent } = await mount([{ text: 'Why?' }]);
    const heard = [];
    form.parentElement.addEventListener('keydown', ({ key }) => heard.push(key));
    await click(one(form, 'textarea'));
    await type('a\nb');
    expect([heard, sent]).to.eql([[], []]);
    await sendKeys({ down: 'Control' });
    await press('Enter');
    await sendKeys({ up: 'Control' });
    expect(sent[0].answers).to.eql([['a\nb']]);
  });

  it('does not submit on an Enter that confirms IME text or repeats', async () => {
    const { form, sent } = await mount([{ text: 'Name?', type: 'text' }]);
    await click(one(form, 'input'));
    await type('ni');
    for (const init of [{ isComposing: true }, { keyCode: 229 }, { repeat: true }])
      focused().dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true, ...init }));
    expect(sent).to.eql([]);
    await press('Enter');
    expect(sent[0].answers).to.eql([['ni']]);
  });

  it('lets a lone optional choice be unset', async () => {
    const { sent, push, pick } = await mount([{ ...place, optional: true }]);
    await pick('Production');
    await push('Clear');
    expect(sent).to.eql([]);
    await push('Submit');
    expect(sent[0].answers).to.eql([[]]);
  });

  it('cancels, stays a receipt for an equal request, and opens for a new one', async () => {
    const { form, sent, push } = await mount([place]);
    await push('Cancel');
    expect(sent).to.eql([{ id: 'q' }]);
    form.request = structuredClone(form.request);
    await frames();
    await shows(form, 'Cancelled Where to?');
    form.request = { id: 'next', questions: [checks] };
    await button(form, 'Submit');
  });

  it('counts down, and expires', async () => {
    const { form } = await mount([place], { expiresAt: Date.now() + 600_000 });
    expect(textOf(form)).to.match(/Expires in \d+m\d+s/);
    form.request = { ...form.request, expiresAt: Date.now() + 200 };
    await shows(form, 'Expired Where to?');
    expect(all(form, 'input, button')).to.eql([]);
  });

  it('survives malformed questions, and keeps answers in their places', async () => {
    const { form, sent, push } = await mount([
      { type: 'multiple', options: ['Same', 'Same', null, { label: 7 }, { label: {} }] },
      null,
      { text: '<b>Bold?</b>', type: 'single', options: 'none', optional: true },
    ]);
    await shows(form, 'Question 1 Choose all that apply Same Same 7');
    await click(all(form, 'input')[1]);
    expect(all(form, 'input').map(({ checked }) => checked)).to.eql([false, true, false]);
    await click(all(form, 'input')[0]);
    await push('Next');
    await type('x');
    await push('Next');
    await shows(form, '<b>Bold?</b>');
    await push('Submit');
    expect(sent[0].answers).to.eql([['Same'], ['x'], []]);
  });

  it('offers only Cancel when there is nothing to ask', async () => {
    const { form } = await mount('not a list');
    await shows(form, 'no question that can be shown');
    expect(buttonNamed(form, 'Submit')).to.equal(undefined);
    await button(form, 'Cancel');
  });

  for (const [lang, theme, next, review, submit] of [
    ['en', 'light', 'Next', 'Review', 'Submit'],
    ['zh-CN', 'dark', '下一步', '预览', '提交'],
  ]) {
    it(`is accessible and fits 320 px in ${lang}, ${theme}`, async () => {
      const questions = [
        { ...place, header: 'Target', text: 'W'.repeat(120) },
        { text: 'Notify?', type: 'switch' },
        day,
      ];
      const { form, push, pick } = await mount(questions, { title: 'Release' }, { lang, theme });
      form.style.width = '320px';
      for (const act of [
        () => push(next),
        () => pick('Staging'),
        () => push(next),
        () => push(next),
        () => push(review),
        () => push(submit),
      ]) {
        await act();
        await expectAccessible(form);
        expect(one(form, '[part=box]').scrollWidth).to.be.at.most(320);
      }
      expect(form.matches(':state(receipt)')).to.equal(true);
    });
  }
});

describe('<agent-question-form> with a receipt', () => {
  it('shows labels for ids, and masks a secret that history holds in the clear', async () => {
    const receipt = {
      outcome: 'answered',
      questions: [place, { text: 'Token?', secret: true }, day],
      answers: [['prod'], ['hunter2']],
    };
    const form = await fixture(html`<agent-question-form .receipt=${receipt}></agent-question-form>`);
    await shows(form, 'Answered Where to? Production Token? •••••• Which day? Skipped');
    expect(form.shadowRoot.innerHTML).not.to.include('hunter2');
  });
});
