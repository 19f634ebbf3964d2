const todo = (input) => ({ name: 'todo', input });
const count = (below) => ({ name: 'count_primes', input: { below } });

function conclude(results) {
  const lines = results.map((result) => {
    if (!result.startsWith('{')) return `- A count failed: ${result}`;
    const { below, primes } = JSON.parse(result);
    return `- Below ${below} there are **${primes}** primes.`;
  });
  return `${lines.join('\n')}\n\nThis model is scripted. Put another number in your next message, or the word "fail".`;
}

/** What the scripted model says next, given the prompt and the tool results since. It always counts primes. */
export function nextReply(prompt, results) {
  if (/\bfail\b/i.test(prompt)) return { error: 'The scripted model was asked to fail.' };
  const limit = Number(/\d+/.exec(prompt)?.[0] ?? 1_000_000);
  if (!results.length) {
    const todos = [
      { id: '1', content: `Count the primes below ${limit} and ${2 * limit}`, status: 'in_progress' },
      { id: '2', content: 'Compare the counts', status: 'pending' },
    ];
    return { thinking: 'Two counts will show how primes thin out. A plan comes first.', calls: [todo({ todos })] };
  }
  if (results.length === 1) return { text: 'I will sieve both ranges.', calls: [count(limit), count(2 * limit)] };
  const counts = results.slice(1, 3);
  if (results.length > 3) return { text: conclude(counts) };
  const status = counts.every((result) => result.startsWith('{')) ? 'completed' : 'cancelled';
  const todos = ['1', '2'].map((id) => ({ id, status }));
  return { thinking: 'Both calls are back, so the plan can be closed.', calls: [todo({ todos, merge: true })] };
}
