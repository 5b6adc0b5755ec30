import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

const SOURCE = ['{core,p2p,src,signal-server}/**/*.{ts,svelte}'];
const TESTS = ['**/*.test.ts', 'tests/**'];

/** Holds some source files to a list of imports. Their own folder is always allowed. */
function mayImport(files, { packages = '.*', project = [], never = [] }) {
  const patterns = [
    { regex: `^(?![.#])(?!(${packages})($|/))`, message: 'This folder may not use that package.' },
    { regex: `^#(?!${['$', ...project].join('|')})`, message: 'That is against the arrows.' },
    {
      regex: '^(\\.\\./)+(core|p2p|src|signal-server|tests)/',
      message: 'Reach another folder by its # name.',
    },
    ...never.map((regex) => ({
      regex,
      message: 'Screens reach the game only through the client.',
    })),
  ];
  return { files, ignores: TESTS, rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

/** The parts of the core that work from one seat's view, and never see the state. */
const VIEW_SIDE =
  'core/(view/|orders/|rules/|couriers/(view/|rules)|bot/levels|(grid|terrain|forces|pick|dice)\\.ts)';

/** Engines agree on these. They differ on sin, exp, pow and the rest, and on anything local. */
const EXACT_MATH = 'abs|ceil|floor|imul|max|min|round|sign|sqrt|trunc';

const noAmbientInput = [
  'error',
  ...['Date', 'Intl', 'performance', 'crypto', 'setTimeout', 'setInterval', 'fetch', 'console'],
  ...['globalThis', 'window', 'self', 'document', 'navigator', 'process'],
];

export default defineConfig(
  { ignores: ['dist/', 'test-results/'] },
  js.configs.recommended,
  { files: ['**/*.js', ...TESTS], languageOptions: { globals: { ...globals.node } } },
  { files: TESTS, extends: [ts.configs.recommended] },
  {
    files: SOURCE,
    ignores: TESTS,
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, extraFileExtensions: ['.svelte'] } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': 'off',
    },
  },
  svelte.configs.recommended,
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { globals: globals.browser, parserOptions: { parser: ts.parser } },
  },

  mayImport(['core/**'], { packages: 'valibot|xxhash-wasm' }),
  mayImport(['p2p/**'], {
    packages: 'valibot|cborg|fflate|uuid|@noble|@scure',
    project: ['core/', 'signal-server/messages'],
  }),
  mayImport(['signal-server/**'], {}),
  mayImport(['src/**'], { project: ['core/', 'p2p/'] }),
  mayImport(['src/cli/**'], { project: ['core/', 'p2p/', 'signal-server/'] }),
  mayImport(['src/{screens,board,playback}/**'], {
    packages: 'svelte|uqr',
    project: [VIEW_SIDE],
    never: ['^(\\.\\./)+(worker|store|net|cli)/'],
  }),

  {
    files: ['core/**', 'p2p/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': noAmbientInput,
      'no-restricted-syntax': [
        'error',
        {
          selector: `MemberExpression[object.name='Math'][property.name!=/^(${EXACT_MATH})$/]`,
          message: 'Engines differ on this, or it is random.',
        },
        { selector: '[operator=/^\\*\\*=?$/]', message: 'Engines differ on powers.' },
        {
          selector: 'MemberExpression[property.name=/^(localeCompare|toLocale)/]',
          message: 'This depends on the locale.',
        },
      ],
    },
  },
);
