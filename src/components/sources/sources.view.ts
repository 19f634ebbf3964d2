import { css, html, nothing } from 'lit';
import { markerStrings } from '../../i18n/en/marker.js';
import { color, font, radius, space } from '../../theme/tokens.js';
import { View } from '../base/view.js';
import type { AgentSources } from './sources.js';

const styles = css`
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: ${space(1.5)};
    margin: 0;
    padding: 0 ${space(2)};
    font-size: ${font.tiny};
    list-style: none;
  }
  li {
    max-inline-size: min(100%, 320px);
  }
  a {
    display: flex;
    align-items: center;
    gap: ${space(1.5)};
    min-block-size: 26px;
    padding-inline: ${space(2)};
    border: 1px solid ${color.border};
    border-radius: ${radius.small};
    color: inherit;
    text-decoration: none;
  }
  a[href]:hover {
    background: ${color.hover};
  }
  b {
    color: ${color.accentText};
    font-weight: 600;
  }
  .host {
    flex: none;
    max-inline-size: 50%;
    color: ${color.muted};
  }
`;

export default class SourcesView extends View<AgentSources> {
  static override styles = [styles];

  render() {
    const citations = this.host.sources.map(({ title, url = '' }, index) => {
      const address = /^https?:\/\//i.test(url) && URL.canParse(url) ? new URL(url) : undefined;
      return html`<li>
        <a
          part="item"
          href=${address?.href ?? nothing}
          title=${url || nothing}
          target="_blank"
          rel="noopener noreferrer"
        >
          <b>${index + 1}</b><span class="truncate" dir="auto">${title || address?.host || url}</span>
          ${title && address ? html`<span class="host truncate">${address.host}</span>` : nothing}
        </a>
      </li>`;
    });
    return html`<ol aria-label=${this.host.localize(markerStrings).sources}>
      ${citations}
    </ol>`;
  }
}
