import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { useRouteBackend } from './harness/route-backend.js';

describe('<agent-chat protocol="ag-ui"> on the official encoder and schemas', () => {
  const open = useRouteBackend(
    'ag-ui',
    `{ tools: { getTheme: { execute: () => 'dark' } }, todos: ({ kind, value }) => kind === 'state' ? value.plan : undefined }`,
  );

  it('answers two interrupts with a reload between them, and keeps state and subagents', async () => {
    const chat = await open();
    await chat.send('Deploy');
    await chat.sees('make deploy', 'agent-approval-panel');
    await chat.decide('Allow');
    await chat.sees('south', 'agent-question-form');
    await chat.page.reload();
    await chat.sees('Ship it', 'agent-todo-card');
    await chat.sees('Checker', 'agent-subagent-card');
    assert.deepEqual((await chat.log()).ran, []);
    await chat.page.getByRole('radio', { name: 'south' }).click();
    await chat.button('Submit').click();
    await chat.finishesWith('Deployed 1 step to south.');
    assert.deepEqual((await chat.log()).ran, ['south']);
  });

  it('takes a reload in mid-answer for a stop, not a failure', async () => {
    const chat = await open();
    await chat.send('Hang');
    await chat.sees('So far');
    await chat.page.reload();
    await chat.finishesWith('So far');
    const { outcome, error } = (await chat.transcript()).messages.at(-1);
    assert.deepEqual([outcome, error], ['cancelled', undefined]);
  });

  it('carries out a client tool, and sends a file', async () => {
    const chat = await open();
    await chat.send('Theme?');
    await chat.finishesWith('The theme is dark.');
    const files = [{ name: 'a.txt', mediaType: 'text/plain', url: 'data:text/plain;base64,aGk=' }];
    await chat.page
      .locator('agent-chat')
      .evaluate(({ controller }, files) => controller.send({ text: 'Read', files }), files);
    await chat.finishesWith('Got text and document.');
  });
});
