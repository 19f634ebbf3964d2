import { html, nothing } from 'lit';
import { isObject, type Json } from '../../../model/json.js';
import type { BodyContext } from '../body.js';
import { argument, outputText } from '../read-call.js';
import { inputSection, logPane, otherArguments, outputSection, textPane } from './panes.js';
import { section } from './section.js';

export { sectionStyles as styles } from './section.styles.js';

/** What the command printed, also where the result keeps its streams apart. */
function printedBy(output: Json | undefined): string | undefined {
  if (!isObject(output)) return outputText(output);
  const streams = [output.output ?? output.stdout ?? output.content, output.stderr].map(outputText);
  if (streams.every((text) => text === undefined)) return undefined;
  const [out = '', errors = ''] = streams;
  return out && errors && !out.endsWith('\n') ? `${out}\n${errors}` : out + errors;
}

function commandSection(context: BodyContext) {
  const { call, input } = context;
  const command = typeof input === 'string' ? input : argument(input, 'command');
  if (!command) return inputSection(context);
  const isPowerShell = /powershell|pwsh/i.test(`${call.name} ${command.slice(0, 14)}`);
  return section(context, {
    side: 'input',
    text: command,
    content: [
      textPane(context, 'input', command, isPowerShell ? 'powershell' : 'bash'),
      otherArguments(context, ['command']),
    ],
  });
}

export function render(context: BodyContext) {
  const { output, exitCode } = context.call;
  const text = printedBy(output);
  const about =
    exitCode === undefined
      ? nothing
      : html`<span class=${exitCode ? 'problem' : ''}>${context.strings.exitCode(exitCode)}</span>`;
  const content = text ? logPane(context, 'output', text, true) : undefined;
  return [commandSection(context), outputSection(context, { about, text, content })];
}
