PYTHON ?= python3
BIN := .venv/bin
# More workers than cores, since much of a test is waiting.
PYTEST := $(BIN)/pytest --durations=15 --numprocesses

.PHONY: run test test-spoken bench-reaction bench-voices lint test-peers bench bench-commands bench-llm bench-text bench-loops bench-memory bench-more lock docs setup setup-peers

run: setup  ## Start the hub without Docker
	$(BIN)/lares up

test: lint  ## Needs neither Docker nor Home Assistant
	$(PYTEST) 3 -m "not spoken"

test-spoken: setup  ## The rest of those: talks through satellites in real time, and other long runs
	$(PYTEST) 2 -m spoken

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

test-peers: setup-peers  ## Real Home Assistant, Chromium, sound devices, installed packages and containers
	$(PYTEST) 3 tests/peers

bench: setup  ## Lares beside Home Assistant's pipeline: make bench ARGS="--data FOLDER"
	$(BIN)/python -m tests.bench.latency $(ARGS)

bench-commands: setup  ## Understanding with no LLM: make bench-commands ARGS="--data FOLDER"
	$(BIN)/python -m tests.bench.commands $(ARGS)

bench-llm: setup  ## The command set with a real model: make bench-llm ARGS="--data FOLDER --model NAME --url URL"
	$(BIN)/python -m tests.bench.llm $(ARGS)

bench-reaction: setup  ## From a door's change to a light's, in real Home Assistant
	$(BIN)/python -m tests.bench.reaction

bench-voices: setup  ## From a clause to its first audio, for each voice
	$(BIN)/python -m tests.bench.voices

bench-text: setup  ## Every feature through each interface, in a usual house and a large one
	$(BIN)/python -m tests.bench.text $(ARGS)

bench-memory: setup  ## Recall's hits, speed and size: make bench-memory ARGS="--data FOLDER"
	$(BIN)/python -m tests.bench.memory $(ARGS)

bench-loops: setup  ## 2,000 loops under 200 changes a second, against a real Home Assistant
	$(BIN)/python -m tests.bench.loops

bench-more: setup  ## Another of tests/bench: make bench-more NAME=rooms ARGS="--data FOLDER"
	$(BIN)/python -m tests.bench.$(NAME) $(ARGS)

docs: setup  ## Rewrite the pages that derive from the contracts
	$(BIN)/python -m lares_contracts.reference docs

LOCK := $(BIN)/uv pip compile --quiet --universal --generate-hashes --no-header --python-version 3.11
lock:  ## Resolve pyproject.toml again
	$(LOCK) pyproject.toml --extra hub -o deploy/requirements.lock
	$(LOCK) --group dev --constraint deploy/requirements.lock -o tests/requirements.lock
	$(BIN)/uv pip install --quiet --dry-run --target .venv/arm --python-platform aarch64-manylinux_2_36 \
		--only-binary :all: --require-hashes -r deploy/requirements.lock

setup: .venv/.installed
	@deploy/apt-install.sh mosquitto mosquitto-clients libfluidsynth3 timgm6mb-soundfont

# Beforehand, since only one worker at a time could run apt. Home Assistant needs a compiler and ffmpeg,
# debootstrap makes the containers' base image, and iproute2 and nftables set up the tests' network namespaces.
setup-peers: setup
	@deploy/apt-install.sh chromium debootstrap ffmpeg g++ git iproute2 nftables \
		libasound2-plugins libportaudio2 pulseaudio pulseaudio-utils

.venv/.installed: pyproject.toml deploy/requirements.lock tests/requirements.lock
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Lares needs Python 3.11 or later: make PYTHON=python3.11")'
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null || deploy/apt-install.sh python3-venv
	test -x $(BIN)/uv || { $(PYTHON) -m venv .venv && $(BIN)/pip install --quiet uv; }
	$(BIN)/uv pip install --quiet --python $(BIN)/python --compile-bytecode --require-hashes -r deploy/requirements.lock -r tests/requirements.lock
	$(BIN)/uv pip install --quiet --python $(BIN)/python --no-deps --editable .
	touch $@
