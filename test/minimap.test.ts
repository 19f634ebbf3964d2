import { expect, fixture, html } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import { longTask } from '../stories/support/runs.js';
import { AgentController } from '../src/controllers/agent-controller.js';
import { frames } from './support/chat.js';
import { all, click, expectAccessible, find, one, press, shows, until } from './support/dom.js';

async function mountMinimap(turns) {
  const controller = new AgentController();
  controller.dispatch(longTask(turns));
  const provider = await fixture(
    html`<agent-provider .controller=${controller}>
      <div style="display:flex;height:480px">
        <agent-message-list style="flex:1"></agent-message-list><agent-minimap></agent-minimap>
      </div>
    </agent-provider>`,
  );
  const minimap = one(provider, 'agent-minimap');
  await minimap.view;
  return {
    minimap,
    list: one(provider, 'agent-message-list'),
    emit: (...events) => events.forEach(controller.dispatch),
  };
}

const marks = (minimap) => all(minimap, '[role=option]');

describe('agent-minimap', () => {
  afterEach(() => sendMouse({ type: 'move', position: [0, 0] }));

  it('hides while the conversation is short, then follows it but not its tokens', async () => {
    const { minimap, emit } = await mountMinimap(2);
    expect(minimap.checkVisibility()).to.equal(false);
    const call = (partId, fields) => ({ type: 'tool.update', messageId: partId, partId, name: 'bash', ...fields });
    emit({ type: 'run.start' }, call('a', { status: 'running' }), call('b', { status: 'running' }));
    await until(() => marks(minimap).length === 8);
    await frames(10);
    let updates = 0;
    minimap.addController({ hostUpdated: () => updates++ });
    emit(call('a', { outputDelta: 'line' }));
    await frames(4);
    expect(updates).to.equal(0);
    emit(call('a', { status: 'error' }));
    await until(() => marks(minimap)[6].ariaLabel === 'bash · Failed');
  });

  it('names a mark on hover, jumps to it and shows it as the current place', async () => {
    const { minimap } = await mountMinimap(12);
    const mark = marks(minimap)[6];
    await click(mark);
    await shows(minimap, 'Turn 3 Migrate table 3.');
    await until(() =>
      marks(minimap)
        .slice(4, 7)
        .some((each) => each.ariaCurrent),
    );
    expect(all(minimap, '.failed').map((each) => each.ariaLabel)).to.eql(['bash · Failed migrate 5']);
    await expectAccessible(minimap);
  });

  it('reaches any place of 20,000 messages by keyboard, from one tab stop and few marks', async () => {
    const { minimap, list } = await mountMinimap(10_000);
    expect(marks(minimap).length).to.be.at.most(48);
    expect(all(minimap, '[tabindex], button')).to.have.length(1);
    (await find(minimap, '[role=listbox]')).focus();
    for (const key of ['Home', 'PageDown', 'ArrowDown']) await press(key);
    await shows(minimap, 'plan db/2.sql');
    await press('Enter');
    await shows(list, 'Table 2 is done.');
  });
});
