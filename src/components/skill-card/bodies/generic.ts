import type { BodyContext } from '../body.js';
import { inputSection, outputSection } from './panes.js';

export { sectionStyles as styles } from './section.styles.js';

export const render = (context: BodyContext) => [inputSection(context), outputSection(context)];
