"""Logistic regression with an offset, over sparse traits and a few dense clues."""

from collections.abc import Callable

import numpy as np
from scipy import sparse

from engine.arrays import Floats

_MOST_STEPS = 200
_LARGEST_STEP, _LAST_STEP = 2.0, 0.005
"""In the log-odds of any one example."""
_USUAL_VARIANCE = 0.2
_COMMONEST_TRAITS = 16


def probability(odds: Floats) -> Floats:
    found: Floats = (1 + np.tanh(odds / 2)) / 2
    return found


def logistic_weights(
    traits: sparse.csr_array, clues: Floats, offsets: Floats, labels: Floats, counts: Floats
) -> Floats:
    """The w that minimises Σ count · log-loss(offset + [traits, clues] · w, label) + ½ |w|².

    By preconditioned conjugate gradients (Polak–Ribière). This runs after every decision, and
    SciPy's own minimisers take several times as long.
    """
    cut, transposed, odds = traits.shape[1], traits.T, offsets
    precondition = _preconditioner(traits, clues, counts * _USUAL_VARIANCE)
    weights, direction, gradient = np.zeros((3, cut + clues.shape[1]))
    steepness = np.inf
    for _ in range(_MOST_STEPS):
        likely = probability(odds)
        errors = counts * (likely - labels)
        last, gradient = gradient, np.concatenate((transposed @ errors, errors @ clues)) + weights
        scaled = precondition(gradient)
        direction = max(scaled @ (gradient - last) / steepness, 0) * direction - scaled
        if not (steepness := scaled @ gradient):
            break
        change = traits @ direction[:cut] + clues @ direction[cut:]
        curvature = (counts * likely * (1 - likely)) @ change**2 + direction @ direction
        step = -(gradient @ direction) / curvature
        moved = abs(step) * np.abs(change).max()
        step /= max(moved / _LARGEST_STEP, 1)
        weights, odds = weights + step * direction, odds + step * change
        if moved < _LAST_STEP:
            break
    found: Floats = weights
    return found


def _preconditioner(
    traits: sparse.csr_array, clues: Floats, variances: Floats
) -> Callable[[Floats], Floats]:
    """Divides by the Hessian: by its block for the clues and the commonest traits, which are much
    alike, and by its diagonal for the others.
    """
    diagonal = 1 + np.append(variances @ traits.power(2), variances @ clues**2)
    common = np.argsort(diagonal[: traits.shape[1]], kind="stable")[-_COMMONEST_TRAITS:]
    dense = np.hstack((traits[:, common].toarray(), clues))
    block = np.append(common, np.arange(traits.shape[1], len(diagonal)))
    inverse = np.linalg.inv(dense.T * variances @ dense + np.eye(len(block)))

    def divided(gradient: Floats) -> Floats:
        result: Floats = gradient / diagonal
        result[block] = inverse @ gradient[block]
        return result

    return divided
