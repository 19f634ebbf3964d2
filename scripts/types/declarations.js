import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { globSync } from 'tinyglobby';
import ts from 'typescript';

const ICON_TYPES = 'dist/vendor/lucide/index';

/** Hosts have `lit` but may not reach `lit-html`, and have no Lucide, whose icons are bundled. */
function withoutUnlistedPackages(path) {
  const icons = `./${posix.relative(posix.dirname(path), ICON_TYPES)}.js`;
  return readFileSync(path, 'utf8')
    .replace(/(?<=(?:from |import\()["'])lit-html\b/g, 'lit')
    .replace(/(?<=(?:from |import\()["'])lucide(?=["'])/g, icons);
}

/** Keeps the declarations that an entry reaches, in terms of packages that a host has. Gives their program. */
export function tidyDeclarations() {
  const paths = globSync('dist/**/*.d.ts');
  for (const path of paths) writeFileSync(path, withoutUnlistedPackages(path));
  writeFileSync(
    `${ICON_TYPES}.d.ts`,
    'export type IconNode = [tag: string, attributes: Record<string, string | number | undefined>][];\n',
  );

  const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
  const entries = globSync(Object.values(exports).flatMap((target) => target?.types ?? []));
  const program = ts.createProgram(entries, { module: ts.ModuleKind.NodeNext, strict: true, types: [] });
  for (const path of paths) if (!program.getSourceFile(path)) rmSync(path);
  return program;
}
