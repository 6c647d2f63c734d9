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

x-settings: &settings
  CUTBOOK_TIMEZONE: ${CUTBOOK_TIMEZONE:-}
  CUTBOOK_DAY_STARTS: ${CUTBOOK_DAY_STARTS:-}
  CUTBOOK_CURRENCY: ${CUTBOOK_CURRENCY:-}
  CUTBOOK_TRUSTED_PROXIES: ${CUTBOOK_TRUSTED_PROXIES:-}
  CUTBOOK_RATE_LIMIT: ${CUTBOOK_RATE_LIMIT:-}
  CUTBOOK_CHECKPOINT_SECONDS: ${CUTBOOK_CHECKPOINT_SECONDS:-}
  PGPASSWORD: ${CUTBOOK_SERVICE_PASSWORD:?set it in .env}

# The parts of the `failover` profile, which docs/failover.md describes.
x-node: &node
  profiles: [failover]
  build: ops/failover
  restart: unless-stopped
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-etcd: &etcd
  <<: *node
  command: [etcd]

x-etcd-settings: &etcd-settings
  ETCD_DATA_DIR: /data/etcd
  ETCD_LISTEN_PEER_URLS: http://0.0.0.0:2380
  ETCD_LISTEN_CLIENT_URLS: http://0.0.0.0:2379
  ETCD_INITIAL_CLUSTER: etcd-1=http://etcd-1:2380,etcd-2=http://etcd-2:2380,etcd-3=http://etcd-3:2380
  ETCD_ENABLE_V2: "true" # docs/failover.md says why

x-patroni: &patroni
  <<: *node
  command: [sh, -c, ': "$${PATRONI_REPLICATION_PASSWORD:?set CUTBOOK_REPLICATION_PASSWORD}"; exec patroni /etc/cutbook/patroni.yml']
  stop_grace_period: 30s
  depends_on: [etcd-1, etcd-2, etcd-3]
  healthcheck:
    test: [CMD, python3, -c, "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8008/health')"]
    interval: 3s
    retries: 60

x-patroni-settings: &patroni-settings
  PATRONI_ETCD_HOSTS: etcd-1:2379,etcd-2:2379,etcd-3:2379
  PATRONI_RESTAPI_LISTEN: 0.0.0.0:8008
  PATRONI_RESTAPI_USERNAME: patroni
  PATRONI_RESTAPI_PASSWORD: ${CUTBOOK_REPLICATION_PASSWORD:-}
  PATRONI_POSTGRESQL_LISTEN: 0.0.0.0:5432
  PATRONI_POSTGRESQL_DATA_DIR: /data/postgres
  PATRONI_POSTGRESQL_PGPASS: /tmp/pgpass
  PATRONI_SUPERUSER_PASSWORD: ${CUTBOOK_OWNER_PASSWORD:?set it in .env}
  PATRONI_REPLICATION_PASSWORD: ${CUTBOOK_REPLICATION_PASSWORD:-}

x-server: &server
  <<: *cutbook
  profiles: [failover]
  restart: unless-stopped
  stop_grace_period: 30s
  environment:
    <<: *settings
    CUTBOOK_DB: postgresql://cutbook_service@postgres-1,postgres-2,postgres-3/cutbook
  volumes: ["keys:/keys"]
  depends_on:
    migrate-cluster: { condition: service_completed_successfully }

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
      <<: *settings
      CUTBOOK_DB: postgresql://cutbook_service@database/cutbook
    ports: ["127.0.0.1:8000:8000"]
    volumes: ["keys:/keys"]
    depends_on:
      migrate: { condition: service_completed_successfully }

  etcd-1:
    <<: *etcd
    environment:
      <<: *etcd-settings
      ETCD_NAME: etcd-1
      ETCD_INITIAL_ADVERTISE_PEER_URLS: http://etcd-1:2380
      ETCD_ADVERTISE_CLIENT_URLS: http://etcd-1:2379
    volumes: ["etcd-1:/data"]

  etcd-2:
    <<: *etcd
    environment:
      <<: *etcd-settings
      ETCD_NAME: etcd-2
      ETCD_INITIAL_ADVERTISE_PEER_URLS: http://etcd-2:2380
      ETCD_ADVERTISE_CLIENT_URLS: http://etcd-2:2379
    volumes: ["etcd-2:/data"]

  etcd-3:
    <<: *etcd
    environment:
      <<: *etcd-settings
      ETCD_NAME: etcd-3
      ETCD_INITIAL_ADVERTISE_PEER_URLS: http://etcd-3:2380
      ETCD_ADVERTISE_CLIENT_URLS: http://etcd-3:2379
    volumes: ["etcd-3:/data"]

  postgres-1:
    <<: *patroni
    environment:
      <<: *patroni-settings
      PATRONI_NAME: postgres-1
      PATRONI_RESTAPI_CONNECT_ADDRESS: postgres-1:8008
      PATRONI_POSTGRESQL_CONNECT_ADDRESS: postgres-1:5432
    volumes: ["postgres-1:/data"]

  postgres-2:
    <<: *patroni
    environment:
      <<: *patroni-settings
      PATRONI_NAME: postgres-2
      PATRONI_RESTAPI_CONNECT_ADDRESS: postgres-2:8008
      PATRONI_POSTGRESQL_CONNECT_ADDRESS: postgres-2:5432
    volumes: ["postgres-2:/data"]

  postgres-3:
    <<: *patroni
    environment:
      <<: *patroni-settings
      PATRONI_NAME: postgres-3
      PATRONI_RESTAPI_CONNECT_ADDRESS: postgres-3:8008
      PATRONI_POSTGRESQL_CONNECT_ADDRESS: postgres-3:5432
    volumes: ["postgres-3:/data"]

  migrate-cluster:
    <<: *cutbook
    profiles: [failover]
    command: [migrate, --service-role, cutbook_service]
    environment:
      CUTBOOK_DB: postgresql://cutbook_owner@postgres-1,postgres-2,postgres-3/cutbook
      PGPASSWORD: ${CUTBOOK_OWNER_PASSWORD:?set it in .env}
      CUTBOOK_SERVICE_PASSWORD: ${CUTBOOK_SERVICE_PASSWORD:?set it in .env}
    healthcheck: { disable: true }
    depends_on:
      postgres-1: { condition: service_healthy }
      postgres-2: { condition: service_healthy }
      postgres-3: { condition: service_healthy }

  cutbook-1:
    <<: *server
    ports: ["127.0.0.1:8001:8000"]

  cutbook-2:
    <<: *server
    ports: ["127.0.0.1:8002:8000"]

volumes:
  database:
  keys:
  etcd-1:
  etcd-2:
  etcd-3:
  postgres-1:
  postgres-2:
  postgres-3:
