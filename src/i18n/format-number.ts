const formats = new Map<string, Intl.NumberFormat>();

export function formatNumber(value: number, lang: string, options: Intl.NumberFormatOptions): string {
  const key = lang + JSON.stringify(options);
  if (!formats.has(key)) formats.set(key, new Intl.NumberFormat(lang, options));
  return formats.get(key)!.format(value);
}
