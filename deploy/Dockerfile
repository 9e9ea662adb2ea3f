# One image for every container: `lares init`, `lares-warden broker` and `lares-warden SERVICE`.
ARG BASE=debian:bookworm-slim
FROM ${BASE}

RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends \
        ca-certificates mosquitto mosquitto-clients python3 python3-venv tzdata \
        libfluidsynth3 timgm6mb-soundfont \
    && rm -rf /var/lib/apt/lists/* /var/cache/apt/* \
    && groupadd --gid 10001 lares \
    && useradd --uid 10001 --gid lares --no-create-home --home-dir /tmp --shell /usr/sbin/nologin lares

# Wheels only, so no compiler is needed. pip compiles the bytecode, which a read-only container cannot.
ENV PATH=/opt/lares/bin:$PATH PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
COPY deploy/requirements.lock /usr/src/lares/
RUN python3 -m venv /opt/lares \
    && pip uninstall --quiet --yes setuptools \
    && pip install --quiet --no-deps --require-hashes --only-binary :all: -r /usr/src/lares/requirements.lock

# A new volume takes its owner and mode from the folder that it covers, so each of those must exist.
COPY . /usr/src/lares/
RUN pip install --quiet --no-deps /usr/src/lares \
    && install -m 755 /usr/src/lares/deploy/lares-healthy /usr/src/lares/deploy/lares-warden /usr/local/bin/ \
    && folders=$(python -c 'from lares_contracts.catalogue import LOGINS; print(*LOGINS)') \
    && install -d -o lares -g lares -m 700 /data /models \
    && cd /data && install -d -o lares -g lares -m 700 broker $folders

ENV LARES_DATA=/data LARES_MODELS=/models LARES_HEALTH_FILE=/tmp/health
USER 10001:10001
WORKDIR /tmp
CMD ["lares", "--help"]
