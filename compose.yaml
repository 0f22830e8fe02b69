# docker compose run --rm bot setup, then docker compose up -d. See docs/hosting.md.
name: sealed-orders

services:
  bot:
    build: .
    restart: unless-stopped
    volumes:
      - data:/data
    # Unlike Docker's default, this driver deletes old logs.
    logging:
      driver: local

volumes:
  data:
