import { expect } from '@open-wc/testing';
import { createRandom } from '../../bench/harness/random.js';
import { createPlayer } from '../../src/testing/index.js';
import { recordingNames } from '../support/recording-names.js';
import { loadFrames } from '../support/recordings.js';
import { checkState } from '../support/well-typed.js';

const ROUNDS = 4;
const INHERITED = ['__proto__', 'constructor', 'toString'];
/** As JSON, so that each use gets a copy, and `__proto__` is a key like any other. */
const WRONG = [
  ...['null', 'true', '7', '-1', '1e300', '""', '"x"', '[]', '[null]', '[7]', '[{}]', '{}', '{"toString":7}'],
  ...['{"__proto__":{"polluted":true}}', ...INHERITED.map((name) => `"${name}"`)],
];

/** Every value inside `holder`, as its owner and its key. */
const placesIn = (holder) =>
  Object.entries(holder).flatMap(([key, value]) => [
    [holder, key],
    ...(value && typeof value === 'object' ? placesIn(value) : []),
  ]);

/** A frame with one value missing or replaced. */
function damaged(frame, { pick, between }) {
  const copy = { data: structuredClone(frame.data) };
  const [holder, key] = pick(placesIn(copy));
  if (between(0, 3) || Array.isArray(holder)) holder[key] = JSON.parse(pick(WRONG));
  else delete holder[key];
  return { ...frame, data: copy.data };
}

/** A recording in which one id has another name throughout. */
function renamed(frames, { pick }) {
  const source = JSON.stringify(frames);
  const ids = [...source.matchAll(/(?:"id|Id|ID|Key)":("[^"\\]{4,}")/g)].map(([, id]) => id);
  return ids.length ? JSON.parse(source.replaceAll(pick(ids), `"${pick(INHERITED)}"`)) : frames;
}

async function play(protocol, frames, afterStep = () => {}) {
  const { controller, step } = await createPlayer(protocol, frames);
  const reports = [];
  controller.onReport((report) => reports.push(report));
  for (let index = 0; step(); index++) afterStep(controller.state, frames[index]);
  const shown = controller.transcript().messages.flatMap(({ parts }) => parts);
  return { state: controller.state, reports, shown: shown.map(({ type, text, status }) => [type, text, status]) };
}

const builtIns = () =>
  [Object, Array, Function, String, Map].flatMap((type) => [type, type.prototype]).map(Object.getOwnPropertyNames);

for (const [protocol, names] of Object.entries(recordingNames)) {
  describe(`damaged ${protocol} frames`, () => {
    let recordings;
    const pristine = builtIns();
    before(async () => {
      recordings = await Promise.all(names.map(async (name) => [name, await loadFrames(protocol, name)]));
    });
    afterEach(() => expect(builtIns()).to.eql(pristine));

    it('leave only well-typed records', async () => {
      const faults = new Map();
      // A protocol with few recordings plays them more often.
      const rounds = ROUNDS * Math.ceil(10 / recordings.length);
      for (const [name, frames] of recordings) {
        for (let seed = 1; seed <= rounds; seed++) {
          const random = createRandom(seed);
          // The sound frame follows its damaged copies, so that the recording still gets to its end.
          const copies = (frame) => Array.from({ length: random.between(0, 2) }, () => damaged(frame, random));
          const mixed = frames.flatMap((frame) => [...copies(frame), ...(random.between(0, 19) ? [frame] : [])]);
          await play(protocol, mixed, (state, frame) => {
            const field = checkState(state)?.replace(/\[\d+\]/g, '');
            if (field && !faults.has(field)) faults.set(field, `${field} in ${name}: ${JSON.stringify(frame)}`);
          });
        }
      }
      expect(faults.size, [...faults.values()].join('\n')).to.equal(0);
    });

    it('take names such as __proto__ as ordinary ids', async () => {
      for (const [name, frames] of recordings) {
        const sound = await play(protocol, frames);
        for (let seed = 1; seed <= ROUNDS; seed++) {
          const { state, reports } = await play(protocol, renamed(frames, createRandom(seed)));
          const malformed = (all) => all.filter(({ problem }) => problem?.code === 'malformed');
          expect([checkState(state), malformed(reports)], name).to.eql([undefined, malformed(sound.reports)]);
        }
      }
    });

    it('are reported if they cannot be read, and cost the stream nothing', async () => {
      for (const [name, frames] of recordings) {
        const sound = await play(protocol, frames);
        const index = frames.findIndex(({ dir, via }) => dir === 'in' && via !== 'http');
        for (const data of index < 0 ? [] : [7, '{not json', [], {}]) {
          const { reports, shown } = await play(protocol, frames.toSpliced(index, 0, { ...frames[index], data }));
          expect(reports.length, `${JSON.stringify(data)} in ${name}`).to.equal(sound.reports.length + 1);
          expect(shown, name).to.eql(sound.shown);
        }
      }
    });
  });
}
