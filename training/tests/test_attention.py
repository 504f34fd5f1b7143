import random

import pytest
import torch

from referent_training import attention
from referent_training.batch import Batch
from referent_training.windows import Window


@pytest.mark.parametrize("seed", range(5))
def test_padding_windows_together_changes_nothing(seed):
    torch.manual_seed(seed)
    sizes = random.Random(seed).choices(range(3, 20), k=4)
    batch = Batch.of([Window(0, 1, [0] * size, [[0]] * size, [1], [1]) for size in sizes])
    packed = torch.randn(sum(sizes), 3, 2, 8)

    together, apart = (
        attention.all_at_once(packed, batch),
        attention.window_by_window(packed, batch),
    )

    assert torch.allclose(together, apart, atol=1e-5)
