# Gives Whisper and Ollama the NVIDIA GPU. docs/install.md explains it.
# The container toolkit brings in the driver's libraries, and `stt` fetches cuBLAS into the models' volume.

x-gpu: &gpu
  deploy:
    resources:
      reservations:
        devices: [{ driver: nvidia, count: all, capabilities: [gpu, compute, utility] }]

services:
  stt: *gpu
  ollama: *gpu
