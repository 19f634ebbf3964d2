import { css, unsafeCSS, type CSSResult } from 'lit';

/**
 * Reads `--agent-<name>` where it is used and never declares it, so a value set on any ancestor wins, and roles
 * derived from it follow.
 */
export const token = (name: string, fallback: string | CSSResult): CSSResult =>
  unsafeCSS(`var(--agent-${name},${fallback.toString()})`);

/** A colour token with a default for each scheme. */
export const colorToken = (name: string, light: string | CSSResult, dark: string | CSSResult): CSSResult =>
  token(`color-${name}`, `light-dark(${light.toString()},${dark.toString()})`);

/** A translucent wash of a colour, for backgrounds and borders. */
export const tint = (base: CSSResult, percent: number): CSSResult =>
  css`color-mix(in srgb, ${base} ${percent}%, transparent)`;

// The accent is never painted as given: its lightness is clamped, so that any accent has AA contrast in each role.
const accentWith = (lightness: string): string =>
  `oklch(from ${token('color-accent', '#2b7fff').toString()} ${lightness} c h)`;

export const color = {
  accent: token('color-accent-mark', accentWith('clamp(.6,l,.62)')),
  accentText: colorToken('accent-text', accentWith('min(l,.48)'), accentWith('max(l,.78)')),
  accentFill: colorToken('accent-fill', accentWith('min(l,.51)'), accentWith('.51')),
  onAccent: token('color-on-accent', '#fff'),
  background: colorToken('background', '#fff', '#14161a'),
  surface: colorToken('surface', '#f6f7f9', '#1c1f25'),
  hover: colorToken('hover', '#1018280d', '#ffffff12'),
  border: colorToken('border', '#e5e8ee', '#2b3038'),
  borderStrong: colorToken('border-strong', '#c9cfda', '#454c58'),
  borderControl: colorToken('border-control', '#858e9e', '#6b7484'),
  text: colorToken('text', '#1b1f27', '#e7e9ee'),
  muted: colorToken('muted', '#5c6575', '#9ba3b2'),
  success: colorToken('success', '#15773b', '#56cf86'),
  warning: colorToken('warning', '#935700', '#f3b751'),
  warningFill: colorToken('warning-fill', '#f5a31a', '#f3b751'),
  danger: colorToken('danger', '#c2272d', '#ff8585'),
  backdrop: colorToken('backdrop', '#10182859', '#00000099'),
  shadow: colorToken('shadow', '#1018281a', '#00000080'),
};

/** Steps of 4 px on the one spacing scale. Six steps or more may size a target, so no density takes them under 24 px. */
export const space = (steps: number): CSSResult =>
  unsafeCSS(`${steps < 6 ? 'calc(' : 'max(24px,'}var(--agent-density,1)*${steps * 4}px)`);

const baseRadius = token('radius', '8px');

export const radius = {
  small: css`calc(${baseRadius} * 0.75)`,
  medium: baseRadius,
  large: css`calc(${baseRadius} * 1.5)`,
};

const baseSize = token('font-size', '14px');

export const font = {
  family: token('font-family', 'system-ui,"PingFang SC","Microsoft YaHei","Noto Sans CJK SC",sans-serif'),
  mono: token('font-mono', 'ui-monospace,Menlo,Consolas,monospace'),
  size: baseSize,
  small: css`calc(${baseSize} * 13 / 14)`,
  tiny: css`calc(${baseSize} * 12 / 14)`,
};

/** The width of the conversation's column. */
export const contentWidth = token('content-width', '760px');
