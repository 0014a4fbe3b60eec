"""The facts of Italian. Its lists of words are model-written."""

from engine.languages.agreement import Agreement
from engine.languages.chunking import head_first_pattern
from engine.languages.facts import LATIN_ABBREVIATIONS, LATIN_FINAL_ABBREVIATIONS, Language, words
from engine.languages.terminology import Terminology, phrases

_OF = "di d' del dello della dell' dei degli delle"
_CONTRACTIONS = """
del dello della dell' dei degli delle al allo alla all' ai agli alle dal dallo dalla dall' dai dagli
dalle nel nello nella nell' nei negli nelle sul sullo sulla sull' sui sugli sulle col coi
"""
_ELISIONS = """
c' d' l' m' n' s' t' v' gl' un' all' coll' dall' dell' nell' sull' quell' quest' bell' sant' anch'
com' cos' dov' quand' senz' tutt' mezz' nessun' ciascun' qualcos'
"""
_FUNCTION_WORDS = """
il lo la i gli le un uno una questo questa questi queste quel quello quella quei quegli quelli
quelle ciò mio mia miei mie tuo tua tuoi tue suo sua suoi sue nostro nostra nostri nostre vostro
vostra vostri vostre loro io tu lui lei egli esso essa essi esse noi voi mi ti si ci vi ne li me te
sé ce che chi cui quale quali qual quanto dove quando come perché
di a ad da in con su per tra fra senza sotto sopra verso contro dopo durante presso tramite
attraverso mediante oltre fino e ed o od oppure ma però né se mentre poiché anche pure non più meno
molto molta molti molte poco troppo tanto così già ancora sempre mai poi qui qua lì là quindi dunque
allora invece solo ogni tutto tutta tutti tutte altro altra altri altre stesso stessa stessi stesse
alcuni alcune qualche qualsiasi nessun nessuno nessuna ciascun ciascuno ciascuna
essere sono sei è siamo siete era erano fu furono sarà saranno sarebbe sia siano fosse stato stata
stati state avere aver ho hai ha abbiamo avete hanno aveva avevano ebbe avrà avrebbe abbia
viene vengono può possono deve devono due tre
"""

_TERMINOLOGY = Terminology(
    links=words(f"{_OF} a ad al allo alla all' ai agli alle da in per con su senza contro"),
    genitives=words(_OF),
    articles=words("il lo la l' i gli le un uno una un'"),
    naming_cues=phrases(
        "chiamato/chiamata/chiamati/chiamate/chiama/chiamano/chiamiamo | detto/detta/detti/dette | "
        "denominato/denominata/denominati/denominate | noto/nota/noti/note come | nome di | "
        "cosiddetto/cosiddetta/cosiddetti/cosiddette | si parla di | si definisce/dice | termine"
    ),
    defining_cues=phrases(
        "è un/uno/una/un'/il/lo/la/l'/definito/definita | sono i/gli/le/definiti/definite | si "
        "intende/intendono/riferisce/riferiscono | consiste in/nel/nella/nell' | significa/designa"
    ),
    false_cues=phrases(
        "è/sono il/lo/la/i/gli/le più/stesso/stessa/stessi/stesse/seguente/seguenti | "
        "qual/quale/quali è/sono"
    ),
    glossing_cues=phrases(
        ", che è/sono/consiste | ,/—/;/( cioè/ossia/ovvero | ( il/lo/la/l'/un/una/o"
    ),
    alias_cues=phrases(",/( o"),
    understanding_cues=phrases("si intende/intendono"),
    describing_verbs=words("descrive rappresenta serve"),
    conditions=words("quando se"),
    relatives=words("che cui quale quali dove quando"),
    remarking=words(
        "buono esempio essenziale importante interessante molto principale problema ragione tema "
        "utile"
    ),
    pointing_back=words(
        "questo questa questi queste ciò esso essa essi esse lui lei ma e o così quindi dunque "
        "inoltre infatti infine invece allora anche poi però tuttavia tale tali qui altrimenti"
    ),
    context_bound=words(
        "anche ciò inoltre io mia mio noi nostra nostro precedente questa queste questi questo qui "
        "quindi seguente seguenti sopra tu vedere vedi voi vostra vostro"
    ),
    pointing=words(
        "aggiuntivo alcuno altro certo corrispondente differente diverso medesimo molto numeroso "
        "parecchio poco precedente presente recente relativo restante rispettivo seguente simile "
        "solo stesso successivo suddetto tale tutto ulteriore vario"
    ),
    labels=words("allegato appendice capitolo fig figura pagina paragrafo sezione tabella"),
    empty_nouns=words(
        "anno articolo aspetto autore bisogno caso circostanza conclusione conto corso cosa "
        "descrizione dettaglio elenco esempio fatto fine gente giorno idea inizio interno "
        "introduzione lato luogo mancanza maniera mese minuto modo momento motivo necessità nota "
        "occasione ora parte persona possibilità posto presenza proposito questione ragione resto "
        "riguardo risultato scopo secolo seguito settimana situazione studio tema tempo testo "
        "totale uomo uso utilizzo versione vista volta"
    ),
    general_nouns=words(
        "ambito approccio attenzione attività aumento base cambiamento capacità caratteristica "
        "categoria causa compito concetto condizione confronto conoscenza conseguenza contesto "
        "differenza difficoltà effetto elemento esperienza fase fattore forma funzione genere "
        "grado gruppo importanza informazione insieme livello membro metodo mezzo mondo nome "
        "numero obiettivo oggetto ordine parola passo periodo principio problema processo punto "
        "quantità ruolo scelta senso serie soluzione termine tipo lavoro valore vantaggio vita"
    ),
    general_modifiers=words(
        "adatto adeguato alto ampio antico appropriato attuale basso bello buono cattivo chiaro "
        "completo corretto determinato difficile disponibile enorme esistente essenziale eventuale "
        "facile forte futuro generale giovane grande grosso importante iniziale intero "
        "interessante maggiore migliore minore moderno necessario notevole nuovo ottimo "
        "particolare piccolo possibile primo principale proprio prossimo secondo semplice speciale "
        "specifico sufficiente terzo tipico ultimo unico utile vecchio vero"
    ),
    plural_nouns=words("affari beni dati diritti ferie finanze fondi lavori risorse spese"),
    feminine_plurals=("e",),
    singular_endings={
        "che": "ca",
        "ghe": "ga",
        "nti": "nte",
        "ali": "ale",
        "ili": "ile",
        "e": "a",
        "i": "o",
    },
)

LANGUAGE = Language(
    "it",
    "Italian",
    other_names=words("italiano italien italienisch italiaans"),
    place=6,
    lemma_dictionary="it",
    frequency_list="large_it",
    has_grammar=True,
    phrase_pattern=head_first_pattern("di", "d'"),
    own_letters="",
    function_words=words(_FUNCTION_WORDS + _CONTRACTIONS),
    elisions=tuple(_ELISIONS.split()),
    contractions=words(_CONTRACTIONS),
    abbreviations=LATIN_ABBREVIATIONS
    | words("arch avv cap dott egr es geom ing on pag pagg par rag sen sez sig sigg"),
    final_abbreviations=LATIN_FINAL_ABBREVIATIONS | words("ecc segg"),
    number_abbreviations=words("art artt max min n nr tab tel"),
    lettered_nouns=words(
        "allegato appendice categoria classe epatite fase figura gruppo parte piano serie tabella "
        "tipo vitamina"
    ),
    coordinators=words("e ed o od"),
    head_first=True,
    modifiers_agree=True,
    agreement=Agreement(
        dict.fromkeys("il lo un uno questo del dello al allo dal nel sul".split(), "m")
        | dict.fromkeys("la una un' questa della alla dalla nella sulla".split(), "f"),
        plural=("i", "e"),
        masculine="o",
        feminine="a",
    ),
    name_links=(*_OF.split(), "per", "sul", "sulla", "sui", "contro"),
    definite_articles=tuple("il lo la l' i gli le".split()),
    contrast_frames=phrases(
        "X o/od/oppure/né/anziché/versus Y | X piuttosto che Y | X invece di/che Y | non "
        "X ma Y | non X , ma Y | X e/ma/, non Y | tra/fra X e/ed Y"
    ),
    negators=words("non senza"),
    negative_prefixes=words("non-"),
    negative_adjective_prefixes=words("in im il ir dis"),
    terminology=_TERMINOLOGY,
    noun_homographs=words("era essere stato stati verso"),
    stressed_words=words("che con da del di ed il in la le lo ma non per se un una"),
    telling_endings=tuple("o-a o-i a-e e-i a-o a-are o-are e-ere o-amente".split()),
    loan_prepositions=words("ex in"),
    loan_complements=words("silico situ utero vitro vivo"),
    asides=tuple("ad esempio, per esempio, in effetti, in realtà, di solito, in grado".split(", ")),
    numbered_nouns=words("categoria classe fase grado gruppo livello stadio tipo"),
    locating_nouns=words(
        "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre "
        "dicembre lunedì martedì mercoledì giovedì venerdì sabato domenica anno figura figure fig. "
        "tabella pagina pagine pag. riga equazione"
    ),
)
