import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const deterministic = 'Rules, generators and bots take their dice as an argument and never read the clock.';

export default defineConfig(
  { ignores: ['dist', 'coverage'] },
  js.configs.recommended,
  ts.configs.strict,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: 'error', 'no-nested-ternary': 'error' } },
  {
    files: ['src/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/consistent-type-imports': 'error',
    },
  },
  {
    files: ['src/{core,hex,dungeon,games,bots}/**'],
    rules: {
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: deterministic }],
      'no-restricted-globals': [
        'error',
        ...['Date', 'performance', 'crypto'].map((name) => ({ name, message: deterministic })),
      ],
    },
  },
  {
    files: ['src/{server,cli}/**'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/no-floating-promises': 'error', '@typescript-eslint/no-misused-promises': 'error' },
  },
  {
    files: ['src/web/**'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  { files: ['test/**', 'e2e/**', 'bench/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
);
