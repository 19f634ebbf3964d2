import type { Strings } from './strings.js';

export type Translation = Partial<Strings>;

const hostStrings = new Map<string, Translation>();
const merged = new Map<string, WeakMap<object, object>>();
let chinese: Translation | undefined;
let chineseLoading: Promise<void> | undefined;

const isChinese = (lang: string): boolean => /^zh\b/i.test(lang);

/** Fetches the bundled strings for `lang`. Returns nothing when there is nothing to wait for. */
export function loadLanguage(lang: string): Promise<void> | undefined {
  if (chinese || !isChinese(lang)) return undefined;
  return (chineseLoading ??= import('./zh-cn/index.js')
    // English stands in if the chunk does not load.
    .catch(() => ({ zhCN: {} }))
    .then(({ zhCN }) => {
      chinese = zhCN;
      merged.clear();
    }));
}

export function addTranslation(lang: string, strings: Translation): void {
  const key = lang.toLowerCase();
  hostStrings.set(key, { ...hostStrings.get(key), ...strings });
  merged.clear();
}

/** One section of the strings in `lang`: the host's for the region, then for the language, then ours, then English. */
export function translate<Section extends object>(english: Section, lang: string): Section {
  let sections = merged.get(lang);
  if (!sections) merged.set(lang, (sections = new WeakMap()));
  if (!sections.has(english)) {
    const key = lang.toLowerCase();
    sections.set(english, {
      ...english,
      ...(isChinese(key) && chinese),
      ...hostStrings.get(key.split('-')[0]!),
      ...hostStrings.get(key),
    });
  }
  return sections.get(english) as Section;
}
