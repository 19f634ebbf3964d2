import * as library from '../src/index.js';
import { membersOf } from './manifest.js';
import { planOf, type StoryInput } from './scene.js';
import { functionSource, indent, toSource } from './to-source.js';

const SCRIPT = '/assets/agent-chat/agent-chat.js';

/** A property as an attribute, if it has one and the value reads well there. */
function attributeOf(tag: string, name: string, value: unknown): string | undefined {
  const attribute = membersOf(tag, 'field').find((property) => property.name === name)?.attribute;
  if (!attribute) return undefined;
  if (value === true) return ` ${attribute}`;
  const isPlain = typeof value === 'number' || (typeof value === 'string' && !/[\n"&<]/.test(value));
  return isPlain ? ` ${attribute}="${value}"` : undefined;
}

function bodyOf(setup: object): string {
  const source = functionSource(setup);
  return source.slice(source.indexOf('\n') + 1, source.lastIndexOf('\n')).replace(/^ {2}/gm, '');
}

/** A story as plain HTML that works when pasted into a page. */
export function snippetOf(story: StoryInput): string {
  const { tag, host, properties, provider, adapter, events, setup, ...plan } = planOf(story);
  let { markup } = plan;

  /** Puts what it can in the markup, and gives statements for the rest. */
  function assign(target: string, variable: string, values: Record<string, unknown>): string[] {
    let attributes = '';
    const statements = Object.entries(values).flatMap(([name, value]) => {
      const attribute = attributeOf(target, name, value);
      attributes += attribute ?? '';
      return attribute ? [] : `${variable}.${name} = ${toSource(value)};`;
    });
    markup = markup.replace(new RegExp(`<${target}(?=[\\s>])`), (start) => start + attributes);
    return statements;
  }

  const hostVariable = host === tag ? 'element' : 'provider';
  const statements = assign(tag, 'element', properties);
  if (adapter) {
    statements.push(
      '// A synthetic backend. For a real one, set `protocol` and `endpoint` instead.',
      `const controller = new AgentController(${toSource(adapter)});`,
      ...events.map((event) => `controller.dispatch(${toSource(event)});`),
      ...assign(host, hostVariable, provider),
      `${hostVariable}.controller = controller;`,
    );
  }
  if (setup) statements.push(bodyOf(setup));

  const page = `<script type="module" src="${SCRIPT}"></script>\n\n${markup}`;
  if (!statements.length) return page;

  const code = statements.join('\n');
  const names = Object.keys(library).filter((name) => code.includes(`${name}(`));
  const lookups = Object.entries({ element: tag, provider: 'agent-provider' })
    .filter(([variable]) => new RegExp(`\\b${variable}\\.\\w`).test(code))
    .map(([variable, selector]) => `const ${variable} = document.querySelector("${selector}");`);
  const imports = names.length ? [`import { ${names.join(', ')} } from "${SCRIPT}";\n`] : [];
  return `${page}\n\n<script type="module">\n${indent([...imports, ...lookups, code].join('\n'))}\n</script>`;
}
