const formats = new Map<string, Intl.NumberFormat>();

function formatNumber(value: number, lang: string, options: Intl.NumberFormatOptions): string {
  const key = lang + JSON.stringify(options);
  if (!formats.has(key)) formats.set(key, new Intl.NumberFormat(lang, options));
  return formats.get(key)!.format(value);
}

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

/** 120ms, 45.2s, 2m42s, 1h5m. A figure that `ticks` counts whole seconds. */
export function formatDuration(ms: number, lang: string, ticks = false): string {
  const seconds = ticks ? Math.floor(Math.max(0, ms) / 1000) : Math.round(ms / 1000);
  if (!ticks && ms < 999.5) return `${Math.round(ms)}ms`;
  if (!ticks && ms < 59_950)
    return `${formatNumber(ms / 1000, lang, { minimumFractionDigits: 1, maximumFractionDigits: 1 })}s`;
  if (seconds < 60) return `${seconds}s`;
  if (seconds < 3600) return `${Math.floor(seconds / 60)}m${seconds % 60}s`;
  return `${Math.floor(seconds / 3600)}h${Math.floor(seconds / 60) % 60}m`;
}

export function formatSize(bytes: number, lang: string): string {
  const [scale, unit] = bytes >= 1e6 ? [1e6, 'MB'] : bytes >= 1e3 ? [1e3, 'kB'] : [1, 'B'];
  return `${formatNumber(bytes / scale, lang, { maximumFractionDigits: 1 })} ${unit}`;
}
