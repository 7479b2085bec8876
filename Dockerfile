FROM node:22-slim AS build
WORKDIR /app
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts && rm -r dist/sandbox dist/bench

FROM node:22-slim
COPY --from=build /app/package.json /app/
COPY --from=build /app/node_modules /app/node_modules
COPY --from=build /app/dist /app/dist
COPY --from=build /app/locales /app/locales
COPY --from=build /app/mazes /app/mazes
COPY deploy/docker-entrypoint.sh /app/deploy/
RUN install -d -o node -g node -m 700 /data
USER node
# The default database is data/maze-rat.db in the working folder, which puts it on the volume.
WORKDIR /
VOLUME /data
# Without these, glibc keeps the memory that the bot's threads have freed.
ENV MALLOC_ARENA_MAX=2 MALLOC_MMAP_THRESHOLD_=131072
# The entry point makes 8080 the default HEALTH_PORT.
HEALTHCHECK --start-period=60s --timeout=5s CMD ["node", "-e", "fetch(`http://127.0.0.1:${/[0-9]+/.exec(process.env.HEALTH_PORT) ?? 8080}/healthz`).then((answer) => process.exit(answer.ok ? 0 : 1), () => process.exit(1))"]
ENTRYPOINT ["sh", "/app/deploy/docker-entrypoint.sh"]
CMD ["start"]
