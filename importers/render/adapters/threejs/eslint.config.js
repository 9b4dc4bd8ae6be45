import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'prefer-const': 'error', 'no-shadow': 'error' } },
  { ignores: ['page*.js'], languageOptions: { globals: globals.node } },
  { files: ['page*.js'], languageOptions: { globals: globals.browser } },
];
