import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src-*/**/*.test.ts'],
    // Its package names a file that Node cannot load as a module; the build takes its other one.
    server: { deps: { inline: ['maxrects-packer'] } },
    // Most tests wait for another process, so two cores can carry two.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
