"""The encoder as an int8 ONNX graph, built from ONNX Runtime's fused operators."""

import numpy
import onnx
import torch
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn

from . import nibbles
from .encoder import Layer
from .network import Network

_FUSED = "com.microsoft"
_OPSET = 20
_IR_VERSION = 10
# Seven bits, since CPUs without VNNI overflow when they multiply eight by eight.
_LARGEST_WEIGHT = 63
_SCALE = ".scale"
_THIRDS = (".query", ".key", ".value")
_INTEGER = TensorProto.INT32


def _levels(weight: Tensor) -> tuple[Tensor, Tensor]:
    """Each output has its own scale."""
    values = weight.detach().T
    units = values.abs().amax(0).clamp(min=1e-12) / _LARGEST_WEIGHT
    return (values / units).round().char(), units


class _Builder:
    """Names each weight as the network does, so that `weights_of` can read it back."""

    def __init__(self, network: Network) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []
        self._names = {id(value): name for name, value in network.named_parameters()}

    def node(self, operator: str, *inputs: str, domain: str = "", **attributes: object) -> str:
        output = f"value{len(self.nodes)}"
        made = helper.make_node(operator, list(inputs), [output], domain=domain)
        made.attribute.extend(helper.make_attribute(*each) for each in attributes.items())
        self.nodes.append(made)
        return output

    def constant(self, name: str, values: NDArray[numpy.generic]) -> str:
        self.constants.append(numpy_helper.from_array(values, name))
        return name

    def weight(self, parameter: Tensor) -> str:
        return self.constant(self._names[id(parameter)], parameter.detach().numpy())

    def quantized(
        self, parameter: Tensor, levels: Tensor, scales: Tensor, part: str = ""
    ) -> tuple[str, str]:
        name = self._names[id(parameter)] + part
        return (
            self.constant(name, levels.contiguous().numpy()),
            self.constant(name + _SCALE, scales.numpy()),
        )

    def rows(self, table: nn.Embedding, numbers: str) -> str:
        """Unpacks each byte by a look-up, which is four times as fast as GatherBlockQuantized."""
        stored = self.quantized(table.weight, *nibbles.pack(table.weight.detach()))
        packed, scales = (self.node("Gather", each, numbers) for each in stored)
        pairs = self.constant("pairs_of_levels", nibbles.levels(torch.arange(256)).char().numpy())
        levels = self.node("Gather", self.floats(pairs), self.node("Cast", packed, to=_INTEGER))
        blocks = self.node(
            "Mul", self.shaped(levels, -1, nibbles.BLOCK), self.shaped(self.floats(scales), -1, 1)
        )
        return self.shaped(blocks, 1, -1, table.embedding_dim)

    def floats(self, values: str) -> str:
        return self.node("Cast", values, to=TensorProto.FLOAT)

    def shaped(self, values: str, *shape: int) -> str:
        sizes = self.constant(f"shape{len(self.nodes)}", numpy.array(shape))
        return self.node("Reshape", values, sizes)

    def linear(self, layer: nn.Linear, states: str) -> str:
        levels, scales = self.quantized(layer.weight, *_levels(layer.weight))
        bias = self.weight(layer.bias)
        return self.node("DynamicQuantizeMatMul", states, levels, scales, "", bias, domain=_FUSED)

    def thirds(self, layer: nn.Linear, states: str) -> list[str]:
        """A product for each third of the outputs, which is faster than splitting one."""
        given, unit, zero = (states + each for each in (".levels", ".unit", ".zero"))
        self.nodes.append(helper.make_node("DynamicQuantizeLinear", [states], [given, unit, zero]))
        products = []
        for part, weight, bias in zip(
            _THIRDS, layer.weight.chunk(3), layer.bias.detach().chunk(3), strict=True
        ):
            levels, scales = self.quantized(layer.weight, *_levels(weight), part)
            added = self.constant(self._names[id(layer.bias)] + part, bias.numpy())
            inputs = (given, levels, unit, scales, zero, "", added)
            products.append(self.node("MatMulIntegerToFloat", *inputs, domain=_FUSED))
        return products

    def norm(self, norm: nn.LayerNorm, first: str, second: str) -> str:
        """Of the sum of two."""
        inputs = (first, second, self.weight(norm.weight), self.weight(norm.bias))
        return self.node("SkipLayerNormalization", *inputs, domain=_FUSED, epsilon=norm.eps)

    def layer(self, layer: Layer, states: str) -> str:
        parts = self.thirds(layer.attend, states)
        heads = layer.attention_heads
        context = self.node("MultiHeadAttention", *parts, domain=_FUSED, num_heads=heads)
        states = self.norm(layer.mixed_norm, states, self.linear(layer.mix, context))
        wide = self.node("Gelu", self.linear(layer.widen, states), domain=_FUSED)
        return self.norm(layer.norm, states, self.linear(layer.narrow, wide))


def graph_of(network: Network) -> bytes:
    """From one window's pieces and clues to a row for each of its words, as `Network.read` does."""
    build, encoder = _Builder(network), network.encoder
    pieces = build.rows(encoder.pieces, "pieces")
    start = build.constant("start", numpy.array([0]))
    size = build.node("Shape", "pieces", start=1)
    positions = build.node("Slice", build.weight(encoder.positions.weight), start, size)
    states = build.norm(encoder.norm, pieces, build.node("Unsqueeze", positions, start))
    for index, layer in enumerate(encoder.layers):
        assert isinstance(layer, Layer)
        if index == encoder.shape.frozen:
            clues = build.node("Gather", build.weight(encoder.clues.weight), "clues")
            axis = build.constant("clue_axis", numpy.array([2]))
            states = build.node("Add", states, build.node("ReduceSum", clues, axis, keepdims=0))
        states = build.layer(layer, states)
    first, last = (build.node("Gather", states, edge, axis=1) for edge in ("firsts", "lasts"))
    rows = build.linear(network.word_rows, build.norm(network.state_norm, first, last))
    build.nodes.append(helper.make_node("Identity", [rows], ["rows"]))

    shapes: dict[str, list[int | str]] = {
        "pieces": [1, "pieces"],
        "clues": [1, "pieces", "kinds"],
        "firsts": ["words"],
        "lasts": ["words"],
    }
    inputs = [helper.make_tensor_value_info(n, TensorProto.INT32, s) for n, s in shapes.items()]
    output = helper.make_tensor_value_info("rows", TensorProto.FLOAT, None)
    graph = helper.make_graph(build.nodes, "encoder", inputs, [output], build.constants)
    opsets = [helper.make_opsetid("", _OPSET), helper.make_opsetid(_FUSED, 1)]
    model = helper.make_model(graph, opset_imports=opsets, ir_version=_IR_VERSION)
    return bytes(model.SerializeToString())


def norm_epsilon_of(graph: bytes) -> float:
    nodes = onnx.load_from_string(graph).graph.node
    return float(next(a.f for node in nodes for a in node.attribute if a.name == "epsilon"))


def weights_of(graph: bytes) -> dict[str, Tensor]:
    constants = onnx.load_from_string(graph).graph.initializer
    stored = {each.name: torch.tensor(numpy_helper.to_array(each)) for each in constants}
    weights = {}
    for name, values in stored.items():
        scales = stored.get(name + _SCALE)
        if scales is not None and values.dtype == torch.uint8:
            weights[name] = nibbles.unpack(values, scales)
        elif scales is not None:
            weights[name] = (values * scales).T if scales.dim() == 1 else values * scales
        elif values.is_floating_point() and not name.endswith(_SCALE):
            weights[name] = values
    for name in [each.removesuffix(_THIRDS[0]) for each in weights if each.endswith(_THIRDS[0])]:
        weights[name] = torch.cat([weights.pop(name + part) for part in _THIRDS])
    return weights
