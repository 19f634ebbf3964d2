import { css } from 'lit';
import { syntax } from '../../../theme/syntax.styles.js';
import { color, font, space, token } from '../../../theme/tokens.js';

export const sectionStyles = [
  syntax,
  css`
    section {
      --pane-height: ${token('skill-card-section-height', '150px')};
    }
    section.expanded {
      --pane-height: 70vh;
    }
    section + section {
      border-block-start: 1px solid ${color.border};
    }
    .bar {
      position: sticky;
      inset-block-start: 0;
      z-index: 1;
      display: flex;
      align-items: center;
      min-block-size: 28px;
      padding-inline: ${space(2.5)} ${space(0.5)};
      background: ${color.surface};
      color: ${color.muted};
      font-size: ${font.tiny};
    }
    .bar b {
      flex: none;
      font-weight: 600;
      letter-spacing: 0.04em;
    }
    .about {
      display: flex;
      flex: 1;
      align-items: center;
      gap: ${space(2)};
      min-inline-size: 0;
      padding-inline: ${space(2)};
      unicode-bidi: plaintext;
    }
    .bar .icon-button {
      font-size: inherit;
    }
    .pane {
      max-block-size: var(--pane-height);
      overflow: auto;
      outline-offset: -2px;
      scrollbar-width: thin;
    }
    .text {
      margin: 0;
      padding: 0 ${space(2.5)} ${space(2)};
      font: ${font.tiny} / 1.5 ${font.mono};
      tab-size: 4;
    }
    .prose {
      font: inherit;
    }
    .problem {
      color: ${color.danger};
    }
    .muted {
      color: ${color.muted};
      unicode-bidi: plaintext;
    }
    .link {
      min-block-size: 24px;
      color: ${color.accentText};
      outline-offset: -2px;
      text-decoration: none;
    }
    .link:hover {
      text-decoration: underline;
    }
    .path {
      line-height: 24px;
      font-family: ${font.mono};
    }
    /* The end of a path says most, so its start is what gets cut. */
    .path.truncate {
      direction: rtl;
      text-align: left;
    }
  `,
];
