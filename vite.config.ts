import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

// The core build is 180 kB lighter, gzipped, and the scene needs nothing more. Its source expects these switches.
const PHASER_CORE = fileURLToPath(new URL('node_modules/phaser/src/phaser-core.js', import.meta.url));
const PHASER_SWITCHES = {
  global: 'globalThis',
  'typeof CANVAS_RENDERER': 'true',
  'typeof WEBGL_RENDERER': 'true',
  'typeof FEATURE_SOUND': 'false',
  'typeof WEBGL_DEBUG': 'false',
};

export default defineConfig({
  base: './',
  publicDir: false,
  builder: {},
  resolve: { alias: { phaser: PHASER_CORE } },
  optimizeDeps: { rolldownOptions: { transform: { define: PHASER_SWITCHES } } },
  worker: { format: 'es' },
  environments: {
    client: {
      define: PHASER_SWITCHES,
      build: { outDir: 'dist/page', chunkSizeWarningLimit: 1200 },
    },
    ssr: {
      resolve: { noExternal: process.env.VITEST ? undefined : true },
      build: {
        outDir: 'dist/cli',
        rolldownOptions: {
          input: { marbles: 'src/cli/marbles.ts', worker: 'src/cli/worker.ts' },
          output: { chunkFileNames: '[name]-[hash].js' },
        },
      },
    },
  },
  test: { include: ['tests/unit/**/*.test.ts'], testTimeout: 60_000 },
});
