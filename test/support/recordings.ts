const read = async (path) => (await fetch(`/test/recordings/${path}`)).text();

export const loadFrames = async (protocol, name) =>
  (await read(`${protocol}/${name}.jsonl`))
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

export const loadExpected = async (protocol, name) => JSON.parse(await read(`${protocol}/${name}.expected.json`));
