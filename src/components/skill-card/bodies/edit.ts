import { html, nothing } from 'lit';
import { isObject, type Json } from '../../../model/json.js';
import '../../diff-view/define.js';
import type { TextChange } from '../../diff-view/compare.js';
import type { BodyContext } from '../body.js';
import { argument } from '../read-call.js';
import { inputSection, otherArguments, outputSection, toJson } from './panes.js';
import { pathButton, section } from './section.js';

export { sectionStyles as styles } from './section.styles.js';

function patchOf({ call, input }: BodyContext): string | undefined {
  const { output } = call;
  const details = isObject(output) ? output.details : undefined;
  const given = [input, details, output].map((source) => argument(source, 'patch')).find(Boolean);
  // A patch tool may take the patch as its whole input.
  const whole = isObject(input) ? input.input : input;
  return call.diff || given || (typeof whole === 'string' && /^(@@|\*\*\* )/m.test(whole) ? whole : undefined);
}

function changesOf(input: Json | undefined): TextChange[] {
  const edits = isObject(input) && Array.isArray(input.edits) ? (input.edits as Json[]) : [input];
  return edits.flatMap((edit) => {
    const [before, after] = [argument(edit, 'before'), argument(edit, 'after')];
    return before === undefined && after === undefined ? [] : { before: before ?? '', after: after ?? '' };
  });
}

export function render(context: BodyContext) {
  const { call, input, choices } = context;
  const patch = patchOf(context);
  const changes = patch ? undefined : changesOf(input);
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
