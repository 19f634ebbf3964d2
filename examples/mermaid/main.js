import { registerFenceRenderer } from '../../dist/cdn/agent-chat.js';

let diagrams = 0;

registerFenceRenderer('mermaid', async (source) => {
  const { default: mermaid } = await import('mermaid');
  // Without `suppressErrorRendering`, Mermaid leaves an error picture at the end of the page.
  mermaid.initialize({ startOnLoad: false, securityLevel: 'strict', suppressErrorRendering: true, theme: 'neutral' });
  const { svg } = await mermaid.render(`diagram-${diagrams++}`, source);
  return new DOMParser().parseFromString(svg, 'text/html').querySelector('svg');
});

const answer = `A request passes through three services:

\`\`\`mermaid
flowchart LR
  Portal --> Gateway --> Agent
\`\`\`

A diagram with a mistake stays as its source:

\`\`\`mermaid
flowchart LR
  Portal --> [
\`\`\`
`;

const markdown = document.querySelector('agent-markdown');
for (const word of answer.split(/(?= )/)) {
  markdown.appendText(word);
  await new Promise((resolve) => setTimeout(resolve, 60));
}
markdown.streaming = false;
