import pytest
import torch

from referent_training import nibbles


@pytest.mark.parametrize("seed", range(3))
def test_a_table_is_kept_closely_and_rounding_again_changes_nothing(seed):
    table = torch.randn(50, 96, generator=torch.Generator().manual_seed(seed))
    table[0] = 0

    rounded = nibbles.unpack(*nibbles.pack(table))

    assert (rounded - table).norm() < 0.1 * table.norm()
    assert torch.equal(nibbles.unpack(*nibbles.pack(rounded)), rounded)
