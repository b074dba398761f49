// The playground's page and the script for pages that embed it. Both are classic scripts: a disk serves no modules.
import react from '@vitejs/plugin-react';
import { defineConfig, type EnvironmentOptions } from 'vite';

function classicScript(entry: string, name: string): EnvironmentOptions {
  const lib = { entry, name, formats: ['iife' as const], fileName: () => `${name}.js`, cssFileName: name };
  return { consumer: 'client', build: { lib, outDir: '../../out/playground', emptyOutDir: false } };
}

export default defineConfig({
  root: 'src-renderer/playground',
  plugins: [react()],
  define: { 'process.env.NODE_ENV': '"production"' },
  builder: {},
  environments: {
    client: classicScript('main.tsx', 'playground'),
    host: classicScript('../bridge/host.ts', 'host'),
  },
});
