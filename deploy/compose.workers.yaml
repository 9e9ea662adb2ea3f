# Opens the broker, over TLS, to workers on other machines. docs/scaling.md explains it.

services:
  broker:
    environment:
      LARES_WORKER_HOST: 0.0.0.0 # Inside the container. `ports` decides who can reach it.
      LARES_NAMES: ${LARES_WORKER_HOST:-${LARES_HOST:-127.0.0.1}},${LARES_NAMES:-} # A ticket holds the first.
      LARES_WORKER_PORT: ${LARES_WORKER_PORT:-8774}
    ports: ["${LARES_WORKER_HOST:-${LARES_HOST:-127.0.0.1}}:${LARES_WORKER_PORT:-8774}:${LARES_WORKER_PORT:-8774}"]
