import { Component, computed, CUSTOM_ELEMENTS_SCHEMA, signal } from '@angular/core';
import type { AgentChat, Todo } from 'agent-chat-elements';

@Component({
  selector: 'app-root',
  schemas: [CUSTOM_ELEMENTS_SCHEMA],
  template: `
    <main>
      <label>Ticket <input #field (input)="ticket.set(field.value)" /></label>
      <agent-todo-card [todos]="view().todos" />
      <agent-chat
        protocol="demo"
        [options]="view().options"
        [prompts]="view().prompts"
        [headers]="view().headers"
        (agent-send)="lastPrompt.set($event.detail.text)"
      />
      <output>Last prompt: {{ lastPrompt() }}</output>
    </main>
  `,
})
export class App {
  readonly ticket = signal('');
  readonly lastPrompt = signal('');
  // Each keystroke in the field hands the chat new objects. Angular does not check a custom element's bindings, so
  // they get their types here.
  readonly view = computed<Pick<AgentChat, 'options' | 'prompts' | 'headers'> & { todos: Todo[] }>(() => ({
    todos: [{ id: 'close', content: `Close ticket ${this.ticket()}`, status: 'pending' }],
    options: { speed: 2 },
    prompts: ['Fix the checkout total'],
    headers: { 'X-Portal': 'support' },
  }));
}
