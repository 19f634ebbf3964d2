/** A follow-up or a stop waits for the prompt before it, which may still be creating the session or the turn. */
export class SendQueue {
  /** Resolves once every prompt so far has been taken or refused. */
  settled: Promise<unknown> = Promise.resolve();

  add(send: () => Promise<void>): Promise<void> {
    const sent = this.settled.then(send);
    this.settled = sent.catch(() => {});
    return sent;
  }
}
