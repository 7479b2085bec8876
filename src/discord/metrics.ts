import { Counter, Gauge, Histogram, Registry } from 'prom-client';

export type Metrics = ReturnType<typeof makeMetrics>;

export function makeMetrics(countRunning: () => number) {
  const registry = new Registry();
  const named = (name: string, help: string) => ({
    name: `maze_rat_${name}`,
    help,
    registers: [registry],
  });
  return {
    registry,
    presses: new Counter(named('presses_total', 'Buttons pressed.')),
    pressSeconds: new Histogram({
      ...named('press_duration_seconds', 'From a press arriving to Discord taking its answer.'),
      buckets: [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3],
    }),
    games: new Counter(named('games_total', 'Games started, attempts at the daily included.')),
    runs: new Counter(named('runs_total', 'Runs started.')),
    running: new Gauge({
      ...named('runs_running', 'Rats on the move.'),
      collect() {
        this.set(countRunning());
      },
    }),
    discordErrors: new Counter({
      ...named('discord_errors_total', "Failed requests, by Discord's error code or HTTP status."),
      labelNames: ['code'],
    }),
  };
}
