# Two nodes on one PostgreSQL, at 127.0.0.1:3000 and :3001, for a proxy to balance.
# .env must set POSTGRES_PASSWORD (letters and digits), and API_KEYS or ALLOWED_ORIGINS.
x-node: &node
  build: .
  env_file: .env
  environment:
    HOST: 0.0.0.0
    PORT: 3000
    DATABASE_URL: postgres://hardgate:${POSTGRES_PASSWORD:?set it in .env}@database/hardgate
  depends_on:
    database:
      condition: service_healthy
  restart: unless-stopped
  # Longer than TURN_DEADLINE_MS, so that running turns finish.
  stop_grace_period: 45s

services:
  first:
    <<: *node
    ports: ["127.0.0.1:3000:3000"]
  second:
    <<: *node
    ports: ["127.0.0.1:3001:3000"]
  database:
    image: postgres:17
    environment:
      POSTGRES_USER: hardgate
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=hardgate"]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  database:
