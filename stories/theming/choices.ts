import { color } from '../../src/theme/tokens.js';
import { contrast, paint, toHex } from './contrast.js';

export const schemes = ['light', 'dark'] as const;
export type Scheme = (typeof schemes)[number];

/** What the reader has changed: a value by token name, or by `name:scheme` for a colour with two. */
export type Choices = Readonly<Record<string, string>>;

export const neutrals = { background: 'Background', surface: 'Surface', text: 'Text', muted: 'Muted text' } as const;

const { background, surface, accentFill } = color;

/** A text colour, and the layers under it. */
const pairs = {
  Text: [color.text, background],
  'Text on cards': [color.text, background, surface],
  'Muted text': [color.muted, background],
  'Muted on cards': [color.muted, background, surface],
  Links: [color.accentText, background],
  Buttons: [color.onAccent, background, accentFill],
  Success: [color.success, background, surface],
  Warning: [color.warning, background, surface],
  Danger: [color.danger, background, surface],
};

/** Reads computed styles under some declarations, as a descendant of `parent` would have them. */
function withProbe<Result>(parent: Node, style: string, read: (probe: HTMLElement) => Result): Result {
  const probe = parent.appendChild(Object.assign(document.createElement('span'), { style }));
  const result = read(probe);
  probe.remove();
  return result;
}

/** The values that hold before anything is chosen, which depend on the preset. */
export function readDefaults(parent: Node): Choices {
  const defaults: Record<string, string> = {};
  for (const scheme of schemes)
    withProbe(parent, `color-scheme:${scheme}`, (probe) => {
      for (const name of Object.keys(neutrals) as (keyof typeof neutrals)[])
        defaults[`color-${name}:${scheme}`] = toHex(paint(probe, color[name].cssText));
      defaults['color-accent'] ??= toHex(paint(probe, color.accent.cssText));
      for (const [name, fallback] of Object.entries({ 'font-size': '14px', radius: '8px', density: '1' }))
        defaults[name] = getComputedStyle(probe).getPropertyValue(`--agent-${name}`) || fallback;
    });
  return defaults;
}

export function declarationsOf(choices: Choices, defaults: Choices): string[] {
  const values = { ...defaults, ...choices };
  const names = new Set(Object.keys(choices).flatMap((key) => (choices[key] ? key.split(':', 1) : [])));
  return [...names].map(
    (name) =>
      `--agent-${name}: ${choices[name] ?? `light-dark(${values[`${name}:light`]}, ${values[`${name}:dark`]})`};`,
  );
}

/** Each pair's ratio in light and in dark, from the very expressions that the elements' styles use. */
export const measureContrast = (parent: Node, declarations: string): [string, number[]][] =>
  Object.entries(pairs).map(([label, colors]) => {
    const [text, ...layers] = colors.map(String);
    const ratios = schemes.map((scheme) =>
      withProbe(parent, `color-scheme:${scheme};${declarations}`, (probe) =>
        contrast(paint(probe, ...layers, text!), paint(probe, ...layers)),
      ),
    );
    return [label, ratios];
  });
