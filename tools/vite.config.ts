// Bundles the tools for Node, into a folder that is never shipped. The searches run several times faster bundled.
import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: 'tools/dist',
    rolldownOptions: {
      input: {
        bench: 'tools/benchmark/main.ts',
        train: 'tools/train/main.ts',
        calibrate: 'tools/calibrate/main.ts',
        puzzles: 'tools/puzzles/main.ts',
        // The programs above start these three by their file names, so the names must not change.
        worker: 'tools/worker.ts',
        'relay-process': 'tools/benchmark/relay-process.ts',
        'thinking-process': 'tools/benchmark/thinking-process.ts',
      },
      output: {
        chunkFileNames: '[name]-[hash].js',
        topLevelVar: false,
        // Split across chunks, `master` searches a fifth more slowly than it does in the command.
        codeSplitting: { groups: [{ name: 'core', test: /src[\\/]core[\\/]/ }] },
      },
    },
  },
});
