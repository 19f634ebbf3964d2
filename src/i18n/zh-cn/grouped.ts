/** For counts that reach the thousands. Smaller ones do not wait for `Intl` to load its data. */
export const grouped = (count: number): string => (count < 1000 ? String(count) : count.toLocaleString('zh-CN'));
