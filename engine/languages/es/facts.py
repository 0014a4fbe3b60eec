"""The facts of Spanish. Its lists of words are model-written."""

from engine.languages.agreement import Agreement
from engine.languages.chunking import head_first_pattern
from engine.languages.facts import LATIN_ABBREVIATIONS, LATIN_FINAL_ABBREVIATIONS, Language, words
from engine.languages.terminology import Terminology, phrases

_FUNCTION_WORDS = """
el la los las lo un una unos unas al del este esta estos estas esto ese esa esos esas eso aquel
aquella aquellos aquellas mi mis tu tus su sus nuestro nuestra nuestros nuestras
yo tú él ella ello nosotros vosotros ellos ellas usted ustedes me te se nos os le les mí ti sí
que qué quien quién quienes cual cuál cuales cuyo cuya donde dónde cuando cuándo como cómo
a ante bajo con contra de desde durante en entre hacia hasta mediante para por según sin sobre tras
y e o u ni pero sino aunque porque pues si mientras no ya muy más menos también tampoco tan así
aquí allí ahora entonces siempre nunca solo sólo todo toda todos todas cada otro otra otros otras
mismo misma mucho mucha muchos muchas algún alguna algunos algunas nada algo
ser soy eres es somos son era eran fue fueron será serán sería sea sean sido siendo
estar estoy está están estaba estaban haber he has ha hemos han había habían hay hubo haya
puede pueden debe deben uno dos tres
"""

_TERMINOLOGY = Terminology(
    links=words("de del a al en por para con sin sobre contra"),
    genitives=words("de del"),
    articles=words("el la los las un una unos unas"),
    naming_cues=phrases(
        "llamado/llamada/llamados/llamadas/llama/llaman/llamamos | "
        "denominado/denominada/denominados/denominadas/denomina/denominan | "
        "conocido/conocida/conocidos/conocidas/conoce como | nombre de | entiende por | término"
    ),
    defining_cues=phrases(
        "es un/una/el/la/aquel/aquella | son los/las/aquellos/aquellas | se "
        "define/definen/refiere/refieren | consiste en | significa/designa"
    ),
    false_cues=phrases(
        "se define/definen en/para | "
        "es/son el/la/los/las más/mismo/misma/mismos/mismas/siguiente/siguientes | cuál/cuáles "
        "es/son"
    ),
    glossing_cues=phrases(
        ", que es/son/consiste | ,/—/;/( es decir | ,/—/;/( esto es | ( el/la/un/una/o"
    ),
    alias_cues=phrases(",/( o"),
    understanding_cues=phrases("se entiende | entendemos"),
    describing_verbs=words("describe representa sirve"),
    conditions=words("cuando si"),
    relatives=words("que quien cual cuales cuyo cuya donde cuando"),
    remarking=words(
        "buen bueno ejemplo esencial importante interesante muy principal problema razón tema útil"
    ),
    pointing_back=words(
        "este esta estos estas esto ese esa eso él ella ellos ellas pero y así además entonces "
        "asimismo aquí esas esos finalmente luego o su sus también"
    ),
    context_bound=words(
        "anterior aquí esa esas ese eso esos esta estas este esto estos mi nosotros nuestra "
        "nuestro siguiente siguientes también usted véase yo"
    ),
    pointing=words(
        "adicional anterior cierto correspondiente demás dicho diferente distinto diverso "
        "mencionado mismo mucho numeroso otro poco reciente respectivo restante siguiente similar "
        "tal todo varios"
    ),
    labels=words("anexo apartado apéndice capítulo fig figura página párrafo sección tabla"),
    empty_nouns=words(
        "año artículo aspecto autor cabo caso circunstancia conclusión cosa cuenta cuestión "
        "descripción detalle día ejemplo embargo estudio falta fin final gente hecho hombre hora "
        "idea introducción lado lista lugar manera mayoría mes minuto modo momento motivo "
        "necesidad nota ocasión parte persona posibilidad presencia razón respecto resto "
        "resultado semana siglo situación tema texto tiempo total través uso versión vez vista"
    ),
    general_nouns=words(
        "actividad atención aumento base cambio cantidad capacidad característica categoría causa "
        "comparación concepto condición conjunto conocimiento consecuencia contexto diferencia "
        "dificultad efecto elemento esfuerzo etapa experiencia factor forma función grado grupo "
        "importancia información marco medio método miembro mundo nivel nombre número objetivo "
        "objeto orden palabra paso período principio problema proceso punto sentido serie "
        "solución tamaño tarea término tipo trabajo valor ventaja vida"
    ),
    general_modifiers=words(
        "actual adecuado alto amplio antiguo apropiado bajo básico buen bueno claro completo "
        "concreto considerable correcto determinado difícil disponible enorme esencial especial "
        "específico excelente existente fácil fuerte futuro general gran grande habitual "
        "importante inicial interesante joven malo mayor mejor menor moderno necesario nuevo "
        "particular peor pequeño posible primer primero principal propio próximo segundo simple "
        "suficiente tercer tercero típico último único útil verdadero viejo"
    ),
    respellings=(
        (r"\bps", "s"),
        ("subst", "sust"),
        ("transp", "trasp"),
        ("íaco", "iaco"),
        ("ríodo", "riodo"),
    ),
    plural_nouns=words(
        "asuntos bienes datos derechos finanzas fondos honorarios recursos vacaciones"
    ),
    feminine_plurals=("as",),
)

LANGUAGE = Language(
    "es",
    "Spanish",
    other_names=words("espanol espagnol spanisch spaans"),
    place=4,
    lemma_dictionary="es",
    frequency_list="large_es",
    has_grammar=True,
    phrase_pattern=head_first_pattern("de"),
    own_letters="ñ",
    function_words=words(_FUNCTION_WORDS),
    abbreviations=LATIN_ABBREVIATIONS
    | words(
        "aprox av avda cap dña dra ed ee ej gral ing lic núm pág págs sr sra sres srta sta sto"
    ),
    final_abbreviations=LATIN_FINAL_ABBREVIATIONS | words("cía hab jr ud uds uu vd vds"),
    number_abbreviations=words("art máx mín no op tel"),
    lettered_nouns=words(
        "anexo apéndice categoría clase fase figura grupo hepatitis parte plan serie tabla tipo "
        "vitamina"
    ),
    dropped_accents={"a": "á", "e": "é", "i": "í", "o": "ó", "u": "ú"},
    coordinators=words("y e o u"),
    head_first=True,
    modifiers_agree=True,
    agreement=Agreement(
        dict.fromkeys("el un este ese del al".split(), "m")
        | dict.fromkeys("la una esta esa".split(), "f"),
        plural=("s",),
        masculine="os?",
        feminine="as?",
        misleading="h?[aá].*a",
    ),
    name_links=tuple("de del para sobre contra".split()),
    definite_articles=tuple("el la los las".split()),
    contrast_frames=phrases(
        "X o/u/ni/versus Y | X en vez/lugar de/del Y | no X sino Y | no X , sino Y | X "
        "y/pero/, no Y | entre X y/e Y"
    ),
    negators=words("no sin"),
    negative_prefixes=words("no-"),
    negative_adjective_prefixes=words("in im i ir des"),
    terminology=_TERMINOLOGY,
    noun_homographs=words("bajo era este haber ser sobre"),
    verb_homographs=words("como entre para una"),
    stressed_words=words("de del el en es la las los no sin un una"),
    telling_endings=tuple("-s -es o-a -r o-ar o-amente".split()),
    loan_prepositions=words("ex in"),
    loan_complements=words("silico situ utero vitro vivo"),
    asides=tuple("por ejemplo, sin embargo, a través, a pesar".split(", ")),
    numbered_nouns=words("categoría clase estadio fase grado grupo nivel tipo"),
    locating_nouns=words(
        "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre "
        "lunes martes miércoles jueves viernes sábado domingo año figura figuras fig. tabla "
        "cuadro página páginas pág. línea ecuación"
    ),
)
