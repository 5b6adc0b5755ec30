import config from '../../playwright.config.js';

export default {
  ...config,
  testDir: '.',
  outputDir: '../../test-results',
  workers: 1,
  timeout: 600_000,
};
