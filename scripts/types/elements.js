import { readFileSync } from 'node:fs';

/** The manifest's elements. It gives types only by name, so each attribute's choices come from the declarations. */
export function readElements(program) {
  const checker = program.getTypeChecker();
  const { modules } = JSON.parse(readFileSync('custom-elements.json', 'utf8'));
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile('dist/index.d.ts')));

  function describe({ name, tagName, description, members = [], attributes = [], ...lists }) {
    const symbol = exported.find((each) => each.name === name);
    if (!symbol) throw new Error(`src/index.ts does not export ${name}, which custom-elements.json lists.`);
    const instance = checker.getDeclaredTypeOfSymbol(symbol);
    const withChoices = (attribute) => {
      const property = instance.getProperty(attribute.fieldName);
      if (!property) throw new Error(`${name} has no ${attribute.fieldName}. Run "npm run manifest".`);
      const type = checker.getTypeOfSymbol(property).getNonNullableType();
      const choices = type.isUnion() ? type.types.filter((each) => each.isStringLiteral()) : [];
      const isFlag = checker.typeToString(type) === 'boolean';
      return { ...attribute, isFlag, choices: choices.map(({ value }) => value) };
    };
    const { events = [], slots = [], cssParts = [], cssProperties = [], cssStates = [] } = lists;
    return {
      tagName,
      description,
      properties: members.filter(({ kind, readonly }) => kind === 'field' && !readonly),
      attributes: attributes.map(withChoices),
      events,
      slots,
      cssParts,
      cssProperties,
      cssStates,
    };
  }

  return modules.flatMap(({ declarations }) => declarations).map(describe);
}
