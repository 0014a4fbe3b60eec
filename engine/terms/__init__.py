"""Which phrases are terms.

`termhood` scores each candidate from its `measures`, `rules` accepts or rejects it by the `cut`,
`ranking` orders the candidates, `learning` re-ranks them by their `traits`, and `listing` makes
their rows. `questions`, `verdicts`, `details`, `funnel` and `word_list` answer.
"""
