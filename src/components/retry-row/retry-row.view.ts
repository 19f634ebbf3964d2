import { html, nothing } from 'lit';
import { RefreshCw } from 'lucide';
import { tickingNow } from '../../controllers/clock.js';
import { markerStrings } from '../../i18n/en/marker.js';
import { formatDuration } from '../../i18n/format.js';
import { icon } from '../../theme/icon.js';
import { detailRow, detailRowStyles } from '../base/detail-row.js';
import { View } from '../base/view.js';
import type { AgentRetryRow } from './retry-row.js';

const labels = {
  scheduled: 'retryActive',
  active: 'retryActive',
  completed: 'retryCompleted',
  failed: 'retryFailed',
  cancelled: 'retryCancelled',
} as const;

export default class RetryRowView extends View<AgentRetryRow> {
  static override styles = detailRowStyles;

  render() {
    const { host } = this;
    if (!host.shown) return nothing;
    const { status, attempt, maxAttempts, reason, retryAt = 0 } = host.shown;
    const strings = host.localize(markerStrings);
    // The clock is read only while there is time left, so its timer stops at zero.
    const left = status === 'scheduled' && retryAt > Date.now() ? retryAt - tickingNow() : 0;
    const word = Object.hasOwn(labels, status) ? labels[status] : 'retryCancelled';
    const label = left > 0 ? strings.retryScheduled(formatDuration(left + 999, host.locale, true)) : strings[word];
    const header = html`${icon(RefreshCw, !left && word === 'retryActive' ? 'spin' : '')}
      <span class="label name truncate">${label}</span>
      <span class="summary truncate" dir="auto"
        >${[strings.retryAttempt(attempt, maxAttempts), reason].filter(Boolean).join(' · ')}</span
      >`;
    return detailRow(host, header, reason);
  }
}
