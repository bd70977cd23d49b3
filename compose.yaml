# Two nodes on one PostgreSQL and a broker pair. Run it in the unpacked distribution, with the five settings that are
# marked ":?" in the environment. No container engine has run this file.
x-hub: &hub
  build: {context: ., dockerfile: Containerfile}
  restart: unless-stopped
  stop_grace_period: 60s
  depends_on:
    database: {condition: service_healthy}
  environment:
    HUB_DB_URL: jdbc:postgresql://database/hub
    HUB_DB_USER: hub
    HUB_DB_PASSWORD: ${HUB_DB_PASSWORD:?}
    HUB_BROKER_URL: tcp://broker-a:61616,tcp://broker-b:61616
    HUB_BROKER_PASSWORD: ${HUB_BROKER_PASSWORD:?}
    HUB_SECRET_KEY: ${HUB_SECRET_KEY:?}
    HUB_ADMIN_KEY: ${HUB_ADMIN_KEY:?}
    HUB_ADMIN_PASSWORD: ${HUB_ADMIN_PASSWORD:?}
    HUB_FILES: /files

x-broker: &broker
  <<: *hub
  command: [broker, --data, /data, --bind, 0.0.0.0]
  volumes: ["journal:/data"]

services:
  database:
    image: postgres:17
    command: [postgres, -c, max_connections=200, -c, shared_buffers=256MB, -c, max_wal_size=2GB]
    restart: unless-stopped
    environment:
      POSTGRES_USER: hub
      POSTGRES_PASSWORD: ${HUB_DB_PASSWORD:?}
    healthcheck: {test: [CMD, pg_isready, -h, 127.0.0.1, -U, hub], interval: 2s, retries: 30}
    volumes: ["database:/var/lib/postgresql/data"]
  broker-a: {<<: *broker, ports: ["127.0.0.1:61616:61616"]}
  broker-b: {<<: *broker, ports: ["127.0.0.1:61617:61616"]}
  node-a: {<<: *hub, ports: ["127.0.0.1:8080:8080"], volumes: ["node-a:/data", "files:/files"]}
  node-b: {<<: *hub, ports: ["127.0.0.1:8081:8080"], volumes: ["node-b:/data", "files:/files"]}

volumes: {database: {}, journal: {}, files: {}, node-a: {}, node-b: {}}
