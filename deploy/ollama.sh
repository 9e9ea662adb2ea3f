#!/bin/sh
# Runs Ollama, and pulls LARES_OLLAMA_MODEL unless it is there already.

ollama serve &
server=$!
trap 'kill "$server"; wait "$server"; exit' TERM INT

pull() {
    until ollama list > /dev/null 2>&1; do sleep 1; done
    until ollama show "$LARES_OLLAMA_MODEL" > /dev/null 2>&1 || ollama pull "$LARES_OLLAMA_MODEL"; do
        echo "Could not pull $LARES_OLLAMA_MODEL. Check LARES_OLLAMA_MODEL and the internet. Trying again soon."
        sleep 60
    done
}
pull &
wait "$server"
