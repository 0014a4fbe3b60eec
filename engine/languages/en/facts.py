"""The facts of English. Its lists of words are model-written."""

from engine.languages.chunking import HEAD_LAST_PATTERN
from engine.languages.en.lemmas import EnglishLemmatiser
from engine.languages.en.lexicon import english_lexicon
from engine.languages.en.tagset import PENN_TAGS
from engine.languages.facts import LATIN_ABBREVIATIONS, LATIN_FINAL_ABBREVIATIONS, Language, words
from engine.languages.terminology import Terminology, phrases

_FUNCTION_WORDS = """
a an the this that these those each every either neither some any no all both few many much more
most less least several such other others another own same
i me my mine myself we us our ours ourselves you your yours yourself yourselves he him his himself
she her hers herself it its itself they them their theirs themselves oneself
who whom whose which what whoever whatever whichever when where why how whenever wherever
someone something anyone anything everyone everything somebody anybody everybody nobody nothing none
about above across after against along amid among amongst around as at before behind below beneath
beside besides between beyond by despite down during except for from in into of off on onto out
over per since than through throughout till to toward towards under unless until up upon versus via
with within without
and but or nor so yet if then else because although though while whilst whereas whether
am is are was were be been being have has had having do does did doing done
can cannot could may might must shall should will would ought
ain't aren't can't couldn't didn't doesn't don't hadn't hasn't haven't isn't mustn't needn't shan't
shouldn't wasn't weren't won't wouldn't let's
not also again already almost always ever never often sometimes here there now just only even still
too very quite rather however thus therefore hence moreover furthermore nevertheless otherwise
instead indeed perhaps thereby therein whereby
one ones two three four five six seven eight nine ten
e.g. i.e. eg ie etc vs et al cf
"""

_NEGATED = (
    "ai are could dare did do does had has have is might must need ought should was were would"
)

_TERMINOLOGY = Terminology(
    links=words("of to for on in against from per at"),
    genitives=words("of"),
    articles=words("a an the"),
    naming_cues=phrases(
        "call/called/calls/dubbed/term/termed | known as | referred to as | refer to "
        "this/these/it/them as | call/calls this/these/it/them/such | name is"
    ),
    defining_cues=phrases(
        "is/are a/an/the/any/one/those/when/what/defined/simply | refer/refers to | means | "
        "denotes/describes/measures | occur/occurs/arises/exists/happens when/where/if | "
        "states/says/holds/argues that | can/may be defined | consist/consists of | stands for"
    ),
    false_cues=phrases(
        "is/are defined in/on/at/for/per | can/may be defined in/on/at/for/per | "
        "to/must/should/may/not call | is/are the same/following/only/most | "
        "is/are one of | means that"
    ),
    glossing_cues=phrases(
        ", which | , in which | , whereby | ,/—/;/( that is | ,/—/( i.e./meaning | ( the/a/an/or"
    ),
    alias_cues=phrases(",/( or"),
    describing_verbs=words(
        "argues consist consists describes holds measures represents says shows states"
    ),
    conditions=words("if iff when whenever"),
    participle_endings=("ed",),
    superlative_endings=("est", "most"),
    relatives=words("that which who whom whose where when whereby what how whether"),
    remarking=words(
        "bad common complex complicated component concept crucial different easy essential example "
        "excellent exception familiar famous fascinating good great ideal important interesting "
        "issue key main major much obvious only popular positive powerful problem real reason "
        "remarkable same separate serious significant subject topic useful very"
    ),
    pointing_back=words(
        "this that these those it they he she such but and however thus so additionally again "
        "also consequently finally furthermore hence here instead its likewise moreover "
        "nevertheless nonetheless or other otherwise similarly their then therefore yet"
    ),
    context_bound=words(
        "above also below following former here i latter me my our previous see these this those "
        "us we you your"
    ),
    pointing=words(
        "above above-mentioned additional aforementioned aforesaid another certain corresponding "
        "different earlier enough et few fewer further latter many more much numerous other "
        "preceding recent remaining respective said same several similar so-called subsequent "
        "such various"
    ),
    labels=words("appendix chapter eq eqn fig figure page paragraph section table"),
    empty_nouns=words(
        "addition amount answer approach article aspect attempt author basis beginning century "
        "circumstance conclusion consideration couple course day decade description detail "
        "diagram discussion edition end extent fact finding half hour idea illustration "
        "introduction issue item lack list lot majority man manner minute month need note "
        "occasion overview paper part people percent percentage person place portion possibility "
        "presence purpose question reader reason respect rest result side situation sort start "
        "story study summary text time today topic total use variety version view way week woman "
        "year"
    ),
    general_nouns=words(
        "ability advantage aim area attention benefit bit case category cause challenge chance "
        "change characteristic choice combination comparison component concept concern "
        "consequence context decrease degree difference difficulty effect effort era event "
        "evidence exercise experience explanation factor feature focus form goal group hand "
        "increase information knowledge level life matter meaning member method moment name "
        "number object objective opportunity order outcome period perspective point problem "
        "process range reference report role sample sense series set size solution source step "
        "subject task term type understanding value word work world"
    ),
    general_modifiers=words(
        "able actual adequate apparent appropriate associated available bad basic beautiful best "
        "better big bigger biggest broad broader careful cheaper chief chosen clear closer "
        "closest comprehensive considerable correct crucial current deeper desired detailed "
        "difficult distinct diverse due early easier easy effective enormous essential eventual "
        "exact excellent existing extensive extra extreme familiar famous faster fastest favorite "
        "favourite fifth final first former fourth frequent future general given good great "
        "greater greatest high higher highest huge hypothetical immediate improved increased "
        "increasing individual initial key known large larger largest last late later latest "
        "likely limited little longer longest low lower lowest main major mere modern modest "
        "multiple nearby nearest necessary new newer next nice notable obvious old older oldest "
        "ordinary original overall own past poor popular possible potential powerful practical "
        "precise present prior prominent proper proposed reasonable reduced related relevant "
        "remarkable required second selected separate serious shorter significant simple simpler "
        "slight slower small smaller smallest special specific strong stronger strongest "
        "substantial successful sufficient suitable third tiny traditional tremendous true "
        "typical unique unusual useful usual valuable vast weaker well-known whole wide wider "
        "worse worst wrong young younger"
    ),
    has_kits_stop_list=True,
    respellings=(
        (r"our(?<=\w{3}our)(?=(?:s|ed|ing|al|able|ite|ful|less|hood|er)?\b)", "or"),
        (r"s(?<=\w{3}[iy]s)(?=(?:e|ed|er|ing|able|ation|ational)s?\b)", "z"),
        (r"re(?<=\w\w[tb]re)(?=s?\b)", "er"),
        (r"ence(?:(?<=lic....)|(?<=def....)|(?<=off....))", "ense"),
        (r"ogue(?<=\w{3}ogue)\b", "og"),
        (r"ell(?<=\w{3}ell)(?=(?:ed|ing|er)\b)", "el"),
        (r"ae(?=m|di|ol|sth|on)|oe(?=strog|soph|dem|tus|tal|a\b)", "e"),
        ("gramme", "gram"),
        ("sulph", "sulf"),
        ("aluminium", "aluminum"),
        ("mould", "mold"),
        ("judgement", "judgment"),
        (r"ageing\b", "aging"),
        (r"grey\b", "gray"),
        (r"tyre\b", "tire"),
        (r"disc\b", "disk"),
    ),
    plural_nouns=words(
        "affairs arms arrears authorities belongings clothes contents customs damages data "
        "earnings goods headquarters humanities manners means media minutes odds premises "
        "proceeds relations remains resources rights savings surroundings troops valuables"
    ),
)

LANGUAGE = Language(
    "en",
    "English",
    other_names=words("anglais englisch ingles engels"),
    place=1,
    lemma_dictionary="en",
    frequency_list="large_en",
    has_grammar=True,
    phrase_pattern=HEAD_LAST_PATTERN,
    lemmatiser=EnglishLemmatiser,
    lexicon=english_lexicon,
    tagset=PENN_TAGS,
    spacy_model="core_web_sm",
    nltk_model="averaged_perceptron_tagger_eng",
    own_letters="",
    function_words=words(_FUNCTION_WORDS),
    clitics=("'s", "'ll", "'re", "'ve", "'d", "'m", "'"),
    # Only its sentence says what 's or 'd stands for, so those two are found as they are written.
    short_forms={
        **{f"{verb}n't": f"{verb} n't/not" for verb in ("", *_NEGATED.split())},
        "'ll": "'ll/will",
        "'re": "'re/are/be",
        "'m": "'m/am/be",
        "'ve": "'ve/have",
        "can't": "can n't/not",
        "cannot": "can not",
        "won't": "will n't/not",
        "shan't": "shall n't/not",
        "let's": "let 's/us",
    },
    abbreviations=LATIN_ABBREVIATIONS
    | words(
        "adm approx capt ch chap cmdr col dept drs ed eds eg eq eqn eqs esp gen gov hon ie incl "
        "lt maj messrs mme mr mrs ms mt nos pres ref refs rep rev sen sgt supt"
    ),
    final_abbreviations=LATIN_FINAL_ABBREVIATIONS
    | words(
        "a.m. p.m. b.c. ph.d. assn ave blvd bros co corp esq ft hr hrs inc jr lb lbs ltd oz rd sq "
        "sr yr yrs jan feb apr jun jul aug sep sept oct nov dec"
    ),
    number_abbreviations=words("art ex ext mar max min no op para pt sec sect tab tel"),
    lettered_nouns=words(
        "annex appendix category class exhibit figure grade group hepatitis model option panel "
        "part phase plan schedule section series table type vitamin war"
    ),
    coordinators=words("and or nor to vs versus"),
    plural_endings=tuple("s a ae i men children mice feet teeth geese oxen".split()),
    possessive_endings=("'s", "'"),
    action_endings=tuple("ion ment ing sis ence ance".split()),
    name_links=tuple("of for on against".split()),
    definite_articles=("the",),
    contrast_frames=phrases(
        "X or/nor/versus/vs/vs. Y | X rather than Y | X instead of Y | X but not Y | not "
        "X but Y | not X , but Y | X , not Y | between X and Y"
    ),
    negators=words("not non no without"),
    negative_prefixes=words("un non non-"),
    negative_adjective_prefixes=words("in im il ir dis"),
    terminology=_TERMINOLOGY,
    noun_homographs=words("being can down may might mine must will"),
    verb_homographs=words("own"),
    stressed_words=words("all an and any are be but can do for if in is no not of the to was you"),
    telling_endings=tuple("-s y-ies e-ed e-ing -ly ly-".split()),
    verbal_noun_endings=("ing",),
    quantifiers=words(
        "certain enough few fewer least less many more most much numerous other own same several "
        "such various"
    ),
    loan_prepositions=words("a ad de ex in per"),
    loan_complements=words(
        "ante capita facto hoc jure libitum novo posteriori priori silico situ utero vitro vivo"
    ),
    adverbial_nouns=words("today tomorrow tonight yesterday"),
    asides=(
        "for example",
        "for instance",
        "in addition",
        "in fact",
        "in order",
        "in spite",
        "in turn",
        "of course",
    ),
    numbered_nouns=words("category class generation grade group level phase stage tier type"),
    locating_nouns=words(
        "january february march april may june july august september october november december "
        "jan feb mar apr jun jul aug sep sept oct nov dec monday tuesday wednesday thursday "
        "friday saturday sunday year figure figures fig. table tables page pages pp. line "
        "equation eq."
    ),
)
