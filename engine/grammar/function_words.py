"""English words whose kind is listed, because the lexicon's tag is too coarse or is wrong."""

_LISTS = {
    "stop": ". ! ? ; : ... … — – --",
    "comma": ",",
    "open": "( [ {",
    "a": "a an each every another",
    "the": "the my your his her its our their whose no",
    "this": "this",
    "these": "these those many several few fewer both various numerous",
    "some": "some any all either neither much enough",
    "other": "other such same own certain last next",
    "more": "more most less least",
    "we": "i we you they",
    "it": "he she it",
    "him": """me him us them myself yourself himself herself itself oneself ourselves yourselves
        themselves""",
    "someone": """someone somebody something anyone anybody anything everyone everybody everything
        nobody nothing none ones others ours yours hers theirs""",
    "which": "which who whom what whatever whichever whoever",
    "that": "that",
    "because": """because if iff when whenever where wherever whereas whereby wherein while whilst
        although though unless whether how why""",
    "and": "and or but nor & and/or plus minus",
    "of": "of",
    "by": "by without",
    "to": "to",
    "preposition": """about above across after against along alongside amid among amongst around
        as at before behind below beneath beside besides between beyond despite down during except
        for from in inside into like near off on onto out outside over per since than through
        throughout till toward towards under underneath unlike until up upon versus via vs with
        within including according regarding concerning excluding due""",
    "modal": """can cannot could may might must shall should will would ought can't couldn't won't
        wouldn't shouldn't mustn't don't doesn't didn't let's""",
    "do": "do does did",
    "is": "is was isn't wasn't it's that's there's he's she's what's who's here's",
    "are": "am are were aren't weren't",
    "be": "be been being",
    "has": "has hasn't had hadn't",
    "have": "have haven't having",
    "degree": "very too so quite rather",
    "aside": """not never there here today tomorrow yesterday tonight etc et al e.g. i.e. eg ie cf
        viz else ago please yes likely unlikely alone also then thus hence therefore however only
        just even still now yet again often always sometimes perhaps indeed instead already""",
    "adj_adverb0": "back north south east west northeast northwest southeast southwest",
    "adj_adverb1": """further overall far later earlier fast forward backward upward downward inward
        outward downstream upstream nearby upright stepwise prior overnight longer overseas""",
    "one": "one",
    "number": """zero two three four five six seven eight nine ten eleven twelve thirteen fourteen
        fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty
        ninety hundred thousand million billion trillion hundreds thousands millions billions
        trillions dozen dozens tens half""",
    "unit0": """mm cm km nm μm m kg g mg μg ng pg ml μl dl l mmol μmol nmol mol h hr hrs min ms s
        sec kb bp mb kda hz khz mhz ghz mph rpm kw mw kv mv lb lbs oz ft percent""",
    "base1": "set run spread cost split lead cut",
    "base2": "hit put spin",
    "s2": "means",
    "plural": "people police",
    "adj_noun0": "right light",
    "adj_noun1": "mean worth",
    "adj_noun2": "left",
    "adj_verb1": "close live",
    "adjective": "early outer inner",
    "nonfinite": "using consisting depending called termed",
    "ed0": "resulting following corresponding underlying remaining existing surrounding",
}

LISTED = {word: kind for kind, words in _LISTS.items() for word in words.split()}

CONTRACTIONS = {"ll": "modal", "d": "modal", "re": "are", "m": "are", "ve": "have", "t": "modal"}

_TAKE_TO = """access according addition adjacent alternative analogous applied applies attached
    attention attributable attributed back barrier barriers belong belongs bind binding binds bound
    close closer comparable compare compared comparison contrary contrast contribute contributed
    contributes contributing contribution correspond corresponding corresponds damage due equal
    equivalent exposed exposure identical lead leading leads led limited linked opposed owing prior
    proportional refer referred refers regard relate related relates relating relation relative
    relevant resistance resistant respect respond responds response responses restricted sensitive
    sensitivity similar subject subjected susceptibility susceptible thanks vulnerability"""
_OWN_PARTICIPLE = "set put cut hit run spread split read cast shut hurt broadcast"
_LATIN = "vitro vivo situ silico utero ante capita priori posteriori novo facto jure hoc libitum"

PAIRS = (
    (_TAKE_TO, "to", None, "preposition"),
    ("in ex per a de ad", _LATIN, "adjective", "adjective"),
    ("is are was were be been being has have had as", _OWN_PARTICIPLE, None, "ed2"),
    (_OWN_PARTICIPLE, "up out forth aside", "verb", None),
    ("in", "fact addition general particular order turn spite", None, "aside"),
    ("for of", "example instance course", None, "aside"),
    ("the an your his her its their", "inside outside", None, "adj_noun1"),
    ("as what", "follows regards", None, "verb"),
    ("subject prior pursuant equivalent relative thanks", "to", "aside", None),
)
"""Where a word of the first list meets one of the second: the kinds that they take, if any."""
