import { defineConfig } from '@playwright/test';
import { findEngine } from './scripts/engines.js';

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  reporter: 'list',
  workers: 2,
  forbidOnly: true,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    actionTimeout: 30_000,
    launchOptions: {
      executablePath: findEngine('Chromium'),
      // With the permission that the fixtures grant, this lets pages connect on a computer with no network.
      args: ['--allow-loopback-in-peer-connection'],
    },
  },
});
