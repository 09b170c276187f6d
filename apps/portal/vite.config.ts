import { vanillaExtractPlugin } from '@vanilla-extract/vite-plugin';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { recordChunks } from '../../tooling/record-chunks.ts';
import { resolveToSource } from '../../tooling/source-condition.ts';

// The member's page is built apart, with `--mode member`, so that neither app carries what only the other uses.
export default defineConfig(({ mode }) => ({
  ...resolveToSource,
  root: import.meta.dirname,
  plugins: [react(), vanillaExtractPlugin(), recordChunks({ isAdding: mode === 'member' })],
  server: { proxy: { '/api': `http://127.0.0.1:${process.env.PORT ?? 3000}` } },
  build: {
    reportCompressedSize: false,
    // The content security policy allows no data: fonts.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      // Lottie's full players use eval. They are shaken out, and the script policy would stop them.
      checks: { eval: false },
      input:
        mode === 'member' ? 'member.html' : { index: 'index.html', sw: 'service-worker/sw.ts' },
      output: {
        // A service worker is found by a fixed address.
        entryFileNames: ({ name }) => (name === 'sw' ? 'sw.js' : 'assets/[name]-[hash].js'),
      },
    },
  },
}));
