import { css, html, nothing } from 'lit';
import { Brain } from 'lucide';
import { thinkingStrings } from '../../i18n/en/thinking.js';
import { formatDuration } from '../../i18n/format.js';
import { cardStyles, indent } from '../../theme/card.styles.js';
import { icon } from '../../theme/icon.js';
import { rowStyles } from '../../theme/row.styles.js';
import { color, font, space, token } from '../../theme/tokens.js';
import { disclosure } from '../base/disclosure.js';
import { View } from '../base/view.js';
import type { AgentThinkingBlock } from './thinking-block.js';

const styles = css`
  [part='box'] {
    border: 1px dashed ${token('card-border-color', color.borderStrong)};
  }
  .row {
    padding-inline: calc(${space(2)} - 1px);
  }
  .label {
    flex: 1;
  }
  :host(:state(streaming)) .mark {
    color: ${color.accentText};
    animation: pulse 1.8s ease-in-out infinite;
  }
  [part='body'] {
    padding: 0 ${space(3)} ${space(2.5)};
    padding-inline-start: ${indent};
  }
  [part='body'],
  agent-markdown {
    color: ${color.muted};
    font-size: ${font.small};
  }
`;

export default class ThinkingBlockView extends View<AgentThinkingBlock> {
  static override styles = [rowStyles, cardStyles, styles];

  render() {
    const { host } = this;
    const { text, streaming, redacted, duration } = host.thought;
    const strings = host.localize(thinkingStrings);
    host.setState('empty', !text && !redacted && !streaming);
    host.setState('streaming', streaming);
    const mode = host.mode ?? host.agent?.state.settings.get().thinking;
    const open = host.readerChoice ?? (streaming && mode !== 'collapsed');
    const label = streaming
      ? strings.thinking
      : duration
        ? strings.thoughtFor(formatDuration(duration, host.locale))
        : strings.thought;
    const body = () =>
      html`<div part="body">
        ${redacted ? strings.redacted : html`<agent-markdown .streaming=${streaming} .text=${text}></agent-markdown>`}
      </div>`;
    return html`<div part="box">
      ${disclosure(open, (choice) => (host.readerChoice = choice), html`${icon(Brain, 'mark')}<span class="label">${label}</span>`)}
      ${open ? body() : nothing}
    </div>`;
  }
}
