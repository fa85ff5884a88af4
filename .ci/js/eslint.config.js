import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['**/vendor/**'] },
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    linterOptions: { noInlineConfig: true },
    rules: {
      // The racing specification's limits, held for every page.
      'max-lines-per-function': ['error', 15],
      'max-depth': ['error', 2],
      'max-nested-callbacks': ['error', 2],
      'no-var': 'error',
      'prefer-const': 'error',
      'prefer-template': 'error',

      curly: 'error',
      eqeqeq: 'error',
      'no-shadow': 'error',
      'max-len': ['error', 120],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'The server rolls.' }],
    },
  },
  {
    files: ['src/benchmark/**'],
    languageOptions: { globals: globals.node },
    rules: { 'max-lines-per-function': ['error', 30], 'max-nested-callbacks': ['error', 3] },
  },
  {
    ignores: ['**/lib/dom.js'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'MemberExpression[property.name=/^(innerHTML|outerHTML|insertAdjacentHTML)$/]',
          message: 'Use html and render from lib/dom.js, which keep text as text.',
        },
      ],
    },
  },
];
