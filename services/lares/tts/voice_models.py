"""Getting a Piper voice, and cutting its net in two so that audio can leave before the clause is finished."""

import os
import re
import shutil
from pathlib import Path

from lares.runtime import models
from lares.runtime.trouble import Trouble

REPOSITORY = "rhasspy/piper-voices"
USUAL = {"en": "en_US-ljspeech-medium", "es": "es_ES-davefx-medium", "ca": "ca_ES-upc_ona-medium"}
NAME = re.compile(
    r"(?P<locale>(?P<language>[a-z]{2,3})_[A-Z]{2})-(?P<speaker>\w+)-(?P<quality>x_low|low|medium|high)"
)


def _source(net: str) -> str:
    if NAME.fullmatch(net):
        return net
    file = Path(os.path.expanduser(net)).absolute()  # noqa: PTH111  Path's own raises for an unknown user.
    if not all(map(os.path.isfile, (str(file), f"{file}.json"))):
        raise Trouble(
            "tts.voice, or a persona's Piper voice, should be a name such as en_US-ljspeech-medium, or the "
            f"path of an .onnx file with its .onnx.json beside it, not {net!r}."
        )
    return str(file)


def place(net: str) -> Path:
    return models.place(_source(net), fetch)


def ensure(net: str, progress: models.Progress = lambda line: None) -> Path:
    return models.prepare(_source(net), fetch, progress)


def fetch(voice: str, into: Path) -> None:
    net = Path(voice)
    if name := NAME.fullmatch(voice):
        stem = "{language}/{locale}/{speaker}/{quality}/".format_map(name.groupdict()) + voice
        net, _ = models.download(REPOSITORY, [f"{stem}.onnx", f"{stem}.onnx.json"], into / ".cache")
    shutil.copyfile(f"{net}.json", into / "voice.json")
    split(net, into)


def split(net: Path, into: Path) -> None:
    """The vocoder is most of the work, and sees only a few frames around each one that it makes."""
    import onnx
    from onnx.utils import Extractor

    model = onnx.load(net)
    graph = model.graph
    # The frames, and for a voice with several speakers, who is speaking.
    cuts = [
        node.input[0]
        for weight in ("dec.conv_pre.weight", "dec.cond.weight")
        for node in graph.node
        if weight in node.input
    ]
    if not cuts:
        raise ValueError("it is not a Piper voice.")
    for cut in cuts:
        graph.value_info.append(onnx.helper.make_tensor_value_info(cut, onnx.TensorProto.FLOAT, [None] * 3))
    halves = Extractor(model)
    onnx.save(halves.extract_model([given.name for given in graph.input], cuts), into / "frames.onnx")
    onnx.save(halves.extract_model(cuts, [graph.output[0].name]), into / "vocoder.onnx")
