import { setImmediate as breathe } from 'node:timers/promises';

const MAX_LIMIT = 50_000_000;
const STEPS = 10;

/** What the agent can do besides planning. None of it touches files or the network, so none needs approval. */
export const skills = [
  {
    name: 'count_primes',
    label: 'Count primes',
    description: 'Counts the prime numbers below a limit.',
    parameters: {
      type: 'object',
      properties: { below: { type: 'integer', minimum: 2, maximum: MAX_LIMIT } },
      required: ['below'],
    },
    async run({ below }, report, signal) {
      if (!Number.isInteger(below) || below < 2 || below > MAX_LIMIT) {
        throw new Error(`"below" must be a whole number from 2 to ${MAX_LIMIT}.`);
      }
      const composite = new Uint8Array(below);
      let primes = 0;
      for (let step = 1, n = 2; step <= STEPS; step++) {
        signal.throwIfAborted();
        for (; n < (below * step) / STEPS; n++) {
          if (composite[n]) continue;
          primes++;
          for (let multiple = n * n; multiple < below; multiple += n) composite[multiple] = 1;
        }
        report({ percent: (100 * step) / STEPS, step: 'Sieving', detail: `${primes} found` });
        await breathe();
      }
      return { below, primes };
    },
  },
];
