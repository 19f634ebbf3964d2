export const plural = (count: number, one: string, many = `${one}s`): string =>
  // The first use of a number format loads locale data, which takes as long as a frame.
  `${count < 1000 ? count : count.toLocaleString('en')} ${count === 1 ? one : many}`;
