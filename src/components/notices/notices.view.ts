import { css, html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { CircleAlert, Info, TriangleAlert, X } from 'lucide';
import { noticeStrings } from '../../i18n/en/notice.js';
import type { Connection, Notice } from '../../model/records.js';
import { icon } from '../../theme/icon.js';
import { color, font, radius, space, tint } from '../../theme/tokens.js';
import { seatOf } from '../base/composer-seat.js';
import { View } from '../base/view.js';
import { iconButton } from '../base/icon-button.js';
import { connectionNotice, explain } from './explain.js';
import type { AgentNotices } from './notices.js';

const styles = css`
  [part='notice'] {
    display: flex;
    align-items: start;
    gap: ${space(2)};
    margin-block-end: ${space(2)};
    padding: ${space(1)};
    padding-inline-start: ${space(3)};
    border: 1px solid ${tint(css`currentColor`, 25)};
    border-radius: ${radius.medium};
    background: ${tint(css`currentColor`, 7)};
    color: ${color.accentText};
    font-size: ${font.small};
    animation: fade-in 0.15s;
  }
  [part='notice'].error {
    color: ${color.danger};
  }
  [part='notice'].warning {
    color: ${color.warning};
  }
  [part='notice'] > .icon {
    margin-block-start: 6px;
  }
  .text {
    flex: 1;
    max-block-size: 8em;
    padding-block: 3px;
    overflow: auto;
    color: ${color.text};
  }
  .detail {
    color: ${color.muted};
    font-size: ${font.tiny};
  }
  .retry {
    padding-inline: ${space(2)};
    color: ${color.text};
    font-weight: 500;
  }
  @media print {
    .text {
      max-block-size: none;
    }
  }
`;

const icons = { info: Info, warning: TriangleAlert, error: CircleAlert };

export default class NoticesView extends View<AgentNotices> {
  static override styles = [styles];

  readonly #dismissed = new WeakSet<object>();

  #dismiss(source: Notice | Connection): void {
    const { host } = this;
    this.#dismissed.add(source);
    if ('id' in source && !host.notices) host.sessionState?.notices.delete(source.id);
    seatOf(host.agent)?.focusComposer();
    host.requestUpdate();
  }

  #bar(notice: Omit<Notice, 'id'>, source?: Notice | Connection, retry?: () => void) {
    const strings = this.host.localize(noticeStrings);
    const { summary, detail } = explain(this.host, notice);
    // The announcer tells of the session's own.
    const role = !this.host.notices ? nothing : notice.level === 'error' ? 'alert' : 'status';
    return html`<div part="notice" class=${notice.level}>
      ${icon(Object.hasOwn(icons, notice.level) ? icons[notice.level] : Info)}
      <div class="text" role=${role}>
        <div class="plain" dir="auto" .textContent=${summary}></div>
        ${detail ? html`<div class="plain detail" dir="auto" .textContent=${detail}></div>` : nothing}
      </div>
      ${retry ? html`<button type="button" class="icon-button retry" @click=${retry}>${strings.tryAgain}</button>` : nothing}
      ${source ? iconButton(strings.dismiss, X, () => this.#dismiss(source)) : nothing}
    </div>`;
  }

  #connection(notices: readonly Notice[]) {
    const { agent } = this.host;
    const connection = this.host.notices ? undefined : agent?.state.connection.get();
    if (!connection || this.#dismissed.has(connection)) return nothing;
    const notice = connectionNotice(this.host, connection, notices);
    if (notice?.level !== 'error') return notice ? this.#bar(notice) : nothing;
    const retry = (): void => {
      agent?.reconnect();
      seatOf(agent)?.focusComposer();
    };
    return this.#bar(notice, connection, notice.code === 'configuration' ? undefined : retry);
  }

  render() {
    const notices = this.host.items.filter((notice) => !this.#dismissed.has(notice));
    return html`${this.#connection(notices)}${repeat(
      notices,
      ({ id }) => id,
      (notice) => this.#bar(notice, notice),
    )}`;
  }
}
