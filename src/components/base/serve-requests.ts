import type { AgentController } from '../../controllers/agent-controller.js';

const claimed = new WeakSet<Event>();

/** Carries out the requests that bubble up to `host`, unless a nearer provider has or the page prevents them. */
export function serveRequests(host: HTMLElement & { controller: AgentController }): void {
  const serve = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    act: (event: HTMLElementEventMap[Type], controller: AgentController) => unknown,
  ): void =>
    host.addEventListener(type, (event) => {
      if (claimed.has(event)) return;
      claimed.add(event);
      // Waits until listeners further up have had their say.
      queueMicrotask(() => event.defaultPrevented || act(event, host.controller));
    });

  serve('agent-send', ({ detail }, controller) => controller.send(detail));
  serve('agent-stop', (_, controller) => controller.stop());
  serve('agent-approval-answer', ({ detail }, controller) => controller.answerApproval(detail));
  serve('agent-question-answer', ({ detail }, controller) => controller.answerQuestion(detail));
}
