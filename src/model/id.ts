/** A new id. It does without `randomUUID`, which pages on plain HTTP lack. */
export const createId = (prefix: string): string =>
  `${prefix}_${Date.now().toString(16)}${crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36)}`;
