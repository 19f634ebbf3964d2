import { formatNumber } from './format-number.js';

// Apart, since only views that load later need it.
export { formatSize } from './format-size.js';

export const formatExact = (value: number, lang: string): string => formatNumber(value, lang, {});

/** 517, 1.2K, 12.3K, 517K, 1.2M. Beside a `peer` in thousands, hundreds take the same unit: 1.2K and 0.8K. */
export function formatTokens(count: number, lang: string, peer = 0): string {
  const inThousands = count >= 1000 || (count >= 100 && peer >= 1000);
  const [unit, suffix] = count >= 999_500 ? [1e6, 'M'] : inThousands ? [1e3, 'K'] : [1, ''];
  const scaled = count / unit;
  return formatNumber(scaled, lang, { maximumFractionDigits: suffix && scaled < 100 ? 1 : 0 }) + suffix;
}

export const formatPercent = (fraction: number, lang: string): string =>
  formatNumber(fraction, lang, { style: 'percent' });

export const formatCost = (dollars: number, lang: string): string =>
  formatNumber(dollars, lang, {
    style: 'currency',
    currency: 'USD',
    currencyDisplay: 'narrowSymbol',
    maximumFractionDigits: dollars < 1 ? 4 : 2,
  });

/** 120ms, 45.2s, 2m42s, 1h5m, in the units of `lang`. A figure that `ticks` counts whole seconds. */
export function formatDuration(ms: number, lang: string, ticks = false): string {
  const seconds = ticks ? Math.floor(Math.max(0, ms) / 1000) : Math.round(ms / 1000);
  const count = (value: number, unit: string, digits = 0): string =>
    formatNumber(value, lang, {
      style: 'unit',
      unit,
      // Narrow Chinese leaves "ms" as it is.
      unitDisplay: /^zh/i.test(lang) ? 'short' : 'narrow',
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    });
  const minutes = Math.floor(seconds / 60);
  if (!ticks && ms < 999.5) return count(ms, 'millisecond');
  if (!ticks && ms < 59_950) return count(ms / 1000, 'second', 1);
  if (minutes >= 60) return count(Math.floor(minutes / 60), 'hour') + count(minutes % 60, 'minute');
  return (minutes ? count(minutes, 'minute') : '') + count(seconds % 60, 'second');
}
