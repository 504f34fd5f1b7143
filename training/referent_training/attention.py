"""Attention within each window of a batch, from its pieces' queries, keys and values."""

import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.attention import SDPBackend, sdpa_kernel

from .batch import Batch, padded


def window_by_window(packed: Tensor, batch: Batch) -> Tensor:
    """On a CPU in bfloat16, this is faster than the fused scaled_dot_product_attention."""
    contexts = []
    for window in torch.split(packed, batch.sizes):
        query, key, value = window.permute(1, 2, 0, 3).contiguous()
        attention = torch.bmm(query * query.shape[2] ** -0.5, key.transpose(1, 2)).softmax(2)
        contexts.append(torch.bmm(attention, value).transpose(0, 1).flatten(1))
    return torch.cat(contexts)


def all_at_once(packed: Tensor, batch: Batch) -> Tensor:
    """For a GPU, where a call costs more than padding does."""
    shape = (len(batch.sizes), max(batch.sizes))
    query, key, value = padded(packed, batch.slots, *shape).permute(2, 0, 3, 1, 4)
    present = padded(batch.slots >= 0, batch.slots, *shape)[:, None, None]
    # cuDNN would make a new plan for each shape.
    with sdpa_kernel([SDPBackend.EFFICIENT_ATTENTION, SDPBackend.MATH]):
        context = functional.scaled_dot_product_attention(query, key, value, present)
    return context.transpose(1, 2).flatten(0, 1).flatten(1).index_select(0, batch.slots)
