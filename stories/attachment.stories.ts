import { fromProperties } from './support/scenes.js';

const swatch =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' width='160' height='100'%3E%3Ccircle cx='80' cy='50' r='36' fill='%232b7fff'/%3E%3C/svg%3E";

export default { title: 'Elements/Attachment', component: 'agent-attachment', render: fromProperties };

export const Document = { args: { file: { name: 'refunds.csv', mediaType: 'text/csv', size: 48_200 } } };
export const Picture = { args: { file: { name: 'swatch.svg', mediaType: 'image/svg+xml', url: swatch } } };
export const PictureOnTheNetwork = {
  args: { file: { name: 'chart.png', mediaType: 'image/png', url: 'https://images.example/chart.png' } },
};
