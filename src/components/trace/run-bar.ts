import { html } from 'lit';
import { live as current } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { ChevronLeft, ChevronRight, Download } from 'lucide';
import { traceStrings } from '../../i18n/en/trace.js';
import { formatExact } from '../../i18n/format.js';
import { isPrompt } from '../../model/selectors/steps.js';
import type { MessageState } from '../../model/state.js';
import { icon } from '../../theme/icon.js';
import type { AgentElement } from '../base/agent-element.js';
import { select } from '../base/show-place.js';
import { iconButton } from '../base/icon-button.js';
import { promptExcerpt } from './labels.js';

/** The picker lists this many runs on each side of the chosen one, and the first and the last. */
const NEARBY_RUNS = 50;

const formats = [
  ['markdown', 'Markdown'],
  ['json', 'JSON'],
] as const;

/** The picker of runs, and the buttons that export the chosen one. */
export function runBar(host: AgentElement, runs: readonly (readonly MessageState[])[], chosen: number) {
  const strings = host.localize(traceStrings);
  const last = runs.length - 1;
  const idOf = (index: number): string => runs[index]![0]!.info.get().id;
  // With no selection the trace follows each new run.
  const choose = (index: number): void => select(host.sessionState, 'trace', index === last ? undefined : idOf(index));
  const listed = [...runs.keys()].filter(
    (index) => !index || index === last || Math.abs(index - chosen) <= NEARBY_RUNS,
  );
  const option = (index: number) => {
    const prompt = runs[index]!.find(isPrompt);
    const words = [strings.traceRunNumber(formatExact(index + 1, host.locale)), prompt && promptExcerpt(prompt)];
    return html`<option value=${index} .selected=${current(index === chosen)}>
      ${words.filter(Boolean).join(' · ')}
    </option>`;
  };
  const save = async (format: (typeof formats)[number][0]): Promise<void> => {
    const { saveExport } = await import('../base/save-export.js');
    await saveExport(host, { format, messageId: idOf(chosen) });
  };
  return html`<div class="picker">
      <select
        class="field truncate"
        aria-label=${strings.traceRun}
        @change=${(event: Event) => choose(Number((event.target as HTMLSelectElement).value))}
      >
        ${repeat(listed, (index) => index, option)}
      </select>
      ${iconButton(strings.traceEarlier, ChevronLeft, () => choose(chosen - 1), { disabled: chosen === 0 })}
      ${iconButton(strings.traceLater, ChevronRight, () => choose(chosen + 1), { disabled: chosen === last })}
    </div>
    <div class="exports">
      ${formats.map(([format, name]) => {
        const label = strings.traceExport(name);
        return html`<button
          type="button"
          class="icon-button"
          aria-label=${label}
          title=${label}
          @click=${() => save(format)}
        >
          ${icon(Download)}${name}
        </button>`;
      })}
    </div>`;
}
