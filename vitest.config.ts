import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';

const project = (test: TestProjectInlineConfiguration['test']) => ({
  extends: true as const,
  test,
});

export default defineConfig({
  test: {
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 10 } },
    // Most of these tests wait on timers and sockets, so even one core can run several.
    maxWorkers: 4,
    // Loading the source and discord.js again for each file took longer than most of the tests.
    isolate: false,
    experimental: { fsModuleCache: true },
    projects: [
      project({
        name: 'sqlite',
        include: ['test/**/*.test.ts'],
        exclude: ['test/{browser,postgres,package}/**'],
      }),
      project({
        name: 'postgres',
        include: [
          'test/{storage,bot,daily,postgres,released}/*.test.ts',
          'test/journey/playing.test.ts',
          'test/drafts/{editor,verdicts}.test.ts',
        ],
        globalSetup: 'test/postgres/global-setup.ts',
      }),
      project({ name: 'package', include: ['test/package/*.test.ts'] }),
      project({ name: 'record', include: ['test/released/record.ts'] }),
      project({ name: 'browser', include: ['test/browser/*.test.ts'] }),
    ],
  },
});
