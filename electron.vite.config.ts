import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';

export default defineConfig({
  main: {
    build: {
      rolldownOptions: {
        input: {
          desktop: 'src/main/desktop/main.ts',
          engine: 'src/main/desktop/engine/engine.ts',
          cli: 'src/main/cli/main.ts',
        },
      },
    },
  },
  preload: {
    build: {
      // A sandboxed preload is one CommonJS file that can require nothing but Electron.
      externalizeDeps: false,
      rolldownOptions: {
        input: { preload: 'src/main/desktop/preload.ts' },
        output: { format: 'cjs' },
      },
    },
  },
  renderer: {
    // The content policy allows no data: addresses.
    build: { assetsInlineLimit: 0, minify: true, chunkSizeWarningLimit: 1000 },
    plugins: [react()],
  },
});
