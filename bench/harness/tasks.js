/** The CPU time of each of the page's tasks, bar the backend's. Clock time would count the machine's other work. */
function taskTimes(trace) {
  const { traceEvents } = JSON.parse(trace);
  const page = traceEvents.find(({ name }) => name === 'FireAnimationFrame');
  const own = traceEvents.filter(({ pid, tid }) => pid === page.pid && tid === page.tid);
  const stamps = own.filter(({ name, args }) => name === 'TimeStamp' && args.data.message === 'backend');
  return own
    .filter(
      ({ name, ts, dur }) => name === 'RunTask' && !stamps.some((stamp) => stamp.ts >= ts && stamp.ts <= ts + dur),
    )
    .map(({ tdur = 0 }) => tdur / 1000);
}

/** Runs `act` in the page, and gives its result, the main thread's CPU time and the longest task. */
export async function timed(page, act, options) {
  const browser = page.context().browser();
  // Handing over megabytes is not part of the measure.
  const handle = await page.evaluateHandle((options) => options, options);
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline', 'devtools.timeline'] });
  const result = await page.evaluate(([act, options]) => window.bench[act](options), [act, handle]);
  const tasks = taskTimes(await browser.stopTracing());
  return {
    result,
    cpu: tasks.reduce((sum, time) => sum + time),
    longest: tasks.reduce((most, time) => Math.max(most, time)),
  };
}
