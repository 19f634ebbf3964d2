export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}

/** One contender's figures: for each, the median of its rounds. */
export const summarise = (rounds) =>
  Object.fromEntries(Object.keys(rounds[0]).map((key) => [key, median(rounds.map((round) => round[key]))]));

export const atMost = (label, value, limit) => ({
  label,
  value,
  target: `at most ${format(limit)}`,
  met: value <= limit,
});
export const atLeast = (label, value, limit) => ({
  label,
  value,
  target: `at least ${format(limit)}`,
  met: value >= limit,
});

const format = (value) => (value >= 10 ? Math.round(value).toLocaleString('en') : String(+value.toFixed(2)));

export function print(title, figures, targets) {
  console.log(`\n${title}`);
  for (const [contender, own] of Object.entries(figures)) {
    const cells = Object.entries(own).map(([name, value]) => `${name} ${format(value)}`);
    console.log(`  ${contender.padEnd(20)}${cells.join(', ')}`);
  }
  for (const { label, value, target, met } of targets) {
    console.log(`  ${(met ? 'met' : 'MISSED').padEnd(8)}${label}: ${format(value)} (${target})`);
  }
}
