import type { BodyContext } from '../body.js';
import { argument } from '../read-call.js';
import { inputSection, languageOf, otherArguments, outputSection } from './panes.js';
import { pathButton, section } from './section.js';

export { sectionStyles as styles } from './section.styles.js';

export function render(context: BodyContext) {
  const path = argument(context.input, 'path');
  const content = otherArguments(context, ['path']);
  return [
    path ? section(context, { side: 'input', about: pathButton(context, path), content }) : inputSection(context),
    outputSection(context, { language: context.state === 'completed' ? languageOf(path) : undefined }),
  ];
}
