"""What one core gives others: six RoBERTa layers in PyTorch, and a bare product of bytes."""

import sys
import time
from collections.abc import Callable
from pathlib import Path

import numpy
import onnxruntime
import torch
from onnx import TensorProto, helper, numpy_helper

from referent_training import stored
from referent_training.__main__ import bundled
from referent_training.corpus import Referent
from referent_training.options import CLONE

LAYERS, WIDTH, INNER, HEADS = 6, 768, 3072, 12
SEGMENT = 512
SIDE = 1024


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


@torch.inference_mode()
def six_layers(corpus: Path) -> float:
    """Tokens a second. The weights are random, which the speed does not depend on."""
    documents = Referent([str(CLONE / "referent")], "en").read(corpus, "gum", noisy=False)
    vocabulary = stored.read(bundled("engines/weights/en-base"))[1].network.vocabulary
    sizes = [
        sum(
            len(vocabulary.split(word, spaced=spaced))
            for word, spaced in zip(each.words, each.spaced, strict=True)
        )
        for each in documents
    ]
    segments = [part for size in sizes for part in torch.randn(1, size, WIDTH).split(SEGMENT, 1)]
    layer = torch.nn.TransformerEncoderLayer(
        WIDTH, HEADS, INNER, activation="gelu", batch_first=True
    )
    encoder = torch.nn.TransformerEncoder(layer, LAYERS).eval()
    encoder(segments[0])
    taken = seconds(lambda: [encoder(each) for each in segments])
    return sum(len(each.words) for each in documents) / taken


def best_int8_rate() -> float:
    """Multiplications a second, in the best of many products of two square matrices."""
    ones = numpy.ones((SIDE, SIDE), numpy.int8)
    graph = helper.make_graph(
        [helper.make_node("MatMulInteger", ["given", "weights"], ["product"])],
        "product",
        [helper.make_tensor_value_info("given", TensorProto.UINT8, ones.shape)],
        [helper.make_tensor_value_info("product", TensorProto.INT32, ones.shape)],
        [numpy_helper.from_array(ones, "weights")],
    )
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 20)], ir_version=10)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(model.SerializeToString(), options)
    given = {"given": ones.view(numpy.uint8)}
    return SIDE**3 / min(seconds(lambda: session.run(None, given)) for _ in range(200))


if __name__ == "__main__":
    torch.set_num_threads(1)
    print(f"six RoBERTa layers in fp32: {six_layers(Path(sys.argv[1])):,.0f} tokens/s")
    print(f"a bare int8 product: {best_int8_rate() / 1e9:.0f} billion multiplications/s")
