# Regulars on PostgreSQL. Put the settings in a .env file; docs/deployment.md explains them.
services:
  regulars:
    build: .
    restart: unless-stopped
    init: true
    stop_grace_period: 30s
    env_file: .env
    environment:
      DATABASE_URL: postgres://regulars:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@postgres/regulars
      APP_SECRET: ${APP_SECRET:?Set APP_SECRET in .env}
    ports:
      # Loopback only: a TLS proxy goes in front.
      - 127.0.0.1:3000:3000
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: regulars
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: ['CMD', 'pg_isready', '--host', '127.0.0.1', '--username', 'regulars']
      interval: 5s
      retries: 12

volumes:
  postgres:
