import { expect, fixture, html } from '@open-wc/testing';
import { frames, mountChat } from './support/chat.js';
import { loadCatalog, optionsOf, pickOption, reload } from './support/composer.js';
import {
  all,
  button,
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

const LEVELS = 'agent-thinking-level-selector';

async function mount(methods = {}, options = {}) {
  const mounted = await mountChat({ loadCatalog, ...methods }, options);
  const [models, levels] = [await find(mounted.chat, 'agent-model-picker'), await find(mounted.chat, LEVELS)];
  mounted.chat.focus();
  return { ...mounted, models, levels };
}

const lists = (root, ...expected) => until(() => `${optionsOf(root)}` === `${expected}`, `never listed: ${expected}`);

beforeEach(() => sessionStorage.clear());

describe('agents and commands in the composer', () => {
  it('picks an agent with @, shows its chip, and goes back to the first when that is removed', async () => {
    const { chat, input, calls, emit } = await mount();
    await type('ask @');
    await lists(chat, 'build', 'Planner Changes nothing');
    await press('ArrowDown');
    expect(textOf(one(chat, `#${input.getAttribute('aria-activedescendant')}`))).to.include('Planner');
    await expectAccessible(chat);
    await press('Enter');
    await shows(await find(chat, '[part=chip]'), 'Planner');
    expect([input.value, calls.send]).to.eql(['ask ', []]);
    await press('Enter');
    await until(() => calls.send.length);
    emit({ type: 'run.end', status: 'completed' });
    await click(await button(chat, 'Stop addressing Planner'));
    await type('again');
    await press('Enter');
    await until(() => calls.send.length === 2);
    expect([calls.send.map(({ agent }) => agent), one(chat, '[part=chip]')]).to.eql([['plan', 'build'], undefined]);
  });

  it('does not pick on the Enter that confirms an input method', async () => {
    const { chat, input, calls } = await mount();
    await type('请@pl');
    await lists(chat, 'Planner Changes nothing');
    for (const init of [{ isComposing: true }, { isComposing: false, keyCode: 229 }])
      input.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true, ...init }));
    await frames();
    expect([input.value, calls.send]).to.eql(['请@pl', []]);
    await press('Enter');
    await until(() => input.value === '请');
  });

  it('opens no menu for an address or a path, and closes one with Escape alone', async () => {
    const { chat, input, calls } = await mount();
    await type('me@pl');
    await lists(chat);
    await type(' /in');
    await lists(chat);
    await type(' @p');
    await lists(chat, 'Planner Changes nothing');
    const heard = [];
    chat.addEventListener('keydown', ({ key }) => heard.push(key));
    await press('Escape');
    await type('l');
    await lists(chat);
    expect([heard, input.getAttribute('aria-activedescendant')]).to.eql([[], null]);
    await press('Enter');
    expect((await until(() => calls.send[0])).text).to.equal('me@pl /in @pl');
  });

  it('completes a command and names it in the prompt, but not an unknown one', async () => {
    const { chat, input, calls, controller, emit } = await mount();
    await type('/rev');
    await lists(chat, '/review Review the changes');
    await press('Tab');
    await type('main');
    expect(focused()).to.equal(input);
    await press('Enter');
    expect(await until(() => calls.send[0])).to.include({ text: '/review main', command: 'review' });
    emit({ type: 'run.end', status: 'completed' });
    await controller.send('/reviews/a.md is wrong');
    expect(calls.send[1]).to.have.keys('id', 'text');
  });

  it('shows its menu whole inside a clipped, transformed ancestor, and picks by mouse', async () => {
    const { chat, input } = await mount();
    one(chat, 'agent-composer').style.cssText = 'overflow: hidden; transform: translateX(0)';
    await type('/');
    await click(await find(chat, '[role=option]'));
    expect([input.value, focused()]).to.eql(['/init ', input]);
  });
});

describe('the model and the thinking level', () => {
  it('go with every prompt, per session and after a reload', async () => {
    const { chat, controller, calls, models, levels } = await mount();
    await controller.openSession('first');
    await pickOption(models, 'Wide');
    await shows(levels, 'Adaptive');
    await pickOption(levels, 'Off');
    await controller.openSession('second');
    await shows(models, 'Deep');
    await shows(levels, 'Low');
    await controller.openSession('first');
    const next = await reload(chat);
    await shows(await find(next, 'agent-model-picker'), 'Wide');
    await next.controller.send('hello');
    expect(calls.send[0]).to.include({ model: 'a/wide', thinkingLevel: 'off' });
    next.controller.dispatch({ type: 'run.end', status: 'completed' });
    await next.controller.send({ text: 'hello', model: 'a/deep' });
    expect(calls.send[1].model).to.equal('a/deep');
  });

  it('never sends a level that the new model lacks', async () => {
    const { chat, controller, calls, models, levels } = await mount();
    await pickOption(levels, 'High');
    await pickOption(models, 'Wide');
    await shows(levels, 'Adaptive');
    await pickOption(models, 'Quick');
    await until(() => !one(chat, LEVELS));
    await controller.send('hello');
    expect(calls.send[0]).to.have.keys('id', 'text', 'model');
  });

  it('locks the level during a run without dropping the focus', async () => {
    const { levels, emit } = await mount();
    const trigger = await find(levels, 'button');
    await click(trigger);
    await lists(levels, 'Off', 'Low', 'High');
    emit({ type: 'run.start' });
    await lists(levels);
    await press('ArrowDown');
    expect([optionsOf(levels), trigger.ariaDisabled, focused()]).to.eql([[], 'true', trigger]);
  });

  it('fetches the catalog once, again after a failure once back online, and again after a logout', async () => {
    let count = 0;
    const flaky = (run) => (count++ ? loadCatalog(run) : Promise.reject(new Error('No catalog.')));
    const { chat, controller, emit } = await mountChat({ loadCatalog: flaky });
    await shows(chat, 'No catalog.');
    emit({ type: 'connection', status: 'reconnecting' }, { type: 'connection', status: 'online' });
    await shows(chat, 'Deep');
    await controller.openSession('other');
    await frames();
    expect(count).to.equal(2);
    await controller.reset();
    await until(() => count === 3);
  });

  it('searches a long list of models alone, by keyboard', async () => {
    const models = Array.from({ length: 500 }, (_, index) => ({ id: `m${index}`, provider: `Maker ${index % 2}` }));
    const picker = await fixture(html`<agent-model-picker .models=${models} value="m2"></agent-model-picker>`);
    const picks = [];
    picker.addEventListener('agent-choose', ({ detail }) => picks.push(detail));
    const trigger = await find(picker, 'button');
    trigger.focus();
    await press('Enter');
    await find(picker, 'input');
    expect(optionsOf(picker).length).to.be.within(10, 100);
    await expectAccessible(picker);
    await type('m499x');
    await shows(picker, 'No model matches.');
    await press('Backspace');
    await press('Enter');
    await shows(trigger, 'm499');
    expect([picks, picker.value, focused()]).to.eql([[{ model: 'm499' }], 'm499', trigger]);
  });

  it('names the levels in Chinese alone, and lets the page refuse a pick', async () => {
    const levels = ['off', 'minimal', 'low', 'medium', 'high', 'adaptive', 'turbo'];
    const selector = await fixture(
      html`<agent-thinking-level-selector lang="zh-CN" value="low" .levels=${levels}></agent-thinking-level-selector>`,
    );
    await click(await find(selector, 'button'));
    await lists(selector, '关闭', '极简', '低', '中等', '高', '自适应', 'turbo');
    await expectAccessible(selector);
    await press('ArrowDown');
    await press('Enter');
    await lists(selector);
    selector.addEventListener('agent-choose', (event) => event.preventDefault());
    await pickOption(selector, '高');
    expect(selector.value).to.equal('medium');
  });
});

describe("the composer's toolbar", () => {
  it('gains the thinking switch once thinking is seen, and keeps it through a reload', async () => {
    const { chat, controller, emit } = await mountChat();
    await frames();
    expect(one(chat, '.tools')).to.equal(undefined);
    emit({ type: 'reasoning.delta', messageId: 'a', partId: 'r', delta: 'Hm.' });
    await click(await button(chat, 'Show thinking'));
    expect(controller.state.preferences.get('showThinking')).to.equal(false);
    expect((await button(await reload(chat), 'Show thinking')).ariaChecked).to.equal('false');
  });

  for (const [name, steers] of Object.entries({ 'Queue a message…': false, 'Steer the agent…': true })) {
    it(`says ${name} during a run, and fits 320 px`, async () => {
      const sent = [];
      const { chat, emit } = await mount({ accept: '*/*', steers, followUp: async ({ text }) => void sent.push(text) });
      chat.style.width = '320px';
      emit({ type: 'run.start' }, { type: 'usage.update', context: { used: 50_000, max: 200_000 } });
      await type('also this');
      const send = await button(chat, 'Send');
      expect([send.title, one(chat, 'textarea').placeholder]).to.eql([name, name]);
      const composer = one(chat, 'agent-composer');
      const boxes = all(composer, 'button').map((control) => control.getBoundingClientRect());
      expect(boxes).to.have.length(7);
      for (const box of boxes) {
        expect(box.right).to.be.below(composer.getBoundingClientRect().right);
        const touches = (b) => b.left < box.right && box.left < b.right && b.top < box.bottom && box.top < b.bottom;
        expect(boxes.filter(touches)).to.have.length(1);
      }
      await click(send);
      await until(() => sent[0] === 'also this');
    });
  }

  it("takes the host's controls, and the chat forwards slots that come and go", async () => {
    const { chat } = await mountChat();
    const add = (slot) => chat.appendChild(Object.assign(document.createElement('b'), { slot, textContent: slot }));
    const forwarded = () => [...one(chat, 'agent-message-list').children].map(({ slot }) => slot);
    const names = ['empty', 'welcome', 'avatar-agent', 'avatar-user'];
    expect(forwarded()).not.to.include.members(['empty']);
    const children = names.map(add);
    await until(() => `${forwarded()}` === `${names}`);
    await shows(chat, 'empty');
    for (const child of children) child.remove();
    await shows(chat, 'What can I help with?');
    ['toolbar', 'toolbar-end'].forEach(add);
    await shows(one(chat, 'agent-composer'), 'toolbar toolbar-end');
  });
});
