import numpy as np

from engine.cache.keys import digest


def test_arrays_share_a_key_only_if_they_are_the_same_in_content_shape_and_type():
    zeros = np.zeros(4, np.int32)
    arrays = [zeros, zeros + 1, zeros.reshape(2, 2), zeros.view(np.float32)]
    assert len(set(map(digest, arrays))) == len(arrays)
    assert digest(zeros) == digest(zeros.copy())
