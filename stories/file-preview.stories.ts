import { refunds } from './support/files.js';
import { scene } from './support/scenes.js';

export default { title: 'Files/File preview', component: 'agent-file-preview' };

const showing = (path: string, content: string) => ({ args: { file: { path, content } } });

export const Markdown = showing('reports/refunds.md', '# Refunds\n\nUp **4%** on Q3.\n\n- Damaged: 61\n- Late: 38');
export const Code = showing('src/total.ts', 'export const total = (a: number, b: number): number => a + b;\n');
export const Json = showing('order.json', '{"id":1042,"items":["lamp","desk"],"paid":true}');
export const Table = showing('reports/refunds.csv', refunds);
export const Page = showing('report.html', '<style>h1{font-family:sans-serif;color:teal}</style><h1>Refunds</h1>');
export const Svg = showing(
  'chart.svg',
  '<svg viewBox="0 0 90 30"><path d="M0 30 30 10 60 20 90 0V30" fill="teal"/></svg>',
);
export const TooLarge = scene({
  setup({ element }) {
    element.file = { path: 'build.log', content: 'ok\n'.repeat(1_000_000) };
  },
});
export const NotUtf8 = scene({
  setup({ element }) {
    element.file = { path: 'legacy.csv', content: new Blob([new Uint8Array([0xc3, 0xfb, 0xb3, 0xc6])]) };
  },
});
export const OnTheNetwork = { args: { file: { name: 'notes.txt', url: 'https://files.example/notes.txt' } } };
export const NothingSelected = {};
