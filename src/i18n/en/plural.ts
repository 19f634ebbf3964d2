// Not `Intl`, whose first use loads locale data and so delays the first paint of a conversation by a frame.
export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${String(count).replace(/\B(?=(\d{3})+$)/g, ',')} ${count === 1 ? one : many}`;
