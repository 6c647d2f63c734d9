# There is no built-in password: set both in .env, as docs/operations.md shows.
name: cutbook

x-cutbook: &cutbook
  build:
    context: .
    dockerfile: ops/Dockerfile
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  database:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_DB: cutbook
      POSTGRES_USER: cutbook_owner
      POSTGRES_PASSWORD: ${CUTBOOK_OWNER_PASSWORD:?set it in .env}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, cutbook_owner, --dbname, cutbook]
      interval: 3s
      retries: 20

  migrate:
    <<: *cutbook
    command: [migrate, --service-role, cutbook_service]
    environment:
      CUTBOOK_DB: postgresql://cutbook_owner@database/cutbook
      PGPASSWORD: ${CUTBOOK_OWNER_PASSWORD:?set it in .env}
      CUTBOOK_SERVICE_PASSWORD: ${CUTBOOK_SERVICE_PASSWORD:?set it in .env}
    healthcheck: { disable: true }
    depends_on:
      database: { condition: service_healthy }

  cutbook:
    <<: *cutbook
    restart: unless-stopped
    stop_grace_period: 30s
    environment:
      CUTBOOK_DB: postgresql://cutbook_service@database/cutbook
      PGPASSWORD: ${CUTBOOK_SERVICE_PASSWORD:?set it in .env}
      CUTBOOK_TIMEZONE: ${CUTBOOK_TIMEZONE:-}
      CUTBOOK_DAY_STARTS: ${CUTBOOK_DAY_STARTS:-}
      CUTBOOK_CURRENCY: ${CUTBOOK_CURRENCY:-}
      CUTBOOK_TRUSTED_PROXIES: ${CUTBOOK_TRUSTED_PROXIES:-}
    ports: ["127.0.0.1:8000:8000"]
    volumes: ["keys:/keys"]
    depends_on:
      migrate: { condition: service_completed_successfully }

volumes:
  database:
  keys:
