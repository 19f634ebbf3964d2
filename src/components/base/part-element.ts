import { property, state } from 'lit/decorators.js';
import type { Part, PartOf } from '../../model/parts.js';
import { openKey } from '../../model/selectors/structure.js';
import type { MessageState, PartRef } from '../../model/state.js';
import { LazyElement } from './lazy-element.js';

/** A card for one part of a message. Whether it is open is kept in the session, since rows unmount. */
export abstract class PartElement extends LazyElement {
  /** @internal */
  @property({ attribute: false }) message?: MessageState;
  /** @internal */
  @property({ attribute: false }) partId?: string;

  @state() private toggled?: boolean;

  /** The part to show outside a message, if no property gives the content. */
  protected defaultRef(): PartRef | undefined {
    return undefined;
  }

  /** @internal */
  get ref(): PartRef | undefined {
    return this.message && this.partId !== undefined
      ? { message: this.message, partId: this.partId }
      : this.defaultRef();
  }

  protected storedPart<Type extends Part['type']>(type: Type): PartOf<Type> | undefined {
    const { ref } = this;
    const part = ref?.message.parts.get(ref.partId);
    return part?.type === type ? (part as PartOf<Type>) : undefined;
  }

  /** @internal Whether the reader opened or closed it, if they did either. */
  get readerChoice(): boolean | undefined {
    const { ref, sessionState } = this;
    return ref && sessionState ? (sessionState.memory.get(openKey(ref)) as boolean | undefined) : this.toggled;
  }

  /** @internal */
  set readerChoice(open: boolean) {
    const { ref, sessionState } = this;
    if (ref && sessionState) sessionState.memory.set(openKey(ref), open);
    this.toggled = open;
  }
}
