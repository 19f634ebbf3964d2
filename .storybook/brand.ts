import { create } from 'storybook/theming';

const shared = {
  brandTitle: 'Agent Chat Elements',
  brandUrl: './',
  brandTarget: '_self',
  fontBase: 'system-ui, -apple-system, "Segoe UI", "PingFang SC", "Microsoft YaHei", sans-serif',
  fontCode: 'ui-monospace, SFMono-Regular, Menlo, Consolas, "Liberation Mono", monospace',
  appBorderRadius: 8,
  inputBorderRadius: 6,
};

/** Storybook computes with its colours, so it needs the default tokens' values written out. */
const themeOf = (base: 'light' | 'dark', [page, surface, border, text, muted, accent]: string[]) =>
  create({
    ...shared,
    base,
    colorPrimary: accent,
    colorSecondary: accent,
    barSelectedColor: accent,
    appBg: surface,
    appContentBg: page,
    appPreviewBg: page,
    barBg: page,
    inputBg: page,
    appBorderColor: border,
    textColor: text,
    textMutedColor: muted,
    barTextColor: muted,
  });

const light = themeOf('light', ['#ffffff', '#f6f7f9', '#e5e8ee', '#1b1f27', '#5c6575', '#0b5cd5']);
const dark = themeOf('dark', ['#14161a', '#1c1f25', '#2b3038', '#e7e9ee', '#9ba3b2', '#6fb0ff']);

export const brandFor = (scheme: unknown) => (scheme === 'dark' ? dark : light);
