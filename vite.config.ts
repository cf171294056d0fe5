import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { withPreviewAt } from './src/server/preview.ts';
import { withoutUnusedPhaser } from './tools/build/unused-phaser.ts';

const local = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** Phaser's source expects these. */
const PHASER_SWITCHES = {
  global: 'globalThis',
  'typeof CANVAS_RENDERER': 'true',
  'typeof WEBGL_RENDERER': 'true',
  'typeof FEATURE_SOUND': 'false',
  'typeof WEBGL_DEBUG': 'false',
};

const license = { fileName: 'licenses.md' };

const offline = VitePWA({
  outDir: 'dist/page',
  injectRegister: false,
  manifest: {
    name: 'Lose Your Marble',
    short_name: 'Marbles',
    description: 'A versus puzzle game with an A* opponent',
    display: 'standalone',
    theme_color: '#14122b',
    background_color: '#14122b',
    icons: [192, 512].map((size) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: 'image/png',
    })),
  },
  // No skipWaiting: a new version waits until src/page/platform/offline.ts finds that no tab is in use.
  workbox: {
    globPatterns: ['**/*.{html,js,css,svg,woff2}'],
    clientsClaim: true,
    // The game has one path. Any other is the server's to answer.
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
    inlineWorkboxRuntime: true,
  },
});

/** The address at which a static host will serve the page. */
const { PAGE_URL } = process.env;
if (PAGE_URL && !URL.canParse(PAGE_URL))
  throw new Error(
    `PAGE_URL is "${PAGE_URL}"; it must be a whole address, such as https://example.org/marbles/`,
  );

const preview: Plugin = {
  name: 'preview-picture',
  transformIndexHtml: (html) => withPreviewAt(html, PAGE_URL),
};

export default defineConfig({
  base: './',
  publicDir: 'assets/public',
  plugins: [...offline, preview, withoutUnusedPhaser].map((plugin) => ({
    ...plugin,
    applyToEnvironment: ({ name }) => name === 'client',
  })),
  builder: {},
  resolve: {
    alias: {
      phaser: local('tools/build/phaser-parts.cjs'),
      'phaser-source': local('node_modules/phaser/src'),
    },
  },
  optimizeDeps: { include: ['phaser'], rolldownOptions: { transform: { define: PHASER_SWITCHES } } },
  worker: { format: 'es' },
  environments: {
    client: {
      define: PHASER_SWITCHES,
      build: { outDir: 'dist/page', license, chunkSizeWarningLimit: 1200 },
    },
    // Built as for a browser, so that no dependency brings in its Node variant.
    library: {
      consumer: 'client',
      build: {
        outDir: 'dist/library',
        license,
        copyPublicDir: false,
        minify: false,
        lib: { entry: 'src/index.ts', formats: ['es'], fileName: 'index' },
      },
    },
    ssr: {
      resolve: { noExternal: process.env.VITEST ? undefined : true },
      build: {
        outDir: 'dist/cli',
        license,
        copyPublicDir: false,
        rolldownOptions: {
          input: {
            marbles: 'src/cli/marbles.ts',
            worker: 'src/cli/worker.ts',
          },
          output: { chunkFileNames: '[name]-[hash].js', topLevelVar: false },
        },
      },
    },
  },
  test: {
    setupFiles: 'tests/unit/support/fast-imports.ts',
    // The external tests need programs besides Node, so `npm test` leaves them out.
    projects: ['unit', 'external'].map((name) => ({
      extends: true,
      test: { name, include: [`tests/${name}/**/*.test.ts`] },
    })),
    testTimeout: 60_000,
    maxWorkers: '150%',
  },
});
