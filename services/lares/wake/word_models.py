"""Getting openWakeWord's models, and rewiring its embedding net so that it works on a stream."""

from contextlib import suppress
from pathlib import Path

from lares.runtime import models
from lares.runtime.trouble import Trouble
from lares_contracts.waking import word_name

# The makers' last wheel that holds the models. It is only unpacked: its code needs a runtime that
# does not exist for newer Pythons.
RELEASE = "openwakeword==0.5.1"
SHA256 = "015467e49f08b0ef8efa433690ce70566abb72f7c36501a6fa893762b4ddc559"
WORDS = ("hey_jarvis", "alexa", "hey_mycroft", "hey_rhasspy")
NEW_ROWS = 8
"""Mel rows in 80 ms."""


def ensure(progress: models.Progress) -> Path:
    """The folder of the shared nets and the built-in words."""
    return models.prepare(RELEASE, fetch, progress)


def find(word: str, built_in: Path, own: Path) -> Path:
    """A word's model: at that path, or of that name in the owner's folder, or else built in."""
    name, path = word_name(word), Path(word)
    files = []
    with suppress(OSError, RuntimeError):  # Not ours to read, or the home of nobody.
        files += [path.expanduser()] * path.expanduser().is_file()
    if "/" not in word:
        files += [file for file in sorted(own.glob("*.onnx"), reverse=True) if word_name(file.name) == name]
        files += [built_in / f"{name}_v0.1.onnx"] * (name in WORDS)
    stems = [word_name(file.stem) for file in own.glob("*.tflite")]
    if path.suffix.lower() == ".tflite" or (not files and name in stems):
        raise Trouble(
            f"should be an .onnx model, but {word!r} is .tflite. openWakeWord's training makes both."
        )
    if not files:
        raise Trouble(f"should be {', '.join(WORDS)}, a model in {own} or the path of one, not {word!r}.")
    return files[0]


def fetch(release: str, into: Path) -> None:
    with models.wheel(release, SHA256) as archive:
        for name in ("melspectrogram", "embedding_model", *(f"{word}_v0.1" for word in WORDS)):
            (into / f"{name}.onnx").write_bytes(archive.read(f"openwakeword/resources/models/{name}.onnx"))
    make_streaming(into / "embedding_model.onnx", into / "embedding_stream.onnx")


def make_streaming(source: Path, target: Path) -> None:
    """The net has no padding in time, so a convolution needs only its last two rows of the past.

    Carrying those between calls gives the same embeddings from 8 mel rows as the original gets from 76.
    """
    import onnx
    from onnx import TensorProto, helper

    model = onnx.shape_inference.infer_shapes(onnx.load(source))
    graph = model.graph
    shapes = {
        value.name: [d.dim_value for d in value.type.tensor_type.shape.dim] for value in graph.value_info
    }

    def tensor(name: str, shape: list[int]) -> onnx.ValueInfoProto:
        return helper.make_tensor_value_info(name, TensorProto.FLOAT, shape)

    reshape, *layers = graph.node
    inputs, outputs, nodes = [tensor(reshape.output[0], [1, 1, NEW_ROWS, 32])], [graph.output[0]], []
    for node in layers:
        kernel = next((a.ints for a in node.attribute if a.name == "kernel_shape"), [1])
        if node.op_type == "Conv" and kernel[0] == 3:
            _, channels, _, bands = shapes[node.input[0]]
            past, joined, kept = (f"{role}{len(inputs)}" for role in ("past", "joined", "kept"))
            nodes.append(helper.make_node("Concat", [past, node.input[0]], [joined], axis=2))
            nodes.append(helper.make_node("Slice", [joined, "from", "to", "axis"], [kept]))
            inputs.append(tensor(past, [1, channels, 2, bands]))
            outputs.append(tensor(kept, [1, channels, 2, bands]))
            node.input[0] = joined
        nodes.append(node)
    bounds = {"from": -2, "to": 1 << 30, "axis": 2}
    constants = [helper.make_tensor(name, TensorProto.INT64, [1], [value]) for name, value in bounds.items()]
    stream = helper.make_graph(nodes, "stream", inputs, outputs, [*graph.initializer, *constants])
    onnx.save(
        helper.make_model(stream, opset_imports=model.opset_import, ir_version=model.ir_version), target
    )
