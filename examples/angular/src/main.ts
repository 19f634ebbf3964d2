import { bootstrapApplication } from '@angular/platform-browser';
import 'agent-chat-elements/define/chat';
import 'agent-chat-elements/define/todo-card';
import { App } from './app';

bootstrapApplication(App).catch(console.error);
