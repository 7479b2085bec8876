import { ThrowawayPostgres } from '../../sandbox/postgres.js';

export default async function setup(project) {
  const server = await ThrowawayPostgres.create();
  project.provide('postgresUrl', server.url);
  return () => server.destroy();
}
