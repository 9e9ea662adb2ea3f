"""Run by stock openWakeWord's own Python: MODELS AUDIO WORD... prints its scores and CPU seconds."""

import json
import sys
import time

import numpy as np
from openwakeword.model import Model

folder, audio, *words = sys.argv[1:]
model = Model(
    [f"{folder}/{word}_v0.1.onnx" for word in words],
    inference_framework="onnx",
    melspec_model_path=f"{folder}/melspectrogram.onnx",
    embedding_model_path=f"{folder}/embedding_model.onnx",
)
samples, began = np.fromfile(audio, np.int16), time.process_time()
steps = [model.predict(samples[at : at + 1280]) for at in range(0, len(samples) - 1279, 1280)]
scores = {word: [float(step[f"{word}_v0.1"]) for step in steps] for word in words}
print(json.dumps({"cpu": time.process_time() - began, "scores": scores}))
