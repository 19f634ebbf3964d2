import { html, nothing } from 'lit';
import { argument, patchOf, replacementsOf } from '../../../model/selectors/arguments.js';
import '../../diff-view/define.js';
import type { BodyContext } from '../body.js';
import { inputSection, otherArguments, outputSection, toJson } from './panes.js';
import { pathButton, section } from './section.js';

export { sectionStyles as styles } from './section.styles.js';

export function render(context: BodyContext) {
  const { call, input, choices } = context;
  const patch = patchOf(call, input);
  const changes = patch ? undefined : replacementsOf(input);
  if (!patch && !changes?.length) return [inputSection(context), outputSection(context)];
  const path = argument(input, 'path');
  const content = html`<div class="pane" tabindex="0">
      <agent-diff-view
        .patch=${patch}
        .changes=${changes}
        .path=${path}
        .choices=${choices.within('diff')}
      ></agent-diff-view>
    </div>
    ${otherArguments(context, ['path', 'before', 'after', 'patch'], ['edits', 'input'])}`;
  const about = pathButton(context, path);
  return [
    section(context, {
      side: 'input',
      about,
      text: patch ?? toJson(input!),
      extension: patch ? 'diff' : 'json',
      content,
    }),
    call.output == null && !call.error ? nothing : outputSection(context),
  ];
}
