import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import litA11y from 'eslint-plugin-lit-a11y';
import * as wc from 'eslint-plugin-wc';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Which folders of `src` each folder may import. See docs/architecture.md. */
const layers = {
  model: [],
  markdown: [],
  theme: [],
  i18n: [],
  adapters: ['model'],
  server: ['model'],
  controllers: ['model', 'i18n'],
  testing: ['model', 'adapters', 'controllers'],
  components: ['model', 'adapters', 'controllers', 'markdown', 'theme', 'i18n'],
};

const layerRules = Object.entries(layers).map(([layer, allowed]) => {
  const forbidden = Object.keys(layers).filter((other) => other !== layer && !allowed.includes(other));
  const patterns = [
    {
      regex: `^(\\.\\./)+(${forbidden.join('|')})/`,
      message: `src/${layer} may import: ${allowed.join(', ') || 'nothing'}.`,
    },
    { regex: '/adapters/(?!registry\\.js$)', message: 'Elements reach protocols only through the registry.' },
  ];
  return {
    files: [`src/${layer}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns: patterns.slice(0, layer === 'components' ? 2 : 1) }] },
  };
});

export default defineConfig(
  globalIgnores(['**/dist/', '**/generated/', '**/.angular/', 'storybook-static/']),
  js.configs.recommended,
  ts.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['src/**/*.ts'],
    extends: [ts.configs.recommendedTypeChecked, lit.configs['flat/recommended'], wc.configs['flat/recommended']],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { 'lit-a11y': litA11y },
    rules: {
      ...litA11y.configs.recommended.rules,
      // It cannot see a name that comes from a binding; axe checks names in the tests.
      'lit-a11y/accessible-name': 'off',
      // Lit binds a template's listeners to its host.
      '@typescript-eslint/unbound-method': 'off',
    },
  },
  layerRules,
  {
    files: ['src/model/**'],
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'navigator', 'location', 'fetch'] },
  },
  {
    files: ['test/**'],
    languageOptions: { globals: globals.mocha },
    // Chai asserts through property access.
    rules: { '@typescript-eslint/no-unused-expressions': 'off' },
  },
);
