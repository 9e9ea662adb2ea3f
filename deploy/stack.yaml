# Lares as a Docker Swarm stack, on the node labelled lares=hub. docs/scaling.md explains it.
# Swarm would publish a port on every address of every node, so all use the hub's own network, and bind loopback.

x-environment: &environment
  LARES_MQTT_PORT: ${LARES_MQTT_PORT:-8771}
  LARES_HOST: ${LARES_HOST:-}
  LARES_LOG: ${LARES_LOG:-}
  TZ: ${TZ:-UTC}

x-tmp: &tmp { type: tmpfs, target: /tmp, tmpfs: { size: 268435456 } }

# No health check: Swarm would kill a service that is only waiting for Home Assistant or a download.
x-service: &service
  image: ${LARES_IMAGE:-lares-home:local}
  entrypoint: [setpriv, --no-new-privs, lares-warden]
  init: true
  read_only: true
  cap_drop: [ALL]
  networks: [host]
  environment: *environment
  logging:
    driver: json-file
    options: { max-size: 5m, max-file: "2" }
  deploy:
    placement: { constraints: [node.labels.lares == hub] }

services:
  broker:
    <<: *service
    command: [broker]
    environment:
      <<: *environment
      LARES_NAMES: ${LARES_NAMES:-}
      LARES_WORKER_HOST: ${LARES_WORKER_HOST:-}
      LARES_WORKER_PORT: ${LARES_WORKER_PORT:-}
      LARES_DISCOVERY_PORT: ${LARES_DISCOVERY_PORT:-}
      XDG_CONFIG_HOME: /data/owner
    volumes: [*tmp, "broker:/data/broker", "owner:/data/owner:ro"]

  satellites:
    <<: *service
    command: [satellites]
    environment:
      <<: *environment
      LARES_AUDIO_PORT: ${LARES_AUDIO_PORT:-8773}
      LARES_AUDIO_URL: ${LARES_AUDIO_URL:-}
    volumes: [*tmp, "satellites:/data/satellites"]

  wake:
    <<: *service
    command: [wake]
    volumes: [*tmp, "wake:/data/wake", "models:/models"]

  stt:
    <<: *service
    command: [stt]
    volumes: [*tmp, "stt:/data/stt", "models:/models"]

  intents:
    <<: *service
    command: [intents]
    volumes: [*tmp, "intents:/data/intents"]

  dispatcher:
    <<: *service
    command: [dispatcher]
    volumes: [*tmp, "dispatcher:/data/dispatcher"]

  home:
    <<: *service
    command: [home]
    environment:
      <<: *environment
      LARES_DISCOVERY_PORT: ${LARES_DISCOVERY_PORT:-}
    volumes: [*tmp, "home:/data/home"]

  agent:
    <<: *service
    command: [agent]
    volumes: [*tmp, "agent:/data/agent"]

  tts:
    <<: *service
    command: [tts]
    volumes: [*tmp, "tts:/data/tts", "models:/models"]

  budget:
    <<: *service
    command: [budget]
    volumes: [*tmp, "budget:/data/budget"]

  memory:
    <<: *service
    command: [memory]
    volumes: [*tmp, "memory:/data/memory", "models:/models"]

  presence:
    <<: *service
    command: [presence]
    volumes: [*tmp, "presence:/data/presence"]

  loops:
    <<: *service
    command: [loops]
    volumes: [*tmp, "loops:/data/loops"]

  routines:
    <<: *service
    command: [routines]
    volumes: [*tmp, "routines:/data/routines"]

  health:
    <<: *service
    command: [health]
    volumes: [*tmp, "health:/data/health"]

  web:
    <<: *service
    command: [web]
    environment:
      <<: *environment
      LARES_WEB_PORT: ${LARES_WEB_PORT:-8770}
      LARES_NAMES: ${LARES_NAMES:-}
      LARES_PROXIES: ${LARES_PROXIES:-}
      LARES_HA_URL: ${LARES_HA_URL:-}
      LARES_HA_TOKEN: ${LARES_HA_TOKEN:-}
      LARES_LLM_MODEL: ${LARES_LLM_MODEL:-}
      LARES_LLM_URL: ${LARES_LLM_URL:-}
      LARES_LLM_KEY: ${LARES_LLM_KEY:-}
    volumes: [*tmp, "web:/data/web"]

networks:
  host: { external: true }

volumes:
  broker:
  owner:
  satellites:
  wake:
  stt:
  intents:
  dispatcher:
  home:
  agent:
  tts:
  budget:
  memory:
  presence:
  loops:
  routines:
  health:
  web:
  models:
