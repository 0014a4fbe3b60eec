"""The facts of Dutch. Its lists of words are model-written."""

from engine.languages.chunking import HEAD_LAST_PATTERN
from engine.languages.facts import LATIN_ABBREVIATIONS, LATIN_FINAL_ABBREVIATIONS, Language, words
from engine.languages.terminology import Terminology, phrases

_FUNCTION_WORDS = """
de het een deze dit die dat elk elke ieder iedere alle alles geen enkele sommige veel meer meest
ik jij je u hij zij ze wij we jullie mij me jou hem haar ons hen hun zich men mijn jouw uw zijn onze
wie wat welk welke waar wanneer waarom hoe er hier daar iets niets
aan achter bij binnen boven buiten door in met na naar naast om onder op over per sinds te tegen ten
ter tijdens tot tussen uit van vanaf via volgens voor zonder
en of maar want dus als dan omdat terwijl hoewel toen zoals zodat
niet ook nog al wel zeer heel zo nu toch echter alleen weer altijd nooit
ben bent is was waren geweest hebben heb hebt heeft had hadden gehad worden word wordt werd werden
geworden zal zullen zou zouden kan kunnen kon konden moet moeten moest mag wil andere twee drie
"""

_TERMINOLOGY = Terminology(
    links=words("van voor tegen op met in om aan"),
    genitives=words("van"),
    articles=words("de het een"),
    naming_cues=phrases(
        "zogenaamde/zogenaamd/zogenoemde/zogeheten/zgn. | noemen/noemt we/wij/men | heet/heten | "
        "spreken/spreekt we/men van | bekend als | term/begrip"
    ),
    defining_cues=phrases(
        "is een/de/het/gedefinieerd | zijn de | betekent | houdt in | wordt verstaan/gedefinieerd "
        "| verstaan we"
    ),
    false_cues=phrases("is/zijn de/het volgende/enige/meest/beste"),
    glossing_cues=phrases(",/—/;/( d.w.z. | ,/—/;/( dat wil/is | , waarbij | ( de/het/een/of"),
    alias_cues=phrases(",/( of/ofwel/oftewel"),
    closing_cues=words("genoemd"),
    understanding_cues=phrases(
        "wordt/worden verstaan/bedoeld | verstaan/bedoelen we/wij | verstaat/bedoelt men"
    ),
    describing_verbs=words("beschrijft bestaat dient"),
    conditions=words("als indien wanneer"),
    superlative_endings=("ste",),
    relatives=words("die dat wat waar waarin waarbij waarmee waarop waarvan welke"),
    remarking=words(
        "belangrijk essentieel goed interessant nuttig onderwerp probleem reden voorbeeld zeer"
    ),
    pointing_back=words(
        "dit dat deze die het hij zij ze maar en dus daarom zo bovendien daarbij daardoor daarna "
        "daarnaast dan echter hier hierbij of ook toch vervolgens"
    ),
    context_bound=words(
        "deze dit dus hier hierboven hieronder ik je jij mijn ons onze ook u uw volgende we wij zie"
    ),
    pointing=words(
        "aanvullend ander andere bepaald betreffend bovengenoemd bovenstaand dergelijk "
        "desbetreffend dezelfde divers eerder enig enkel extra genoemd hetzelfde meerdere "
        "onderstaand overig recent respectievelijk soortgelijk talrijk veel verder verschillend "
        "volgend vorig weinig zulk"
    ),
    labels=words("afbeelding bijlage bladzijde blz fig figuur hoofdstuk pagina paragraaf tabel"),
    empty_nouns=words(
        "aantal artikel aspect auteur basis bedoeling beetje begin behoefte beschrijving "
        "betrekking conclusie dag deel detail ding doel eeuw eind einde feit gebruik gedeelte "
        "geval gevolg helft hoeveelheid idee inleiding jaar kader kant keer lijst maand man "
        "manier mate mens minuut mogelijkheid moment omstandigheid onderwerp opzicht overzicht "
        "paar persoon plaats reden rest resultaat situatie soort sprake tekst tijd totaal uur "
        "versie voorbeeld vraag week wijze"
    ),
    general_nouns=words(
        "aandacht aanpak activiteit begrip belang categorie concept eigenschap effect element "
        "ervaring factor fase functie gebied groep grootte informatie invloed kennis keuze leven "
        "methode middel naam nadeel niveau oefening onderdeel onderzoek ontwikkeling oorzaak "
        "oplossing periode principe probleem proces punt rol stap taak term toename type "
        "verandering verband verbetering vergelijking verschil voordeel voorwaarde vorm waarde "
        "wereld werk woord zin"
    ),
    general_modifiers=words(
        "aanzienlijk algemeen belangrijk beperkt beschikbaar bestaand beter best bijzonder "
        "concreet correct derde duidelijk echt eenvoudig eerste eigen enorm essentieel eventueel "
        "geheel geschikt gewenst gewoon goed groot heel hoog huidig jong juist klein laag laatst "
        "lang makkelijk moeilijk mogelijk mooi nieuw nodig noodzakelijk normaal nuttig oud "
        "passend relevant slecht speciaal specifiek sterk toekomstig tweede typisch uniek "
        "verkeerd voldoende volledig voornaam"
    ),
    respellings=(("ë", "e"), ("ï", "i"), ("ct", "kt")),
    plural_nouns=words(
        "activa financiën gegevens goederen hersenen inkomsten kosten media middelen"
    ),
    genders={"de": "c", "deze": "c", "elke": "c", "het": "n", "dit": "n", "elk": "n"},
    adjective_endings={"c": "e", "n": "", "p": "e"},
    declension=("e",),
)

LANGUAGE = Language(
    "nl",
    "Dutch",
    other_names=words("nederlands neerlandais niederlandisch neerlandes"),
    place=5,
    lemma_dictionary="nl",
    frequency_list="large_nl",
    has_grammar=True,
    phrase_pattern=HEAD_LAST_PATTERN,
    own_letters="",
    verb_final=True,
    function_words=words(_FUNCTION_WORDS),
    clitics=("'s",),
    abbreviations=LATIN_ABBREVIATIONS
    | words(
        "afb bijv blz bv dhr drs ds evt excl geb incl ing ir jhr mevr mgr mln mr mw nl nr ong "
        "resp vgl zg zgn"
    ),
    final_abbreviations=LATIN_FINAL_ABBREVIATIONS
    | words("chr co enz jl jr sr jan feb apr aug sep sept okt nov dec"),
    number_abbreviations=words("art max min no tab tel"),
    lettered_nouns=words(
        "bijlage categorie deel fase figuur groep hepatitis klasse plan serie tabel type vitamine"
    ),
    closes_compounds=True,
    coordinators=words("en of tot"),
    modifiers_agree=True,
    name_links=tuple("van voor tegen".split()),
    definite_articles=tuple("de het".split()),
    contrast_frames=phrases(
        "X of/noch/versus Y | X in plaats van Y | niet/geen X maar Y | niet/geen X , maar "
        "Y | X en/maar/, niet Y | tussen X en Y"
    ),
    negators=words("niet zonder geen"),
    negative_prefixes=words("niet- non-"),
    negative_adjective_prefixes=words("on in il ir"),
    terminology=_TERMINOLOGY,
    noun_homographs=words("haar kan meer waren was weer wil"),
    stressed_words=words("de een en het is of van wel"),
    telling_endings=tuple("-e -en -t -s -je en-".split()),
    asides=tuple("in feite, ten opzichte, ten slotte".split(", ")),
    numbered_nouns=words("categorie fase graad groep klasse niveau stadium type"),
    measure_nouns=words("cent dollar euro jaar keer kilo kilometer liter maal meter procent uur"),
    locating_nouns=words(
        "januari februari maart april mei juni juli augustus september oktober november december "
        "maandag dinsdag woensdag donderdag vrijdag zaterdag zondag jaar figuur fig. afbeelding "
        "tabel pagina bladzijde blz. regel vergelijking"
    ),
)
