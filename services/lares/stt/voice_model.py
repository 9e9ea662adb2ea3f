"""Getting Resemblyzer's speaker encoder into ONNX, without torch."""

import pickle
from collections import OrderedDict
from pathlib import Path
from typing import IO, Any

import numpy as np

from lares.runtime import models
from lares.runtime.pcm import Samples

RELEASE = "resemblyzer==0.1.4"
SHA256 = "8f12eb2f1a9982d32e8db7856de754709b59c93a77bcf0ff536584b619a9dd1f"
FILE = "encoder.onnx"
BANDS, LAYERS, WIDTH = 40, 3, 256


def ensure(progress: models.Progress = lambda line: None) -> Path:
    return models.prepare(RELEASE, fetch, progress) / FILE


def fetch(release: str, into: Path) -> None:
    with models.wheel(release, SHA256) as wheel, wheel.open("resemblyzer/pretrained.pt") as checkpoint:
        convert(read_weights(checkpoint), into / FILE)


class _Layout(pickle.Unpickler):
    """Reads where the tensors lie. A pickle can name any function, so it gets none but these."""

    def find_class(self, module: str, name: str) -> Any:
        match module, name:
            case "collections", "OrderedDict":
                return OrderedDict
            case "torch", "FloatStorage":
                return None
            case "torch._utils", "_rebuild_tensor_v2":
                return lambda storage, offset, shape, *_: (storage, offset, shape)
        raise pickle.UnpicklingError(f"the checkpoint holds {module}.{name}, which is not a tensor.")

    def persistent_load(self, pid: Any) -> Any:
        return pid[2]


def read_weights(file: IO[bytes]) -> dict[str, Samples]:
    """Torch's older format: three pickles of header, the layout, the storages' names, then their floats."""
    *_, layout, names = (_Layout(file).load() for _ in range(5))
    storages = {
        name: np.frombuffer(file.read(4 * int.from_bytes(file.read(8), "little")), "<f4") for name in names
    }
    return {
        name: storages[storage][offset : offset + np.prod(shape)].reshape(shape)
        for name, (storage, offset, shape) in layout["model_state"].items()
    }


def convert(weights: dict[str, Samples], target: Path) -> None:
    """From mel frames, as (time, window, band), to one vector for each window."""
    import onnx
    from onnx import TensorProto, helper, numpy_helper

    def gates(name: str) -> Samples:
        entry, forget, cell, output = np.split(weights[f"lstm.{name}"], 4)
        return np.concatenate([entry, output, forget, cell])[None]

    constants: dict[str, Any] = {
        "first": np.array([0], np.int64),
        "second": np.array([1], np.int64),
        "weight": weights["linear.weight"],
        "bias": weights["linear.bias"],
    }
    nodes = []
    for n in range(LAYERS):
        constants[f"w{n}"], constants[f"r{n}"] = gates(f"weight_ih_l{n}"), gates(f"weight_hh_l{n}")
        constants[f"b{n}"] = np.concatenate([gates(f"bias_ih_l{n}"), gates(f"bias_hh_l{n}")], axis=1)
        given = [f"x{n}", f"w{n}", f"r{n}", f"b{n}"]
        nodes.append(helper.make_node("LSTM", given, [f"y{n}", f"h{n}"], hidden_size=WIDTH))
        nodes.append(helper.make_node("Squeeze", [f"y{n}", "second"], [f"x{n + 1}"]))
    nodes[-1] = helper.make_node("Squeeze", [f"h{LAYERS - 1}", "first"], ["last"])
    nodes.append(helper.make_node("Gemm", ["last", "weight", "bias"], ["linear"], transB=1))
    nodes.append(helper.make_node("Relu", ["linear"], ["vectors"]))
    graph = helper.make_graph(
        nodes,
        "encoder",
        [helper.make_tensor_value_info("x0", TensorProto.FLOAT, ["time", "window", BANDS])],
        [helper.make_tensor_value_info("vectors", TensorProto.FLOAT, ["window", WIDTH])],
        [numpy_helper.from_array(value, name) for name, value in constants.items()],
    )
    onnx.save(helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8), target)
