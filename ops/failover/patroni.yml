# Each node's name, addresses and passwords come from PATRONI_* variables. The Compose profile and the drill both use this.
scope: cutbook

bootstrap:
  dcs:
    ttl: 20 # seconds for which a primary that has vanished is waited for
    loop_wait: 2
    retry_timeout: 5
    primary_start_timeout: 0 # If only PostgreSQL dies, its standby takes over at once.
    # Nothing is acknowledged until a standby has it, and only that standby may take over.
    synchronous_mode: true
    synchronous_mode_strict: true
    postgresql:
      use_pg_rewind: true
      remove_data_directory_on_rewind_failure: true
      parameters:
        hot_standby_feedback: "on" # or a long `verify` on a standby would be cancelled
        wal_keep_size: 1GB
  initdb: [encoding: UTF8, locale: C, data-checksums]
  post_bootstrap: psql --command "CREATE DATABASE cutbook"

postgresql:
  basebackup: { checkpoint: fast }
  authentication:
    superuser: { username: cutbook_owner }
    replication: { username: replicator }
  parameters:
    unix_socket_directories: ""
  pg_hba:
    - host all all all scram-sha-256
    - host replication replicator all scram-sha-256
