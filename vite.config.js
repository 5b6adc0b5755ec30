import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { VitePWA } from 'vite-plugin-pwa';
import manifest from './package.json' with { type: 'json' };

const EXTENSIONS = ['.elcgame', '.elcturn', '.elcorders'];

/** Vite would build the worker apart from the page, and players would fetch what they share twice. */
const workerInSameBuild = {
  name: 'worker-in-same-build',
  resolveId: (id) => (id === 'virtual:worker' ? `\0${id}` : undefined),
  load(id) {
    if (id !== '\0virtual:worker') return undefined;
    const chunk = this.emitFile({ type: 'chunk', id: 'src/worker/main.ts', name: 'worker' });
    return `export default import.meta.ROLLUP_FILE_URL_${chunk};`;
  },
};

const app = {
  base: './',
  build: {
    outDir: 'dist/app',
    target: 'es2023',
    license: { fileName: 'licenses.md' },
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  plugins: [
    svelte({ configFile: false }),
    workerInSameBuild,
    compression({ algorithms: ['gzip', 'brotliCompress'] }),
    VitePWA({
      injectRegister: false,
      // The large icons are for installing, and the browser keeps its own copies.
      includeManifestIcons: false,
      workbox: {
        globPatterns: ['**/*.{html,js,css,svg,woff2}'],
        navigateFallback: null,
        clientsClaim: true,
        importScripts: ['notifications.js', 'share-target.js'],
        // Chat apps and shorteners add their own parameters to a link.
        ignoreURLParametersMatching: [/./],
      },
      manifest: {
        name: 'Every Last City',
        short_name: 'Last City',
        categories: ['games'],

        file_handlers: [{ action: './', accept: { 'application/x-everylastcity': EXTENSIONS } }],
        share_target: {
          action: './share',
          method: 'POST',
          enctype: 'multipart/form-data',
          params: {
            text: 'text',
            url: 'url',
            files: [
              { name: 'files', accept: ['text/plain', 'application/octet-stream', ...EXTENSIONS] },
            ],
          },
        },
        theme_color: '#22303a',
        background_color: '#22303a',
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
    }),
  ],
};

const forNode = (entry, outDir, options) => ({
  publicDir: false,
  build: { outDir, ssr: entry, target: 'node20', ...options },
});
const modes = {
  cli: {
    ...forNode('src/cli/main.ts', 'dist/cli', {
      assetsDir: '.',
      license: { fileName: 'licenses.md' },
    }),
    // Whatever the rules and the files depend on is built in, at the very versions that the app has.
    ssr: { noExternal: true, external: Object.keys(manifest.dependencies) },
  },
  bench: forNode('tests/bench/main.ts', 'node_modules/.bench'),
  soak: {
    ...forNode('tests/soak/main.ts', 'node_modules/.soak'),
    resolve: {
      alias: [
        { find: /^fflate$/, replacement: '/tests/soak/unpacked.ts' },
        { find: /^@noble\/ed25519$/, replacement: '/tests/soak/native-keys.ts' },
        { find: /^\.\/map\/generate\.ts$/, replacement: '/tests/soak/shared-map.ts' },
      ],
    },
  },
};

export default defineConfig(({ mode }) => modes[mode] ?? app);
