"""The facts of German. Its lists of words are model-written."""

from engine.languages.chunking import HEAD_LAST_PATTERN
from engine.languages.facts import LATIN_ABBREVIATIONS, LATIN_FINAL_ABBREVIATIONS, Language, words
from engine.languages.terminology import Terminology, phrases

_FUNCTION_WORDS = """
der die das des dem den ein eine einer eines einem einen kein keine keiner keines keinem keinen
dieser diese dieses diesem diesen dies jener jene jenes jeder jede jedes jedem jeden alle aller
allen alles ich du er sie es wir ihr mich dich sich uns euch mir dir ihm ihn ihnen man
mein meine meiner meinem meinen dein deine sein seine seiner seines seinem seinen ihre ihrer ihres
ihrem ihren unser unsere wer was wem wen wo wie wann warum welcher welche welches deren dessen denen
ab am an ans auf aus bei beim bis durch für gegen hinter im in ins mit nach neben ohne seit über um
unter vom von vor während wegen zu zum zur zwischen und oder aber sondern denn dass daß weil wenn ob
als obwohl sowie nicht nichts auch noch schon nur sehr so da dort hier dann doch also jedoch mehr
immer wieder dabei damit dazu etwa bin bist ist sind seid war waren wäre gewesen sei haben habe hast
hat habt hatte hatten hätte werden werde wirst wird wurde wurden würde würden worden kann können
konnte konnten könnte muss müssen musste soll sollen sollte will wollen darf zwei drei
"""

_TERMINOLOGY = Terminology(
    links=words("der des von für gegen mit zur zum auf ohne"),
    genitives=words("der des von vom"),
    bare_genitives=True,
    articles=words("der die das den dem ein eine einen einem einer"),
    naming_cues=phrases(
        "sogenannte/sogenannten/sogenannter/sogenanntes/sog. | so "
        "genannte/genannten/genannter/genanntes | nennt/nennen man/wir | bezeichnet man als | "
        "spricht man von | man spricht von | begriff/bezeichnung"
    ),
    defining_cues=phrases(
        "ist ein/eine/der/die/das/definiert | sind die/definiert | bezeichnet/bedeutet/beschreibt "
        "| versteht man"
    ),
    false_cues=phrases("ist/sind der/die/das gleiche/gleichen/folgende/folgenden/einzige/einzigen"),
    glossing_cues=phrases(
        ",/—/;/( d.h./also | ,/—/;/( das heißt | ( der/die/das/ein/eine/oder/auch"
    ),
    alias_cues=phrases(",/( oder/auch"),
    closing_cues=words("bezeichnet genannt"),
    understanding_cues=phrases("versteht/bezeichnet man | verstehen/bezeichnen wir"),
    describing_verbs=words("beschreibt besteht dient"),
    conditions=words("falls wenn"),
    superlative_endings=("ste", "sten"),
    relatives=words("der die das dem den denen dessen deren welche welcher welches wo"),
    remarking=words(
        "beispiel grund gut interessant nützlich problem sehr thema wesentlich wichtig"
    ),
    pointing_back=words(
        "dies diese dieser dieses das er sie es aber und daher dabei deshalb so allerdings also "
        "auch außerdem dann darum dazu deswegen doch hier oder sonst zudem"
    ),
    context_bound=words(
        "auch dies diese diesem diesen dieser dieses du folgende folgenden hier ich mein oben "
        "siehe unser unsere unten wir"
    ),
    pointing=words(
        "ander andere anderer derartig einig einige entsprechend folgend genannt gleich jeweilig "
        "letzt mehrere obig selb solch sonstig übrig unterschiedlich verschieden viel vorherig "
        "vorig weiter weitere weiterer wenig zahlreich zusätzlich"
    ),
    labels=words("abb abbildung absatz abschnitt anhang kapitel seite tabelle"),
    empty_nouns=words(
        "anfang angabe anzahl art artikel aspekt autor bedarf beginn beispiel beschreibung bezug "
        "detail ding einleitung ende ergebnis fall folge frage grund hälfte hinweis idee jahr "
        "jahrhundert leute liste mal mann minute möglichkeit monat person rahmen regel reihe rest "
        "sache sinn situation stelle stunde tag tatsache teil text thema übersicht umstand "
        "version verwendung weise woche zeit zweck"
    ),
    general_nouns=words(
        "änderung aufgabe bedeutung bedingung begriff bereich eigenschaft einfluss element "
        "erfahrung faktor form größe grundlage gruppe hilfe information kategorie konzept leben "
        "lösung methode mitglied name nutzung problem prozess punkt rolle schritt typ unterschied "
        "ursache vergleich vorteil welt wert wirkung wort zahl ziel zusammenhang"
    ),
    general_modifiers=words(
        "ähnlich aktuell allgemein alt angegeben besonder bestimmt beliebig deutlich dritt eigen "
        "eigentlich einfach einzeln einzig erforderlich erheblich erst ganz geeignet gegeben "
        "genau gering gesamt gewiss gewünscht groß gut hoch jung klein konkret kurz lang möglich "
        "nächst neu niedrig notwendig passend richtig schlecht speziell stark typisch üblich "
        "ursprünglich verfügbar vollständig vorhanden wesentlich wichtig zweit"
    ),
    respellings=(
        ("ß", "ss"),
        ("graph", "graf"),
        ("phon", "fon"),
        ("phot", "fot"),
        (r"nti(?=[ae]l)", "nzi"),
    ),
    plural_nouns=words("daten eltern ferien finanzen kosten leute medien schulden"),
    genders={
        **dict.fromkeys(("den", "einen", "keinen", "jeden"), "m"),
        **dict.fromkeys(("die", "eine", "einer", "keine", "diese", "jede", "zur"), "f"),
        **dict.fromkeys(("das", "ins", "dieses", "jedes"), "n"),
        **dict.fromkeys(("dem", "des", "ein", "einem", "eines", "im", "am", "vom", "zum"), "mn"),
        "der": "mf",
    },
    adjective_endings={"m": "er", "f": "e", "n": "es", "p": "e"},
    declension=("em", "en", "er", "es", "e"),
    adjective_suffixes=("isch", "lich"),
)

LANGUAGE = Language(
    "de",
    "German",
    other_names=words("deutsch allemand aleman duits"),
    place=3,
    lemma_dictionary="de",
    frequency_list="large_de",
    has_grammar=True,
    phrase_pattern=HEAD_LAST_PATTERN,
    own_letters="",
    verb_final=True,
    function_words=words(_FUNCTION_WORDS),
    abbreviations=LATIN_ABBREVIATIONS
    | words(
        "abb abs anm bd bspw bzgl bzw dipl ehem engl ev evtl fa fr frz geb gegr gem gest ggf "
        "griech hl hr hrsg ing inkl insb kap kath lat lt mio mrd nr rd sog tel tsd vgl zb zzgl"
    ),
    final_abbreviations=LATIN_FINAL_ABBREVIATIONS
    | words("aufl chr co ff jh jhd jr std str usf usw jan feb apr aug sep sept okt nov dez"),
    number_abbreviations=words("art max min no op tab"),
    lettered_nouns=words(
        "abbildung anhang anlage gruppe hepatitis kategorie klasse phase plan serie tabelle teil "
        "typ vitamin"
    ),
    dotted_ordinals=True,
    capitalises_nouns=True,
    closes_compounds=True,
    coordinators=words("und oder bis sowie bzw"),
    modifiers_agree=True,
    name_links=tuple("für von gegen".split()),
    definite_articles=tuple("der die das des dem den".split()),
    contrast_frames=phrases(
        "X oder/statt/anstatt/versus Y | weder X noch Y | nicht/kein/keine X sondern Y | "
        "nicht/kein/keine X , sondern Y | X und/aber/, nicht Y | zwischen X und Y"
    ),
    negators=words("nicht ohne kein keine"),
    negative_prefixes=words("nicht nicht-"),
    negative_adjective_prefixes=words("un in il ir"),
    terminology=_TERMINOLOGY,
    noun_homographs=words("haben sein soll waren wegen würde würden"),
    verb_homographs=words("meine meinen"),
    stressed_words=words("das der die ein ist nur und"),
    telling_endings=tuple("e-em -n -t n-".split()),
    asides=tuple("zum beispiel, zum teil".split(", ")),
    numbered_nouns=words("grad gruppe kategorie klasse phase stadium stufe typ"),
    measure_nouns=words("cent dollar euro grad kilo kilometer liter mal meter prozent stück uhr"),
    locating_nouns=words(
        "januar februar märz april mai juni juli august september oktober november dezember "
        "montag dienstag mittwoch donnerstag freitag samstag sonntag jahr jahre jahres abbildung "
        "abb. bild tabelle seite seiten zeile gleichung"
    ),
)
