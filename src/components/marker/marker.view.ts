import { html, nothing } from 'lit';
import { BookMarked, CircleAlert, FoldVertical, GitBranch, Paperclip, Stethoscope, Webhook } from 'lucide';
import { markerStrings } from '../../i18n/en/marker.js';
import { icon } from '../../theme/icon.js';
import { detailRow, detailRowStyles } from '../base/detail-row.js';
import { View } from '../base/view.js';
import { explain } from '../notices/explain.js';
import type { AgentMarker } from './marker.js';

const looks = {
  compaction: ['markerCompaction', FoldVertical],
  subtask: ['markerSubtask', GitBranch],
  hook: ['markerHook', Webhook],
  memory: ['markerMemory', BookMarked],
  diagnostics: ['markerDiagnostics', Stethoscope],
  attachment: ['markerAttachment', Paperclip],
} as const;

export default class MarkerView extends View<AgentMarker> {
  static override styles = detailRowStyles;

  render() {
    const { host } = this;
    const strings = host.localize(markerStrings);
    if (host.problem) {
      const { summary, detail } = explain(host, host.problem);
      const header = html`${icon(CircleAlert, 'failed')}<span class="summary failed truncate" dir="auto"
          >${summary}</span
        >`;
      return detailRow(host, header, [summary, detail].filter(Boolean).join('\n'));
    }
    if (!host.shown) return nothing;
    const { kind, title, detail, failed } = host.shown;
    const [label, shape] = Object.hasOwn(looks, kind) ? looks[kind] : looks.attachment;
    const header = html`${icon(shape)}<span class="label name truncate">${strings[label]}</span>
      <span class="summary truncate" dir="auto">${title}</span>
      ${failed ? html`<span class="meta failed">${strings.markerFailed}</span>` : nothing}`;
    return detailRow(host, header, detail);
  }
}
