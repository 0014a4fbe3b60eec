"""The facts of French. Its lists of words are model-written."""

from engine.languages.agreement import Agreement
from engine.languages.chunking import head_first_pattern
from engine.languages.facts import LATIN_ABBREVIATIONS, LATIN_FINAL_ABBREVIATIONS, Language, words
from engine.languages.terminology import Terminology, phrases

_FUNCTION_WORDS = """
le la les un une des du de au aux ce cet cette ces ceci cela ça celui celle ceux celles
mon ma mes ton ta tes son sa ses notre nos votre vos leur leurs
je tu il elle on nous vous ils elles me te se moi toi soi lui eux y en
qui que quoi dont où quel quelle quels quelles lequel laquelle lesquels lesquelles
à après avant avec chez contre dans depuis dès entre envers jusque malgré par parmi pendant pour
sans selon sous sur vers et ou mais donc or ni car si comme quand lorsque puisque parce
ne pas plus moins très trop aussi encore déjà toujours jamais ici là alors ainsi puis bien non
tout toute tous toutes chaque autre autres même mêmes quelque quelques plusieurs aucun aucune
être suis es est sommes êtes sont étais était étions étiez étaient fut furent sera seront serait
seraient soit soient étant été avoir ai as a avons avez ont avais avait avions aviez avaient eut
aura auront aurait auraient ait ayant eu peut peuvent doit doivent deux trois
"""

_TERMINOLOGY = Terminology(
    links=words("de d' du des à au aux en par pour sur contre sans"),
    genitives=words("de d' du des"),
    articles=words("le la les l' un une des"),
    naming_cues=phrases(
        "appelé/appelée/appelés/appelées/appelle/appelons | dit/dite/dits/dites | entend par | "
        "nommé/nommée/nommés/nommées/nomme/dénommé/dénommée | nom/terme de/d' | on parle de/d' | "
        "parle alors de/d' | qualifié/qualifiée de/d'"
    ),
    defining_cues=phrases(
        "est un/une/le/la/l'/défini/définie | sont des/les/définis/définies | "
        "désigne/désignent/signifie | se définit | consiste à/en | s' entend"
    ),
    false_cues=phrases(
        "est/sont défini/définie/définis/définies dans/sur/pour | "
        "est/sont le/la/les plus/même/mêmes/suivant/suivante/suivants/suivantes | "
        "quel/quelle/quels/quelles est/sont"
    ),
    glossing_cues=phrases(
        ", qui est/sont/consiste/désigne | ,/—/;/( c'est-à-dire/soit | , autrement dit | ( "
        "le/la/l'/un/une/ou"
    ),
    alias_cues=phrases(",/( ou"),
    understanding_cues=phrases("on entend | , on entend"),
    describing_verbs=words("décrit représente sert"),
    conditions=words("lorsque lorsqu' quand si"),
    relatives=words("qui que qu' dont où lequel laquelle lesquels lesquelles"),
    remarking=words(
        "bon essentiel exemple important intéressant majeur même principal problème raison sujet "
        "très utile"
    ),
    pointing_back=words(
        "ce cet cette ces cela ceci il ils elle elles mais et donc ainsi cependant toutefois "
        "alors aussi celle celle-ci celles-ci celui celui-ci ceux-ci effectivement enfin ensuite "
        "leur leurs néanmoins ou pourtant puis sa ses sinon son"
    ),
    context_bound=words(
        "alors aussi ce ceci cela ces cet cette ci-dessous ci-dessus donc également ici j' je ma "
        "mes mon nos notre nous suivant suivante suivantes suivants tu vos votre vous"
    ),
    pointing=words(
        "autre certain ci-dessous ci-dessus correspondant différent divers ledit même nombreux "
        "plusieurs précédent précité présent quelque récent respectif seul similaire suivant "
        "supplémentaire susmentionné tel tout"
    ),
    labels=words("annexe chapitre fig figure page paragraphe section tableau"),
    empty_nouns=words(
        "an année article aspect auteur avis besoin but cas chose circonstance conclusion côté "
        "cours début description détail discussion égard ensemble étude exemple façon fait fin "
        "fois gens heure homme idée introduction jour lieu liste manière manque minute mois "
        "moment note occasion part partie personne place plupart possibilité présence question "
        "raison rapport reste résultat semaine siècle situation sorte suite sujet temps texte "
        "titre total utilisation version vue"
    ),
    general_nouns=words(
        "activité amélioration approche attention augmentation avantage base cadre capacité "
        "caractéristique catégorie cause changement choix comparaison concept condition "
        "connaissance conséquence contexte degré différence difficulté diminution domaine effet "
        "effort élément étape exercice expérience facteur fonction forme genre groupe importance "
        "information matière membre méthode mise monde mot moyen nécessité niveau nom nombre "
        "objectif objet ordre période point principe problème processus rôle sens série solution "
        "source taille tâche terme travail type valeur vie"
    ),
    general_modifiers=words(
        "actuel adéquat ancien approprié beau bon clair complet concerné considérable correct "
        "dernier deuxième difficile disponible donné effectif efficace élevé entier essentiel "
        "éventuel excellent existant facile faible fort futur général grand gros habituel "
        "important indispensable initial intéressant jeune large léger majeur mauvais meilleur "
        "moderne moindre nécessaire nouveau parfait particulier pertinent petit possible "
        "potentiel précis premier principal prochain propre second simple spécial spécifique "
        "suffisant troisième typique unique utile véritable vieux vrai"
    ),
    respellings=(("î", "i"), ("û", "u"), ("œ", "oe"), (r"\bé", "e"), (r"clef\b", "clé")),
    plural_nouns=words(
        "affaires archives données droits finances fonds frais honoraires mœurs ressources "
        "travaux vacances"
    ),
    feminine_plurals=("es",),
)

LANGUAGE = Language(
    "fr",
    "French",
    other_names=words("francais franzosisch frances frans"),
    place=2,
    lemma_dictionary="fr",
    frequency_list="large_fr",
    has_grammar=True,
    phrase_pattern=head_first_pattern("de", "d'", "à"),
    own_letters="",
    function_words=words(_FUNCTION_WORDS),
    elisions=tuple("c' ç' d' j' l' m' n' s' t' qu' jusqu' lorsqu' puisqu' quoiqu'".split()),
    hyphenated_clitics=tuple(
        "-t-il -t-elle -t-on -t-ils -t-elles -je -tu -il -elle -on -nous -vous -ils -elles -ce "
        "-moi -toi -lui -leur -le -la -les -y -en -ci -là".split()
    ),
    fixed_words=words(
        "c'est-à-dire rendez-vous garde-à-vous chez-moi chez-toi chez-nous chez-vous celui-ci "
        "celle-ci ceux-ci celles-ci celui-là celle-là ceux-là celles-là par-ci par-là m'as-tu-vu "
        "qu'en-dira-t-on"
    ),
    abbreviations=LATIN_ABBREVIATIONS
    | words("apr av bd chap coll dir env éd ex m mgr mlle mm mme réf resp ste trad"),
    final_abbreviations=LATIN_FINAL_ABBREVIATIONS
    | words("cie hab j.-c. janv févr avr juil oct nov déc"),
    number_abbreviations=words("art max min no op sept tab tél"),
    lettered_nouns=words(
        "annexe catégorie classe figure groupe hépatite partie phase plan série tableau type "
        "vitamine"
    ),
    dropped_accents={"a": "â", "e": "éê", "i": "î"},
    coordinators=words("et ou"),
    head_first=True,
    modifiers_agree=True,
    agreement=Agreement(
        dict.fromkeys("le un ce cet du au".split(), "m")
        | dict.fromkeys("la une cette sa".split(), "f"),
        plural=("s", "x"),
        masculine=".",
        feminine="es?",
    ),
    name_links=tuple("de d' du des pour sur contre".split()),
    definite_articles=tuple("le la les l'".split()),
    contrast_frames=phrases(
        "X ou/ni/versus Y | X plutôt que/qu' Y | X au lieu de/d'/du/des Y | X et/mais/, "
        "non Y | X et/mais/, pas Y | non/pas X mais Y | non/pas X , mais Y | entre X et Y"
    ),
    negators=words("non pas sans"),
    negative_prefixes=words("non-"),
    negative_adjective_prefixes=words("in im il ir mal dés"),
    terminology=_TERMINOLOGY,
    noun_homographs=words(
        "as avions avoir bien car est été être or pas pendant sommes son ton vers"
    ),
    verb_homographs=words("entre"),
    stressed_words=words("de des du en est et la le les ne non ou pas un une"),
    telling_endings=tuple("-s -e e-er er-e e-ement e-é".split()),
    loan_prepositions=words("ex in"),
    loan_complements=words("silico situ utero vitro vivo"),
    asides=tuple("en effet, en fait, en revanche, par exemple, par rapport".split(", ")),
    numbered_nouns=words("catégorie classe grade groupe niveau phase stade type"),
    locating_nouns=words(
        "janvier février mars avril mai juin juillet août septembre octobre novembre décembre "
        "lundi mardi mercredi jeudi vendredi samedi dimanche an année figure figures fig. tableau "
        "tableaux page pages pp. ligne équation"
    ),
)
