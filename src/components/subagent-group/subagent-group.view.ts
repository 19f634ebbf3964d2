import { css, html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { Network } from 'lucide';
import { subagentStrings } from '../../i18n/en/subagent.js';
import { isUnderway } from '../../model/parts.js';
import { groupStatus } from '../../model/selectors/subagents.js';
import { icon } from '../../theme/icon.js';
import { rowStyles } from '../../theme/row.styles.js';
import { space } from '../../theme/tokens.js';
import { View } from '../base/view.js';
import { statusBadge } from '../subagent-card/status.js';
import { statusStyles } from '../subagent-card/subagent-card.styles.js';
import type { AgentSubagentGroup } from './subagent-group.js';

const styles = css`
  .row {
    padding-inline-end: calc(${space(2.5)} + 1px);
  }
  agent-subagent-card + agent-subagent-card {
    margin-block-start: ${space(1.5)};
  }
`;

export default class SubagentGroupView extends View<AgentSubagentGroup> {
  static override styles = [rowStyles, statusStyles, styles];

  #header() {
    const { members } = this.host;
    const strings = this.host.localize(subagentStrings);
    const ended = members.filter(({ status }) => !isUnderway(status)).length;
    return html`<div part="header" class="row">
      ${icon(Network)}<span class="name">${strings.subagents(members.length)}</span>
      <span class="truncate" dir="auto">${strings.subagentsDone(ended, members.length)}</span>
      ${statusBadge(this.host, groupStatus(members))}
    </div>`;
  }

  render() {
    const { members, subagents, sessionId } = this.host;
    this.host.setState('empty', !members.length);
    return html`${members.length > 1 ? this.#header() : nothing}
    ${repeat(
      members,
      ({ id }) => id,
      (member) =>
        html`<agent-subagent-card
          .sessionId=${sessionId}
          .subagentId=${member.id}
          .subagent=${subagents && member}
        ></agent-subagent-card>`,
    )}`;
  }
}
