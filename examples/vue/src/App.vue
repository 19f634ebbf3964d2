<script setup lang="ts">
import { computed, ref } from 'vue';

const ticket = ref('');
const lastPrompt = ref('');
// Each keystroke in the field hands the chat new objects.
const view = computed(() => ({
  task: `Close ticket ${ticket.value}`,
  options: { speed: 2 },
  prompts: ['Fix the checkout total'],
  headers: { 'X-Portal': 'support' },
}));
</script>

<template>
  <main>
    <label>Ticket <input v-model="ticket" /></label>
    <agent-todo-card :todos="[{ id: 'close', content: view.task, status: 'pending' }]" />
    <agent-chat
      protocol="demo"
      :options="view.options"
      :prompts="view.prompts"
      :headers="view.headers"
      @agent-send="(event) => (lastPrompt = event.detail.text)"
    />
    <output>Last prompt: {{ lastPrompt }}</output>
  </main>
</template>
