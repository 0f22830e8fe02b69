# The full image has a compiler, in case better-sqlite3 finds no prebuilt binary.
FROM node:22-bookworm AS build
WORKDIR /app
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
COPY --from=build /app /app
# The database, and the .env that `setup` writes, are both in this folder.
RUN install -d -o node -g node -m 700 /data
VOLUME /data
WORKDIR /data
ENV DATABASE_PATH=/data/sealed-orders.db
# Otherwise each thread keeps the memory that it has freed.
ENV MALLOC_ARENA_MAX=1
USER node
ENTRYPOINT ["node", "/app/dist/cli.js"]
