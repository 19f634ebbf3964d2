import { expect } from '@open-wc/testing';
import { showPlace } from '../src/components/base/show-place.js';
import { registerStrings } from '../src/controllers/language.js';
import { formatDuration } from '../src/i18n/format.js';
import { mountChat } from './support/chat.js';
import { exchange, mountConsole } from './support/console.js';
import { button, find, shows } from './support/dom.js';

describe('languages', () => {
  it('writes durations in the units of the language', () => {
    const durations = (lang) => [120, 45_200, 162_000, 3_900_000].map((ms) => formatDuration(ms, lang));
    expect(durations('en')).to.eql(['120ms', '45.2s', '2m42s', '1h5m']);
    expect(durations('zh-CN')).to.eql(['120毫秒', '45.2秒', '2分钟42秒', '1小时5分钟']);
  });

  it('follows a change of language in an open drawer', async () => {
    const { chat, emit } = await mountChat();
    emit(exchange());
    await showPlace(chat, { kind: 'task', id: 'none' });
    const drawer = await find(chat, 'dialog[aria-label=Tasks]');
    chat.lang = 'zh-CN';
    await button(drawer, '关闭');
    await shows(drawer, '暂无后台任务');
  });

  it('follows a change of language in the open palette', async () => {
    const { element, search, own } = await mountConsole();
    await search();
    element.lang = 'zh-CN';
    await shows(own('dialog'), '新建会话');
  });

  it('translates an adapter’s own words, and leaves a backend’s alone', async () => {
    const { chat, emit } = await mountChat({}, { lang: 'zh-CN' });
    emit(
      { type: 'notice', id: '1', level: 'error', message: 'This backend takes no attachments.' },
      { type: 'notice', id: '2', level: 'error', code: 'stalled', message: 'Nothing was heard for 90 s.' },
      { type: 'notice', id: '3', level: 'error', message: 'Out of credit' },
    );
    const notices = await find(chat, 'agent-notices');
    for (const text of ['此后端不支持附件。', '已有 90 秒没有收到任何数据。', 'Out of credit'])
      await shows(notices, text);
  });

  it('takes a host’s language, however its tag is spelt, and falls back to English', async () => {
    const { chat } = await mountChat({}, { lang: 'pt-BR' });
    registerStrings('pt_BR', { send: 'Enviar' });
    await button(chat, 'Enviar');
    await shows(chat, 'What can I help with?');
  });

  for (const [lang, send] of [
    ['zh_CN', '发送'],
    ['zh-CN,zh;q=0.9', '发送'],
    ['{{lang}}', 'Send'],
    ['en-', 'Send'],
    ['', 'Send'],
  ]) {
    it(`draws and exports with lang="${lang}"`, async () => {
      const { chat, emit, controller } = await mountChat({}, { lang });
      emit(exchange(), { type: 'usage.update', context: { used: 1200, max: 9000 } }, { type: 'run.start' });
      emit({ type: 'text.set', messageId: 'b', partId: 't', text: 'More.' }, { type: 'run.end', status: 'completed' });
      await button(chat, send);
      await shows(chat, '13%');
      expect(await controller.export({ format: 'markdown', lang })).to.include(send === 'Send' ? 'User' : '用户');
    });
  }
});
