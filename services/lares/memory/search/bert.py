"""Writing a BERT's weights as an ONNX graph for one sentence, which otherwise takes torch."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper


class _Graph:
    def __init__(self, config: Mapping[str, Any], weights: Mapping[str, NDArray[Any]]) -> None:
        self._config, self._weights = config, weights
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []

    def op(self, kind: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        names = []
        for value in inputs:
            if not isinstance(value, str):
                self.constants.append(numpy_helper.from_array(value, f"constant{len(self.constants)}"))
                value = self.constants[-1].name
            names.append(value)
        self.nodes.append(helper.make_node(kind, names, [f"value{len(self.nodes)}"], **attributes))
        return str(self.nodes[-1].output[0])

    def weight(self, name: str) -> NDArray[np.float32]:
        return self._weights[name].astype(np.float32, copy=False)

    def dense(self, value: str, name: str) -> str:
        product = self.op("MatMul", value, self.weight(f"{name}.weight").T)
        return self.op("Add", product, self.weight(f"{name}.bias"))

    def norm(self, value: str, other: str, name: str) -> str:
        scale, bias = self.weight(f"{name}.LayerNorm.weight"), self.weight(f"{name}.LayerNorm.bias")
        total = self.op("Add", value, other)
        return self.op("LayerNormalization", total, scale, bias, epsilon=self._config["layer_norm_eps"])

    def embeddings(self, ids: str) -> str:
        places = self.weight("embeddings.position_embeddings.weight")
        places = places + self.weight("embeddings.token_type_embeddings.weight")[0]
        used = self.op("Slice", places, np.array([0]), self.op("Shape", ids, start=1))
        words = self.op("Gather", self.weight("embeddings.word_embeddings.weight"), ids)
        return self.norm(words, used, "embeddings")

    def layer(self, value: str, name: str) -> str:
        heads, width = self._config["num_attention_heads"], self._config["hidden_size"]

        def split(part: str, order: list[int]) -> str:
            whole = self.dense(value, f"{name}.attention.self.{part}")
            return self.op("Transpose", self.op("Reshape", whole, np.array([0, 0, heads, -1])), perm=order)

        scores = self.op("MatMul", split("query", [0, 2, 1, 3]), split("key", [0, 2, 3, 1]))
        shares = self.op("Softmax", self.op("Mul", scores, np.array((heads / width) ** 0.5, np.float32)))
        mixed = self.op(
            "Transpose", self.op("MatMul", shares, split("value", [0, 2, 1, 3])), perm=[0, 2, 1, 3]
        )
        heard = self.dense(
            self.op("Reshape", mixed, np.array([0, 0, width])), f"{name}.attention.output.dense"
        )
        value = self.norm(heard, value, f"{name}.attention.output")
        wide = self.op("Gelu", self.dense(value, f"{name}.intermediate.dense"))
        return self.norm(self.dense(wide, f"{name}.output.dense"), value, f"{name}.output")


def graph(config: Mapping[str, Any], weights: Mapping[str, NDArray[Any]]) -> onnx.ModelProto:
    if (config.get("model_type"), config.get("hidden_act")) != ("bert", "gelu"):
        raise ValueError("it has no ONNX file, and only a BERT can be converted.")
    built = _Graph(config, weights)
    value = built.embeddings("input_ids")
    for number in range(config["num_hidden_layers"]):
        value = built.layer(value, f"encoder.layer.{number}")
    ids = helper.make_tensor_value_info("input_ids", TensorProto.INT64, [1, "tokens"])
    states = helper.make_tensor_value_info(value, TensorProto.FLOAT, [1, "tokens", config["hidden_size"]])
    whole = helper.make_graph(built.nodes, "bert", [ids], [states], built.constants)
    return helper.make_model(whole, opset_imports=[helper.make_opsetid("", 20)], ir_version=9)
