# Workers on a swarm's other nodes. Each joins the hub over TLS. docs/scaling.md explains it.

x-worker: &worker
  image: ${LARES_IMAGE:-lares-home:local}
  entrypoint: [setpriv, --no-new-privs, lares, join, --file, /run/secrets/lares-ticket]
  init: true
  read_only: true
  cap_drop: [ALL]
  networks: [host]
  environment:
    LARES_DATA: /tmp/data
    LARES_SEAT: "{{.Task.Slot}}"
    LARES_LOG: ${LARES_LOG:-}
    TZ: ${TZ:-UTC}
  secrets: [{ source: lares-ticket, uid: "10001", mode: 0400 }]
  volumes:
    - { type: tmpfs, target: /tmp, tmpfs: { size: 268435456 } }
    - models:/models
  logging:
    driver: json-file
    options: { max-size: 5m, max-file: "2" }
  deploy:
    placement: { constraints: [node.labels.lares-worker == yes] }

services:
  stt: { <<: *worker, command: [stt] }
  intents: { <<: *worker, command: [intents] }
  agent: { <<: *worker, command: [agent] }
  tts: { <<: *worker, command: [tts] }

networks:
  host: { external: true }

secrets:
  lares-ticket: { external: true }

volumes:
  models:
