import { openWith, streamAnswer } from '../harness/chat.js';
import { measureStream } from '../harness/measure.js';
import { atMost } from '../harness/report.js';

const pages = { streamdown: 'streamdown.html', incremark: 'incremark.html' };

const WHOLE_CHAT = 'ours, whole chat';

/** Ours, alone and in `<agent-chat>`, against the best rival that sanitises and one that neither sanitises nor highlights. */
const scenario = (name, write, rival, share, { rivalPage = pages[rival], floor } = {}) => ({
  name: `Stream ${name}`,
  contenders: {
    ours: 'markdown.html',
    [WHOLE_CHAT]: 'chat.html',
    [rival]: rivalPage,
    'streaming-markdown': 'streaming-markdown.html',
    ...floor,
  },
  async measure({ page, url, corpus, contender }) {
    const inChat = contender === WHOLE_CHAT;
    await (inChat ? openWith(page, url, []) : page.goto(url));
    const { cpu, script, style, layout } = await (inChat ? streamAnswer : measureStream)(page, write(corpus));
    return { cpu, script, style, layout, 'paint and other': cpu - script - style - layout };
  },
  targets: (figures) =>
    ['ours', WHOLE_CHAT].flatMap((ours) => [
      atMost(`${ours} / ${rival}`, figures[ours].cpu / figures[rival].cpu, share),
      atMost(`${ours} / streaming-markdown`, figures[ours].cpu / figures['streaming-markdown'].cpu, 1),
    ]),
});

export default [
  scenario('an 8 KB answer', (corpus) => corpus.answer(8000), 'streamdown', 1 / 3, {
    floor: { 'plain text': 'plain-text.html' },
  }),
  scenario('an 80 KB answer', (corpus) => corpus.answer(80_000), 'streamdown', 1 / 3),
  scenario('a 1,000-line code block', (corpus) => corpus.code(1000), 'streamdown', 1 / 5, {
    rivalPage: 'streamdown-code.html',
  }),
  scenario('a 300-row table', (corpus) => corpus.table(300), 'incremark', 1 / 3),
];
