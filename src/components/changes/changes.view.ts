import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { FileDiff, FileMinus, FilePen, FilePlus } from 'lucide';
import { onDemand } from '../../controllers/on-demand.js';
import { fileStrings } from '../../i18n/en/file.js';
import { formatExact } from '../../i18n/format.js';
import { isActive } from '../../model/records.js';
import { mayBeSameFile } from '../../model/selectors/file-edits.js';
import { fileStepsOf } from '../../model/selectors/file-steps.js';
import type { SessionState } from '../../model/state.js';
import type { FileChange } from '../../model/workspace.js';
import { controlStyles } from '../../theme/controls.styles.js';
import { icon } from '../../theme/icon.js';
import { rowStyles } from '../../theme/row.styles.js';
import { disclosure } from '../base/disclosure.js';
import { View } from '../base/view.js';
import { parsePatch } from '../diff-view/parse-patch.js';
import { baseName } from '../file-preview/file-type.js';
import { Loader } from '../file-preview/loader.js';
import { olderButton, passingButton, placeholder, loading } from '../pane/pane.js';
import { warning } from '../pane/warning.js';
import { paneStyles } from '../pane/pane.styles.js';
import { Choices } from '../skill-card/choices.js';
import type { AgentChanges } from './changes.js';
import { styles } from './changes.styles.js';
import { deriveChanges } from './derive-changes.js';

const PAGE = 100;

const diffView = onDemand(() => import('../diff-view/define.js'));

const looks = {
  added: ['changeAdded', FilePlus],
  modified: ['changeModified', FileDiff],
  deleted: ['changeDeleted', FileMinus],
  written: ['changeWritten', FilePen],
} as const;

type Counts = { readonly added: number; readonly removed: number };

const counted = new WeakMap<FileChange, Counts>();

function countsOf(change: FileChange): Counts {
  const { additions, deletions, diff } = change;
  if (additions !== undefined && deletions !== undefined) return { added: additions, removed: deletions };
  if (!counted.has(change)) {
    const { added, removed } = parsePatch(diff ?? '');
    counted.set(change, { added, removed });
  }
  return counted.get(change)!;
}

/** What the backend says that a session changed, with the files that only its subagents changed. */
function reportedChanges(session: SessionState): FileChange[] {
  const changes = [...(session.info.get().changes ?? [])];
  for (const change of session.children.values().flatMap(reportedChanges))
    if (!changes.some(({ path }) => mayBeSameFile(path, change.path))) changes.push(change);
  return changes;
}

export default class ChangesView extends View<AgentChanges> {
  static override styles = [controlStyles, rowStyles, paneStyles, styles];

  readonly #ownChoices = new Choices();
  readonly #fetched = new Loader<true>(this.host);
  readonly #derived = new Loader<FileChange[]>(this.host);
  /** Stays on show while newer changes are compared. */
  #lastDerived?: { session: SessionState; changes: FileChange[] };
  #endedRun?: object;
  #shown = PAGE;

  get #choices(): Choices {
    const session = this.host.sessionState;
    return session ? new Choices(session.memory, 'changes') : this.#ownChoices;
  }

  /** Asks the backend once for each session, and again when a run ends. */
  #fetch(session: SessionState) {
    const { agent } = this.host;
    const run = session.run.get();
    if (!isActive(run)) this.#endedRun = run;
    // A first run may end before its session stops counting as new.
    const isUnsent = session.isNew && run?.status !== 'completed';
    if (isUnsent || session !== agent?.state.current.get() || !agent.can('loadChanges')) return undefined;
    const dependencies = [session, this.#endedRun, session.loading.get()];
    return this.#fetched.get(dependencies, async () => (await agent.loadChanges()) || undefined);
  }

  #changesOf(session: SessionState): readonly FileChange[] | undefined {
    const reported = reportedChanges(session);
    if (reported.length) return reported;
    const steps = fileStepsOf(session);
    const outcome = this.#derived.get([steps], () => deriveChanges(steps));
    if (typeof outcome !== 'string') this.#lastDerived = { session, changes: outcome.value };
    return this.#lastDerived?.session === session ? this.#lastDerived.changes : undefined;
  }

  #counts({ added, removed }: Counts) {
    const { locale } = this.host;
    return html`<span class="counts" dir="ltr">
      <span class="added" aria-hidden="true">+${formatExact(added, locale)}</span>
      <span class="deleted" aria-hidden="true">−${formatExact(removed, locale)}</span>
      <span class="visually-hidden">${this.host.localize(fileStrings).changesCounts(added, removed)}</span>
    </span>`;
  }

  #diff({ path, diff, status }: FileChange, choices: Choices) {
    const strings = this.host.localize(fileStrings);
    const note = !diff ? strings.changeNoDiff : status ? undefined : strings.changeWrittenHint;
    const view =
      diffView() === null
        ? html`<div class="plain">${diff}</div>`
        : html`<agent-diff-view uncounted .patch=${diff} .path=${path} .choices=${choices}></agent-diff-view>`;
    return html`<div part="body" tabindex="-1">
      ${note ? html`<p class="note">${note}</p>` : nothing}${diff ? view : nothing}
    </div>`;
  }

  #file(change: FileChange) {
    const { path, status = 'written' } = change;
    const [label, shape] = Object.hasOwn(looks, status) ? looks[status] : looks.modified;
    const choices = this.#choices.within(path);
    const open = choices.get<boolean>('open') ?? false;
    const name = baseName(path);
    const header = html`${icon(shape, status)}
      <span class="path" title=${path}
        ><span class="name truncate" dir="auto">${name}</span>
        <span class="folder truncate" dir="auto">${path.slice(0, -name.length).replace(/(.)[\\/]$/, '$1')}</span></span
      >
      <span class="status">${this.host.localize(fileStrings)[label]}</span>${this.#counts(countsOf(change))}`;
    return html`<li>
      ${disclosure(open, (choice) => choices.set('open', choice), header)}${open ? this.#diff(change, choices) : nothing}
    </li>`;
  }

  #summary(changes: readonly FileChange[]) {
    const total = (side: keyof Counts): number => changes.reduce((sum, change) => sum + countsOf(change)[side], 0);
    return html`<div part="summary" class="toolbar">
      <b dir="auto">${this.host.localize(fileStrings).changesTotal(changes.length)}</b>
      ${this.#counts({ added: total('added'), removed: total('removed') })}
    </div>`;
  }

  #list(changes: readonly FileChange[]) {
    const more = Math.min(PAGE, changes.length - this.#shown);
    const showMore = (): void => {
      this.#shown += PAGE;
      this.host.requestUpdate();
    };
    return html`<ul>
        ${repeat(
          changes.slice(0, this.#shown),
          ({ path }) => path,
          (change) => this.#file(change),
        )}
      </ul>
      ${more > 0 ? passingButton(this.host.localize(fileStrings).filesMore(more), showMore, 'more') : nothing}`;
  }

  render() {
    const { host } = this;
    const strings = host.localize(fileStrings);
    const session = host.changes ? undefined : host.sessionState;
    const fetched = session && this.#fetch(session);
    const changes = session ? this.#changesOf(session) : (host.changes ?? []);
    const none =
      !changes || fetched === 'loading' || session?.loading.get()
        ? loading(strings.filesLoading)
        : placeholder(FileDiff, strings.changesNoneHint, strings.changesNone);
    return html`${changes?.length ? this.#summary(changes) : nothing}
      <div role="status">
        ${fetched === 'failed' ? warning(strings.changesFailed, passingButton(strings.filesRetry, this.#fetched.retry)) : nothing}
      </div>
      <div class="scroller" role="group" aria-label=${strings.changesName} tabindex="-1" data-keeps-focus>
        ${changes?.length ? this.#list(changes) : none}${session ? olderButton(host) : nothing}
      </div>`;
  }
}
