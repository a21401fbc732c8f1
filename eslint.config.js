import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

export default defineConfig(
  { ignores: ['dist', 'data'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['test/**'],
    // The test runner does not count assertions, so these would never fail.
    rules: {
      'no-restricted-properties': [
        'error',
        ...['assertions', 'hasAssertions'].map((property) => ({ object: 'expect', property })),
      ],
    },
  },
  { files: ['assets/**', 'test/browser/**'], languageOptions: { globals: globals.browser } },
  {
    files: ['src/**/*.{ts,tsx}', 'migrations/**/*.ts'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      // Entities and API shapes are classes only to carry decorators, and are used as plain data.
      '@typescript-eslint/no-misused-spread': 'off',
      '@typescript-eslint/no-unsafe-class-instance-assignment': 'off',
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      'no-restricted-imports': ['error', { name: '@nestjs/common', importNames: ['forwardRef'] }],
      'no-restricted-syntax': [
        'error',
        {
          selector: [
            'NewExpression[callee.name="Date"][arguments.length=0]',
            'MemberExpression[object.name="Date"][property.name="now"]',
            'MemberExpression[object.name="Temporal"][property.name="Now"]',
          ].join(', '),
          message: 'Ask the injected Clock for the time, so that tests can jump it.',
        },
      ],
    },
  },
);
