# Lares, one container for each service. docs/docker.md explains it.

x-container: &container
  image: lares-home:local
  pull_policy: never # `init` builds it.
  init: true
  restart: unless-stopped
  read_only: true
  tmpfs: ["/tmp:size=256m"]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: json-file
    options: { max-size: 5m, max-file: "2" }

x-environment: &environment
  LARES_MQTT_HOST: broker
  LARES_MQTT_PORT: ${LARES_MQTT_PORT:-8771}
  LARES_LOG: ${LARES_LOG:-}
  TZ: ${TZ:-UTC}

x-service: &service
  <<: *container
  environment: *environment
  depends_on:
    broker: { condition: service_started }
  healthcheck:
    test: [CMD, lares-healthy]
    interval: 30s
    timeout: 10s
    retries: 2
    start_period: 30m # The first start downloads models.

# For those that talk to the house or to engines: they see the LAN, and `localhost` is this machine.
x-on-the-lan: &on-the-lan
  <<: *service
  network_mode: host
  environment:
    <<: *environment
    LARES_MQTT_HOST: 127.0.0.1

services:
  init:
    <<: *container
    build: { context: ., dockerfile: deploy/Dockerfile }
    command: lares init
    restart: "no"
    network_mode: none
    environment:
      <<: *environment
      LARES_WEB_PORT: ${LARES_WEB_PORT:-8770} # These two are for the link that it prints.
      LARES_NAMES: ${LARES_NAMES:-}
    volumes:
      - broker:/data/broker
      - owner:/data/owner
      - satellites:/data/satellites
      - wake:/data/wake
      - stt:/data/stt
      - intents:/data/intents
      - dispatcher:/data/dispatcher
      - home:/data/home
      - agent:/data/agent
      - tts:/data/tts
      - budget:/data/budget
      - memory:/data/memory
      - presence:/data/presence
      - loops:/data/loops
      - routines:/data/routines
      - health:/data/health
      - web:/data/web

  broker:
    <<: *container
    command: lares-warden broker
    depends_on:
      init: { condition: service_completed_successfully }
    environment:
      <<: *environment
      LARES_MQTT_HOST: 0.0.0.0
      XDG_CONFIG_HOME: /data/owner # Where mosquitto_sub and mosquitto_pub find the owner's login.
    ports: ["127.0.0.1:${LARES_MQTT_PORT:-8771}:${LARES_MQTT_PORT:-8771}"]
    volumes: ["broker:/data/broker", "owner:/data/owner:ro"]
    healthcheck:
      test: [CMD, mosquitto_sub, -t, lares/settings, -E] # Logs in, subscribes and leaves.
      interval: 30s
      timeout: 10s
      retries: 2
      start_period: 1m

  satellites:
    <<: *on-the-lan
    command: lares-warden satellites
    environment:
      <<: *environment
      LARES_MQTT_HOST: 127.0.0.1
      LARES_HOST: ${LARES_HOST:-} # Unset: the address that faces each device.
      LARES_AUDIO_PORT: ${LARES_AUDIO_PORT:-8773}
      LARES_AUDIO_URL: ${LARES_AUDIO_URL:-}
    volumes: ["satellites:/data/satellites"]

  wake:
    <<: *service
    command: lares-warden wake
    volumes: ["wake:/data/wake", "models:/models"]

  stt:
    <<: *on-the-lan
    command: lares-warden stt
    volumes: ["stt:/data/stt", "models:/models"]

  intents:
    <<: *service
    command: lares-warden intents
    volumes: ["intents:/data/intents"]

  dispatcher:
    <<: *service
    command: lares-warden dispatcher
    volumes: ["dispatcher:/data/dispatcher"]

  home:
    <<: *on-the-lan
    command: lares-warden home
    volumes: ["home:/data/home"]

  agent:
    <<: *on-the-lan
    command: lares-warden agent
    volumes: ["agent:/data/agent"]

  tts:
    <<: *on-the-lan
    command: lares-warden tts
    volumes: ["tts:/data/tts", "models:/models"]

  budget:
    <<: *service
    command: lares-warden budget
    volumes: ["budget:/data/budget"]

  memory:
    <<: *service
    command: lares-warden memory
    volumes: ["memory:/data/memory", "models:/models"]

  presence:
    <<: *service
    command: lares-warden presence
    volumes: ["presence:/data/presence"]

  loops:
    <<: *service
    command: lares-warden loops
    volumes: ["loops:/data/loops"]

  routines:
    <<: *service
    command: lares-warden routines
    volumes: ["routines:/data/routines"]

  health:
    <<: *service
    command: lares-warden health
    volumes: ["health:/data/health"]

  web:
    <<: *service
    command: lares-warden web
    environment:
      <<: *environment
      LARES_HOST: 0.0.0.0 # Inside the container. `ports` decides who can reach it.
      LARES_WEB_PORT: ${LARES_WEB_PORT:-8770}
      LARES_NAMES: ${LARES_NAMES:-}
      LARES_PROXIES: ${LARES_PROXIES:-}
      LARES_HA_URL: ${LARES_HA_URL:-}
      LARES_HA_TOKEN: ${LARES_HA_TOKEN:-}
      LARES_LLM_MODEL: ${LARES_LLM_MODEL:-}
      LARES_LLM_URL: ${LARES_LLM_URL:-}
      LARES_LLM_KEY: ${LARES_LLM_KEY:-}
    ports: ["${LARES_HOST:-127.0.0.1}:${LARES_WEB_PORT:-8770}:${LARES_WEB_PORT:-8770}"]
    volumes: ["web:/data/web"]

  # A local LLM: `docker compose --profile ollama up --detach`.
  ollama:
    <<: *container
    profiles: [ollama]
    image: ollama/ollama:0.24.0
    pull_policy: missing
    entrypoint: [sh, /ollama.sh]
    environment:
      LARES_OLLAMA_MODEL: ${LARES_OLLAMA_MODEL:-qwen3:4b-instruct}
      OLLAMA_HOST: 0.0.0.0:11434 # Inside the container. `ports` decides who can reach it.
      OLLAMA_NO_CLOUD: "1" # Lares takes it for local and free.
    ports: ["127.0.0.1:${LARES_OLLAMA_PORT:-11434}:11434"]
    networks: [ollama] # Apart from the broker and the API.
    volumes: ["ollama:/root/.ollama", "./deploy/ollama.sh:/ollama.sh:ro"]
    healthcheck:
      test: [CMD-SHELL, 'ollama show "$$LARES_OLLAMA_MODEL"']
      interval: 30s
      timeout: 10s
      retries: 2
      start_period: 60m # The first start downloads the model.

networks:
  ollama:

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
  ollama:
