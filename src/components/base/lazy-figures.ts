import { onDemand } from '../../controllers/on-demand.js';

export const figures = onDemand(() => import('./figures.js'));
