import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const app = {
  base: './',
  build: { outDir: 'dist/app', target: 'es2023' },
  worker: { format: 'es' },
  plugins: [
    svelte({ configFile: false }),
    VitePWA({
      injectRegister: false,
      workbox: { globPatterns: ['**/*.{html,js,css,svg,woff2}'], navigateFallback: null },
      manifest: {
        name: 'Every Last City',
        theme_color: '#22303a',
        background_color: '#22303a',
        icons: [{ src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' }],
      },
    }),
  ],
};

const forNode = (entry, outDir) => ({
  publicDir: false,
  build: { outDir, ssr: entry, target: 'node20' },
});
const modes = {
  cli: forNode('src/cli/main.ts', 'dist/cli'),
  bench: forNode('tests/bench/main.ts', 'node_modules/.bench'),
};

export default defineConfig(({ mode }) => modes[mode] ?? app);
