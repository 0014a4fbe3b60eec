"""Which phrases are terms.

`termhood` scores each candidate, `rules` accepts or rejects it, `ranking` orders the candidates,
and `listing` makes their rows. `questions`, `verdicts`, `details`, `funnel` and `word_list` answer.
"""
