import 'agent-chat-elements/define/chat';
import 'agent-chat-elements/define/todo-card';
import 'agent-chat-elements/vue';
import { createApp } from 'vue';
import App from './App.vue';
import './page.css';

createApp(App).mount('#app');
