"""How a noun phrase brackets.

`ladder` is Kit's, `second_opinion` adds up the other clues, and `bracketing` joins the two.
`questions` and `contested` answer.
"""
