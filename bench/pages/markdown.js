import '/script/agent-chat.js';
import { enter } from './driver.js';

const element = document.querySelector('agent-markdown');

enter({
  write: (_, text) => (element.text = text),
  end: () => (element.streaming = false),
  content: element.shadowRoot,
});
