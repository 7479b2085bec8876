import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';

// Not inherited from the root, whose `maxWorkers` a project's copy would hide from the command line.
const project = (test: TestProjectInlineConfiguration['test']) => ({
  test: {
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 20 } },
    // Loading the source and discord.js again for each file took longer than most of the tests.
    isolate: false,
    experimental: { fsModuleCache: true },
    tags: [{ name: 'slow', description: 'Runs real processes, or takes a million steps.' }],
    ...test,
  },
});

export default defineConfig({
  test: {
    // Most of these tests wait on timers and sockets, so even one core can run several.
    maxWorkers: 5,
    experimental: { fsModuleCache: true },
    projects: [
      project({
        name: 'sqlite',
        include: ['test/**/*.test.ts'],
        exclude: ['test/{browser,postgres,package}/**'],
      }),
      project({
        name: 'postgres',
        include: ['test/{bot,challenges,daily,drafts,journey,postgres,released,storage}/*.test.ts'],
        globalSetup: 'test/postgres/global-setup.ts',
      }),
      project({ name: 'package', include: ['test/package/*.test.ts'] }),
      project({ name: 'record', include: ['test/released/record.ts'] }),
      project({ name: 'browser', include: ['test/browser/*.test.ts'] }),
    ],
  },
});
