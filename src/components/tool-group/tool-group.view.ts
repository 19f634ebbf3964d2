import { css, html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { LoaderCircle, Telescope } from 'lucide';
import { toolStrings } from '../../i18n/en/tool.js';
import { isUnderway } from '../../model/parts.js';
import { openKey } from '../../model/selectors/structure.js';
import { toolKind } from '../../model/selectors/tools.js';
import { icon } from '../../theme/icon.js';
import { rowStyles } from '../../theme/row.styles.js';
import { color, space } from '../../theme/tokens.js';
import { disclosure } from '../base/disclosure.js';
import { View } from '../base/view.js';
import type { AgentToolGroup } from './tool-group.js';

const styles = css`
  .truncate {
    flex: 1;
  }
  [part='body'] {
    margin-inline-start: ${space(3.75)};
    padding-inline-start: ${space(1.5)};
    border-inline-start: 1px solid ${color.border};
  }
`;

export default class ToolGroupView extends View<AgentToolGroup> {
  static override styles = [rowStyles, styles];

  #opened = false;

  #cards() {
    const { tools, calls, sessionId } = this.host;
    if (tools) return tools.map((tool) => html`<agent-skill-card .tool=${tool}></agent-skill-card>`);
    return repeat(
      calls,
      openKey,
      ({ message, partId }) =>
        html`<agent-skill-card .sessionId=${sessionId} .message=${message} .partId=${partId}></agent-skill-card>`,
    );
  }

  render() {
    const { host } = this;
    const strings = host.localize(toolStrings);
    const { members } = host;
    const memory = host.tools ? undefined : host.sessionState?.memory;
    const cardKeys = host.calls.map(openKey);
    const groupKey = `group:${cardKeys[0]}`;
    // A card that is open, by the reader or by a link to it, keeps its group open.
    const open = memory ? [groupKey, ...cardKeys].some((key) => memory.get(key)) : this.#opened;
    const toggle = (opened: boolean): void => {
      if (!opened) for (const key of cardKeys) memory?.delete(key);
      memory?.set(groupKey, opened);
      this.#opened = opened;
      host.requestUpdate();
    };
    const [reads = 0, pages = 0] = ['read', 'fetch'].map(
      (kind) => members.filter((call) => toolKind(call) === kind).length,
    );
    const searches = members.length - reads - pages;
    const summary = [
      reads && strings.reads(reads),
      searches && strings.searches(searches),
      pages && strings.pages(pages),
    ];
    const busy = members.some(({ status }) => isUnderway(status));
    const header = html`${busy ? icon(LoaderCircle, 'spin') : icon(Telescope)}
      <span class="name">${busy ? strings.exploring : strings.explored}</span>
      <span class="truncate" dir="auto">${summary.filter(Boolean).join(' · ')}</span>`;
    return html`${disclosure(open, toggle, header)}${open ? html`<div part="body">${this.#cards()}</div>` : nothing}`;
  }
}
