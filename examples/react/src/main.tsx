import 'agent-chat-elements/define/chat';
import 'agent-chat-elements/define/todo-card';
import 'agent-chat-elements/react';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app';
import './page.css';

createRoot(document.getElementById('app')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
