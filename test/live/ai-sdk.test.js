import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { needsNode } from './harness/backend-install.js';
import { useRouteBackend } from './harness/route-backend.js';

describe('<agent-chat protocol="ai-sdk"> on the real SDK', { skip: needsNode(22) }, () => {
  const open = useRouteBackend(
    'ai-sdk',
    `{ resume: true, contextWindow: 1000, tools: { getTheme: { execute: () => 'dark' } } }`,
  );

  it('runs a tool only once it is allowed, after a reload', async () => {
    const chat = await open();
    await chat.send('Call bash make test');
    await chat.sees('make test', 'agent-approval-panel');
    await chat.page.reload();
    await chat.sees('make test', 'agent-approval-panel');
    assert.deepEqual((await chat.log()).ran, []);
    await chat.decide('Allow');
    await chat.finishesWith('heard noted 1');
    await chat.sees('12%', 'agent-token-stats');
    assert.deepEqual((await chat.log()).ran, ['make test']);
  });

  it('goes on after a denial, an abandoned approval and a client tool', async () => {
    const chat = await open();
    await chat.send('Call bash make denied');
    await chat.decide('Deny');
    await chat.finishesWith('The end.');
    await chat.send('Call bash make abandoned');
    await chat.sees('make abandoned', 'agent-approval-panel');
    await chat.page.locator('agent-chat').evaluate(({ controller }) => controller.stop());
    await chat.send('Call getTheme');
    await chat.finishesWith('heard dark');
    assert.doesNotMatch(`${(await chat.log()).ran}`, /denied|abandoned/);
  });

  it('resumes an answer after a reload, takes a file, and regenerates', async () => {
    const chat = await open();
    const texts = async () =>
      (await chat.transcript()).messages.flatMap(({ parts }) => parts.flatMap(({ text }) => text ?? []));
    await chat.send('Slowly');
    await chat.sees('heard Slowly');
    await chat.page.reload();
    await chat.finishesWith('The end.');
    assert.match((await texts()).join('|'), /^Slowly\|Answer \d+ heard Slowly\. The end\.$/);

    const files = [{ name: 'a.txt', mediaType: 'text/plain', url: 'data:text/plain;base64,aGk=' }];
    await chat.page
      .locator('agent-chat')
      .evaluate(({ controller }, files) => controller.send({ text: 'Read', files }), files);
    await chat.finishesWith('heard text/plain');
    const number = Number(/\d+/.exec((await texts()).at(-1)));
    await chat.page.locator('agent-chat').evaluate(({ controller }) => controller.regenerate());
    await chat.finishesWith(`Answer ${number + 1} heard text/plain`);
    assert.equal((await texts()).length, 4);
  });
});
