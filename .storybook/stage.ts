import type { Decorator } from '@storybook/web-components-vite';
import { html } from 'lit';

const files = import.meta.glob<string>('../src/theme/presets/*.css', { query: '?raw', import: 'default', eager: true });
const presets = new Map(Object.entries(files).map(([path, css]) => [/([\w-]+)\.css$/.exec(path)![1]!, css]));

// What a host gets with no stylesheet at all.
presets.set('default', '');

const presetSheet = new CSSStyleSheet();
document.adoptedStyleSheets.push(presetSheet);

const toolbar = (title: string, icon: string, items: Record<string, string>) => ({
  description: title,
  toolbar: { icon, dynamicTitle: true, items: Object.entries(items).map(([value, title]) => ({ value, title })) },
});

const presetNames = [...new Set(['default', ...presets.keys()])];

export const globalTypes = {
  theme: toolbar('Theme', 'mirror', { light: 'Light', dark: 'Dark' }),
  preset: toolbar(
    'Preset',
    'paintbrush',
    Object.fromEntries(presetNames.map((name) => [name, name.replace(/^./, (first) => first.toUpperCase())])),
  ),
  lang: toolbar('Language', 'globe', { en: 'English', 'zh-CN': '简体中文' }),
  dir: toolbar('Direction', 'transfer', { ltr: 'Left to right', rtl: 'Right to left' }),
  width: toolbar('Width', 'grow', {
    auto: 'Natural width',
    '320px': '320 px',
    '480px': '480 px',
    '768px': '768 px',
    '100%': 'Full width',
  }),
};

export const initialGlobals = { theme: 'light', preset: 'default', lang: 'en', dir: 'ltr', width: 'auto' };

/** The theme and the preset hold for the whole page, as they do in a host's. */
export function dressPage({ theme, preset }: Record<string, string>): void {
  const { dataset } = document.documentElement;
  dataset.scheme = theme;
  if (dataset.stylesheet !== preset) presetSheet.replaceSync(presets.get(preset!) ?? '');
  dataset.stylesheet = preset;
}

/** Puts a story under the toolbar's switches. `parameters.width` is its natural width. */
export const stage: Decorator = (story, { globals, parameters, viewMode }) => {
  dressPage(globals);
  const natural = viewMode === 'docs' ? '100%' : (parameters.width ?? '800px');
  const width = globals.width === 'auto' ? natural : globals.width;
  return html`<div class="stage" lang=${globals.lang} dir=${globals.dir}>
    <div .style=${`max-inline-size:${width}`}>${story()}</div>
  </div>`;
};
