"""English words too general for a term. All but `PRINTED` are model-written."""

PRINTED = frozenset(
    """across adding beginning being component consisting defining deriving drop entire example
    following importance important instance interesting kind one particular perspective present
    previous resulting sample serious simple simplest step the thing updating very whole""".split()
)
"""The part of its own list that Kit (1994) prints."""

ALSO_TECHNICAL = frozenset(
    "beginning component drop perspective present sample serious simple step whole".split()
)
"""Printed words that many terms hold: *pressure drop*, *blood sample*, *simple interest*."""

POINTING = frozenset(
    """above above-mentioned additional aforementioned aforesaid another certain corresponding
    different earlier enough et few fewer further latter many more much numerous other preceding
    recent remaining respective said same several similar so-called subsequent such various
    """.split()
)
"""Modifiers that pick out or count things, and never name a kind of thing."""

MODIFIERS = frozenset(
    """able actual adequate apparent appropriate associated available bad basic beautiful big broad
    careful chief chosen clear comprehensive considerable correct crucial current desired detailed
    difficult distinct diverse due early easy effective enormous essential eventual exact excellent
    existing extensive extra extreme familiar famous favorite favourite fifth final first former
    fourth frequent future general given good great huge hypothetical immediate improved increased
    increasing individual initial key known large last late later likely limited little main major
    mere modern modest multiple nearby necessary new next nice notable obvious old ordinary original
    overall own past poor popular possible potential powerful practical precise prior prominent
    proper proposed reasonable reduced related relevant remarkable required second selected separate
    significant slight small special specific strong substantial successful sufficient suitable
    third tiny traditional tremendous true typical unique unusual useful usual valuable vast
    well-known wide wrong young""".split()
)
"""Modifiers that mostly judge or grade a thing. They count against a phrase, and no more."""

NOUNS = frozenset(
    """ability addition advantage aim amount answer appendix approach area article aspect attempt
    attention author basis benefit bit case category cause century challenge chance change chapter
    characteristic choice circumstance combination comparison concept concern conclusion consequence
    consideration context couple course day decade decrease degree description detail diagram
    difference difficulty discussion edition effect effort end eq eqn era event evidence exercise
    experience explanation extent fact factor feature fig figure finding focus form goal group half
    hand hour idea illustration increase information introduction issue item knowledge lack level
    life list lot majority man manner matter meaning member method minute moment month name need
    note number objective occasion opportunity order outcome overview page paper paragraph part
    people percent percentage period person place point portion possibility presence problem process
    purpose question range reader reason reference report respect rest result role section sense
    series set side situation size solution sort source start story study subject summary table task
    term text time today topic total type understanding use value variety version view way week
    woman word work world year""".split()
)
"""Nouns that any subject uses, and the furniture of a document."""
