import { ESLint } from 'eslint';
import ts from 'typescript-eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint({ overrideConfig: ts.configs.disableTypeChecked });

async function isRestricted(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.some(({ ruleId }) => ruleId?.startsWith('no-restricted'));
}

test.each([
  ['core/a.ts', 'valibot', '#p2p/codec.ts'],
  ['core/view/a.ts', '../grid.ts', '../../p2p/codec.ts'],
  ['core/a.ts', 'xxhash-wasm', 'node:fs'],
  ['p2p/a.ts', '#core/turn.ts', '#src/main.ts'],
  ['p2p/a.ts', '#signal-server/messages.ts', '#signal-server/server.ts'],
  ['p2p/a.ts', '@noble/ed25519', 'idb'],
  ['signal-server/a.ts', 'ws', '#core/grid.ts'],
  ['src/net/a.ts', '#p2p/invite.ts', '#signal-server/server.ts'],
  ['src/screens/a.ts', '#core/view/plan.ts', '#core/state.ts'],
  ['src/screens/a.ts', '../client/games.ts', '#p2p/session.ts'],
  ['src/board/a.ts', '#core/grid.ts', '../store/database.ts'],
])('%s may import %s, but not %s', async (file, allowed, forbidden) => {
  expect(await isRestricted(file, `import '${allowed}';`)).toBe(false);
  expect(await isRestricted(file, `import '${forbidden}';`)).toBe(true);
});

test.each(['Math.random()', 'Math.sin(1)', '2 ** 0.5', 'Date.now()', "'a'.localeCompare('b')"])(
  'the core may not use %s',
  async (code) => {
    expect(await isRestricted('core/a.ts', `export const a = ${code};`)).toBe(true);
  },
);
