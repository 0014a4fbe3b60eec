import numpy as np
import pytest

from engine.arrays import pack_counts, running_starts, unpack_counts


@pytest.mark.parametrize("counts", [[], [0, 1], [254, 255, 256, 1, 2**31 - 1, 255, 0]])
def test_counts_come_back_as_they_were(counts):
    arrays = pack_counts("uses", np.array(counts, np.int64))
    assert unpack_counts(arrays, "uses").tolist() == counts


def test_small_counts_take_a_byte_each():
    assert sum(array.nbytes for array in pack_counts("uses", np.arange(255)).values()) == 255


def test_starts_outgrow_the_type_of_the_lengths():
    assert running_starts(np.array([200, 0, 200], np.uint8)).tolist() == [0, 200, 200, 400]
