import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: 'error', 'no-var': 'error', 'no-implicit-coercion': 'error' },
  },
  { files: ['caniload.js', 'search.js', 'search-view.js'], languageOptions: { sourceType: 'script' } },
  { files: ['*.test.js', 'support.js', 'node/*.js'], languageOptions: { globals: globals.node } },
];
