import { formatNumber } from './format-number.js';

export function formatSize(bytes: number, lang: string): string {
  const [scale, unit] = bytes >= 1e6 ? [1e6, 'MB'] : bytes >= 1e3 ? [1e3, 'kB'] : [1, 'B'];
  return `${formatNumber(bytes / scale, lang, { maximumFractionDigits: 1 })} ${unit}`;
}
