# PostgreSQL, Patroni and etcd, as Debian builds them: the same packages that the drill runs.
FROM debian:bookworm-slim
RUN mkdir --parents /etc/postgresql-common && echo "create_main_cluster = false" > /etc/postgresql-common/createcluster.conf \
    && apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends --option Dpkg::Options::=--force-confold \
        postgresql-15 patroni python3-etcd etcd-server \
    && rm -rf /var/lib/apt/lists/* \
    && install --directory --owner postgres --mode 700 /data
COPY patroni.yml /etc/cutbook/patroni.yml
ENV PATH=/usr/lib/postgresql/15/bin:$PATH PATRONICTL_CONFIG_FILE=/etc/cutbook/patroni.yml
USER postgres
