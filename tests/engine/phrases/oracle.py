"""Kit's counts and ladder, slowly. An NP or a subterm is a tuple of words."""

FACTORS = {"fco": 1.5, "fcco": 3, "ficco": 5}


def starts(phrase, run):
    return [at for at in range(len(phrase)) if phrase[at : at + len(run)] == run]


def holds(measure, phrase, a, b):
    if measure == "fco":
        return any(i + len(a) <= j for i in starts(phrase, a) for j in starts(phrase, b))
    return bool(starts(phrase, a + b)) if measure == "fcco" else phrase == a + b


def count(phrases, measure, a, b):
    return sum(holds(measure, phrase, a, b) for phrase in phrases)


def ladder(phrases, a, b, c):
    """The steps for three subterms, as (measure, left, right, verdict)."""
    steps = []
    for measure, factor in FACTORS.items():
        left, right = count(phrases, measure, a, b), count(phrases, measure, a, c)
        if left > right * factor:
            return [*steps, (measure, left, right, "left")]
        if right > left * factor:
            return [*steps, (measure, left, right, "right")]
        steps.append((measure, left, right, "undecided"))
    return steps


def leaves(tree):
    return (tree,) if isinstance(tree, str) else leaves(tree[0]) + leaves(tree[1])


def bracket(phrases, trees):
    if len(trees) == 2:
        return tuple(trees)
    for at in range(len(trees) - 2):
        if ladder(phrases, *map(leaves, trees[at : at + 3]))[-1][-1] == "left":
            return bracket(phrases, [*trees[:at], tuple(trees[at : at + 2]), *trees[at + 2 :]])
    return bracket(phrases, [*trees[:-2], tuple(trees[-2:])])
