import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { MessageCircleQuestion } from 'lucide';
import { tickingNow } from '../../controllers/clock.js';
import { approvalStrings } from '../../i18n/en/approval.js';
import { commonStrings } from '../../i18n/en/common.js';
import { questionStrings } from '../../i18n/en/question.js';
import { formatDuration } from '../../i18n/format.js';
import { Collection } from '../../model/collection.js';
import { equal, omit } from '../../model/json.js';
import { SECRET_MASK } from '../../model/reducers/requests.js';
import type { QuestionRequest } from '../../model/requests.js';
import { askerNames } from '../../model/selectors/subagents.js';
import { controlStyles } from '../../theme/controls.styles.js';
import { icon } from '../../theme/icon.js';
import { seatOf } from '../base/composer-seat.js';
import { QuestionAnswerEvent } from '../base/events.js';
import { shieldTyping } from '../base/typing.js';
import { View } from '../base/view.js';
import { Draft } from './draft.js';
import { readFields } from './fields.js';
import { inputStyles } from './inputs.styles.js';
import { OpenForm } from './open-form.js';
import type { AgentQuestionForm } from './question-form.js';
import { styles } from './question-form.styles.js';
import { receiptCard, type Receipt } from './summary.js';

type Asked = AgentQuestionForm['queue'][number];

const deadline = ({ expiresAt }: QuestionRequest): number | undefined =>
  expiresAt && Number.isFinite(expiresAt) ? expiresAt : undefined;

function hasExpired({ request, answering }: Asked): boolean {
  const end = deadline(request);
  return !answering && !!end && end <= tickingNow();
}

/** By value, since a host's render may make an equal request anew. */
const isSame = (a: Asked | undefined, b: Asked | undefined): boolean =>
  a && b ? a.session === b.session && equal(omit(a.request, 'expiresAt'), omit(b.request, 'expiresAt')) : a === b;

export default class QuestionFormView extends View<AgentQuestionForm> {
  static override styles = [controlStyles, styles, inputStyles];

  #asked?: Asked;
  #form?: OpenForm;
  /** What became of a request that was given as a property. */
  #ownReceipt?: Receipt;
  /** Followed by events, since an element that has been removed can no longer tell. */
  #hasFocus = false;

  constructor(host: AgentQuestionForm) {
    super(host);
    shieldTyping(host.renderRoot);
    host.addEventListener('focusin', () => (this.#hasFocus = true));
    // Deferred, because removing a focused element may fire this too.
    host.addEventListener('focusout', () => queueMicrotask(() => (this.#hasFocus = this.#holdsFocus)));
  }

  get #holdsFocus(): boolean {
    return !!this.host.shadowRoot?.activeElement;
  }

  #show(asked: Asked | undefined): void {
    if (!isSame(asked, this.#asked)) this.#form = this.#ownReceipt = undefined;
    this.#asked = asked;
  }

  #open({ request, session }: Asked): OpenForm {
    const draft = new Draft(readFields(request.questions), session?.memory ?? new Collection(), request.id);
    return new OpenForm(this.host, request, draft, (answers) => this.#send(draft, answers));
  }

  #send({ fields }: Draft, answers?: string[][]): void {
    const { host } = this;
    const asked = this.#asked;
    host.requestUpdate();
    if (!asked || this.#ownReceipt || hasExpired(asked)) return;
    // The state is ahead of the screen, and may hold another request under this id by now.
    if (!host.queue.some((open) => isSame(open, asked))) return;
    const { request, session } = asked;
    // Off the inputs, which are about to be disabled, and off the buttons, where a held key would answer again.
    if (this.#holdsFocus) this.#focusBox();
    if (!session) {
      const masked = answers?.map((answer, index) => (fields[index]!.secret && answer.length ? [SECRET_MASK] : answer));
      this.#ownReceipt = { ...request, answers: masked, outcome: answers ? 'answered' : 'cancelled' };
    }
    host.dispatchEvent(
      new QuestionAnswerEvent({
        id: request.id,
        ...(answers && { answers }),
        ...(session && { sessionId: session.id }),
      }),
    );
  }

  #focusBox(): void {
    this.query('[part=box]')?.focus({ preventScroll: true });
  }

  #header({ request, session, answering }: Asked, waiting: number, form: OpenForm) {
    const { host } = this;
    const strings = host.localize(questionStrings);
    const asker = session && askerNames(session, host.sessionState);
    const end = deadline(request);
    const facts = [
      asker && host.localize(approvalStrings).askedBy(asker),
      waiting && strings.questionsWaiting(waiting),
      end && !answering && host.localize(commonStrings).expiresIn(formatDuration(end - Date.now(), host.locale, true)),
    ];
    return html`<div part="header">
      ${icon(MessageCircleQuestion)}
      <b id="status" role=${session ? nothing : 'status'}
        >${answering ? strings.sendingAnswer : strings.answerNeeded}</b
      >
      ${facts.filter(Boolean).map((fact) => html`<span class="fact">${fact}</span>`)} ${form.pager()}
    </div>`;
  }

  render() {
    const { host } = this;
    this.#hasFocus = this.#holdsFocus;
    const queue = host.receipt ? [] : host.queue;
    const open = queue.filter((asked) => !hasExpired(asked));
    const asked = open[0] ?? queue[0];
    this.#show(asked);
    const expired: Receipt | undefined = asked && !open.length ? { ...asked.request, outcome: 'expired' } : undefined;
    const receipt = host.receipt ?? this.#ownReceipt ?? expired;
    host.setState('empty', !receipt && !asked);
    host.setState('receipt', !!receipt);
    if (receipt || !asked) {
      // The secrets go with it.
      this.#form = undefined;
      return receipt ? receiptCard(receipt, host.localize(questionStrings)) : nothing;
    }

    const form = (this.#form ??= this.#open(asked));
    const answerable = !asked.session || !!host.agent?.can('answerQuestion');
    return keyed(
      form,
      html`<div part="box" class="open" role="group" tabindex="-1" aria-labelledby="status">
        ${this.#header(asked, open.length - 1, form)} ${form.render(!!asked.answering, answerable)}
      </div>`,
    );
  }

  override updated(): void {
    if (!this.#hasFocus || this.#holdsFocus) return;
    if (this.#asked || this.host.receipt) this.#focusBox();
    else this.disconnected();
  }

  override disconnected(): void {
    if (this.#hasFocus) seatOf(this.host.agent)?.focusComposer();
    this.#hasFocus = false;
  }
}
