"""Second Order Co-occurrence PMI, in the notation and order of its paper.

Aminul Islam and Diana Inkpen, "Second Order Co-occurrence PMI for Determining the Semantic
Similarity of Words", LREC 2006. The paper does not number its equations, so each function gives
the section and the name that the paper uses.

    C       the corpus, once it is lemmatised and its stop words are gone
    m, n    how many tokens C has, and how many types
    t       a type, which is a number here; types are numbered alphabetically
    W       either of the two words that are compared, W1 and W2
    X, Y    the best neighbours of W1, and those of W2

The functions take arrays, so the same ones score a single pair and a whole vocabulary.
"""

import math

import numpy as np

from engine.arrays import Floats, Ints

ALPHA = 5
"""Section 4: the window reaches α tokens to each side of W, and so is 2α + 1 tokens wide."""

DELTA = 6.5
"""Section 3.1: δ for the 100 million words of the BNC. A smaller corpus needs a smaller one."""

GAMMA = 3.0
"""Section 3.1: the higher γ is, the more the strongest neighbours count."""


def f_t(C: Ints, n: int) -> Ints:
    """Section 3, type frequency: f^t(t) = |{k : c_k = t}|, for each of the n types."""
    return np.bincount(C, minlength=n)


def f_b(windows: Ints) -> tuple[Ints, Ints]:
    """Section 3, bigram frequency: f^b(t, W) is how often t stands in a window around W.

    `windows` holds the tokens within α of each occurrence of W. The result is the types that have
    f^b > 0, ascending, and the f^b of each.
    """
    return np.unique(windows, return_counts=True)


def f_pmi(f_b: Ints | Floats, f_t: Ints | Floats, f_W: Ints | Floats | float, m: float) -> Floats:
    """Section 3, pointwise mutual information: f^pmi(t, W) = log2(f^b · m / (f^t(t) · f^t(W)))."""
    # With one division of exact products, equal ratios give equal floats, so ties stay ties.
    pmi: Floats = np.log2(f_b * float(m) / np.multiply(f_t, f_W, dtype=float))
    return pmi


def top_neighbours(f_pmi: Floats, f_b: Ints, beta: float) -> Ints:
    """Section 3, the sets X and Y: the ⌊β⌋ types of highest positive PMI with W, best first.

    The result holds places in the two arrays. The paper leaves ties open: here they go to the
    higher f^b, and then to the earlier place.
    """
    length = int(beta)
    cut = np.partition(f_pmi, -length)[-length] if 0 < length < len(f_pmi) else 0
    best = np.flatnonzero((f_pmi >= cut) & (f_pmi > 0))
    return best[np.lexsort((-f_b[best], -f_pmi[best]))[:length]]


def f_beta(f_pmi: Floats, gamma: float, pair: Ints, pairs: int) -> Floats:
    """Section 3, β-PMI summation: f^β(W1) = Σ f^pmi(X_i, W2)^γ, and f^β(W2) = Σ f^pmi(Y_i, W1)^γ.

    Each word of one list brings its PMI with the *other* word, as section 4 works it out. The
    prose sums over the words that are in both lists, and the condition under the formula over all
    whose two PMIs are positive. `f_pmi` holds the values for whichever reading is chosen.

    There is one sum for each of `pairs` pairs of words, and `pair` says which a value belongs to.
    """
    return np.bincount(pair, f_pmi**gamma, pairs).astype(float)


def sim(f_beta_1: Floats, beta_1: Ints | int, f_beta_2: Floats, beta_2: Ints | int) -> Floats:
    """Section 3, semantic PMI similarity: Sim(W1, W2) = f^β(W1) / β1 + f^β(W2) / β2.

    As in section 4, β1 and β2 are here the lengths that X and Y really have, which can be less
    than `beta` allows. An empty list adds 0.
    """
    similarity: Floats = f_beta_1 / np.maximum(beta_1, 1) + f_beta_2 / np.maximum(beta_2, 1)
    return similarity


def beta(f_W: int, n: int, delta: float) -> float:
    """Section 3.1, the greatest length of a list: β = (log f^t(W))² · log2(n) / δ.

    The first logarithm is the natural one: only that gives the 24.88 of section 4.
    """
    return math.log(f_W) ** 2 * math.log2(max(n, 1)) / delta


def synonym_candidates(types: Ints, f_pmi: Floats) -> tuple[Ints, Floats]:
    """Section 6, synonyms of a word x: the second order types, sorted by their PMI values.

    x is compared with each word of its own list. In place of the similarities, `types` has every
    type that counted in one of their sums, as often as it did, and `f_pmi` the value that it
    brought. The paper does not say how a type's several values rank it: here they are added.

    The result is the distinct types, best first, and the total of each.
    """
    distinct, places = np.unique(types, return_inverse=True)
    totals = np.bincount(places, f_pmi, len(distinct)).astype(float)
    # Equal totals can differ in their last bits, having been added in another order.
    best = np.argsort(-totals.round(9), kind="stable")
    return distinct[best], totals[best]
