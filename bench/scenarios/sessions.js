import { createRandom } from '../harness/random.js';
import { atMost } from '../harness/report.js';
import { timed } from '../harness/tasks.js';

const COUNT = 5000;
const HOUR = 3_600_000;
const WORDS = 'fix review migrate deploy checkout orders cache index 订单 金额 部署 登录'.split(' ');

/** Synthetic sessions, newest first. */
function sessionsOf(count) {
  const { pick } = createRandom(count);
  const words = (length) => Array.from({ length }, () => pick(WORDS)).join(' ');
  return Array.from({ length: count }, (_, index) => ({
    sessionId: `session-${index}`,
    title: `${words(4)} ${index}.`,
    preview: words(16),
    model: pick(['acme/large', 'acme/small']),
    updatedAt: Date.now() - index * 2 * HOUR,
  }));
}

export default [
  {
    name: 'Session list: 5,000 sessions',
    contenders: { ours: 'sessions.html' },
    async measure({ page, url }) {
      const sessions = sessionsOf(COUNT);
      await page.goto(url);
      const open = await timed(page, 'open', sessions);
      const scroll = await timed(page, 'scroll', { frames: 120, last: sessions.at(-1).title });
      const search = await timed(page, 'search', sessions[COUNT / 2].title);
      return {
        'shown after (clock)': open.result,
        'longest task, opening': open.longest,
        'longest task, scrolling': scroll.longest,
        'longest task, searching': search.longest,
      };
    },
    targets: ({ ours }) =>
      Object.keys(ours).flatMap((name) => (name.startsWith('longest') ? atMost(name, ours[name], 50) : [])),
  },
];
