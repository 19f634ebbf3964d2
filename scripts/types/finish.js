import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { tidyDeclarations } from './declarations.js';
import { cssData, htmlData, webTypes } from './editor-data.js';
import { readElements } from './elements.js';
import { elementTypes } from './element-types.js';

// Runs after tsc: makes its declarations fit to publish, and writes what frameworks and editors need from the manifest.
function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

const elements = readElements(tidyDeclarations());
const { name, version } = JSON.parse(readFileSync('package.json', 'utf8'));

for (const [file, text] of Object.entries(elementTypes(elements))) write(`dist/frameworks/${file}`, text);
write('dist/editor/vscode.html-data.json', JSON.stringify(htmlData(elements)));
write('dist/editor/vscode.css-data.json', JSON.stringify(cssData(elements)));
write('dist/editor/web-types.json', JSON.stringify(webTypes(elements, { name, version })));
