"""The facts of Portuguese, of Brazil and of Portugal. Its lists of words are model-written."""

from engine.languages.agreement import Agreement
from engine.languages.chunking import head_first_pattern
from engine.languages.facts import LATIN_ABBREVIATIONS, LATIN_FINAL_ABBREVIATIONS, Language, words
from engine.languages.terminology import Terminology, phrases

_OF = "de do da dos das"
_CONTRACTIONS = """
do da dos das no na nos nas ao à aos às pelo pela pelos pelas num numa nuns numas dum duma
deste desta destes destas disto desse dessa desses dessas disso daquele daquela daqueles daquelas
neste nesta nestes nestas nisto nesse nessa nesses nessas nisso naquele naquela naqueles naquelas
dele dela deles delas nele nela neles nelas
"""
_CLITICS = "-me -te -se -nos -vos -lhe -lhes -o -a -os -as -lo -la -los -las -no -na -nas"
_FUNCTION_WORDS = """
o a os as um uma uns umas este esta estes estas isto esse essa esses essas isso aquele aquela
aqueles aquelas aquilo meu minha meus minhas teu tua teus tuas seu sua seus suas nosso nossa nossos
nossas eu tu ele ela nós vós eles elas você vocês me te se vos lhe lhes lo la los las mim ti si
que quê quem qual quais cujo cuja onde quando como quanto porque
ante após até com contra de desde durante em entre para perante por sem sob sobre
e ou nem mas porém pois embora enquanto não já muito muita muitos muitas mais menos também tão assim
aqui ali aí lá agora então ainda sempre nunca só apenas depois antes todo toda todos todas tudo cada
outro outra outros outras mesmo mesma mesmos mesmas algum alguma alguns algumas qualquer nenhum
nenhuma nada algo ser sou és é somos são era eram foi foram será serão seria seja sejam fosse for
sido sendo estar estou está estão estava estavam ter tenho tem temos têm tinha tinham há havia
pode podem deve devem dois duas três
"""

_TERMINOLOGY = Terminology(
    links=words(f"{_OF} a ao à aos às em por para com sem sobre contra"),
    genitives=words(_OF),
    articles=words("o a os as um uma uns umas"),
    naming_cues=phrases(
        "chamado/chamada/chamados/chamadas/chama/chamam/chamamos | "
        "chamado/chamada/chamados/chamadas/chamamos de | chama/denomina/designa se | "
        "denominado/denominada/denominados/denominadas | designado/designada por | "
        "conhecido/conhecida/conhecidos/conhecidas como/por | nome de | entende se por | termo"
    ),
    defining_cues=phrases(
        "é um/uma/o/a/aquele/aquela/definido/definida | são os/as/aqueles/aquelas | "
        "refere/referem/define se | se refere/referem/define | consiste em/no/na/num/numa | "
        "significa/designa"
    ),
    false_cues=phrases(
        "é/são o/a/os/as mais/mesmo/mesma/mesmos/mesmas/seguinte/seguintes | qual/quais é/são"
    ),
    glossing_cues=phrases(
        ", que é/são/consiste | ,/—/;/( ou seja | ,/—/;/( isto é | ( o/a/um/uma/ou"
    ),
    alias_cues=phrases(",/( ou"),
    understanding_cues=phrases("entende se | se entende"),
    describing_verbs=words("descreve representa serve"),
    conditions=words("quando se"),
    relatives=words("que quem qual quais cujo cuja onde quando"),
    remarking=words(
        "bom essencial exemplo importante interessante muito principal problema razão tema útil"
    ),
    pointing_back=words(
        "este esta estes estas isto esse essa esses essas isso ele ela eles elas mas e ou assim "
        "além então porém contudo portanto aqui finalmente depois seu sua também"
    ),
    context_bound=words(
        "abaixo acima anterior aqui essa essas esse esses esta estas este estes eu isso isto meu "
        "minha nós nossa nosso seguinte seguintes também veja você"
    ),
    pointing=words(
        "adicional anterior certo correspondente demais diferente distinto diverso mencionado "
        "mesmo muito numeroso outro pouco presente recente referido respectivo respetivo restante "
        "seguinte semelhante similar tal todo vário vários"
    ),
    labels=words("anexo apêndice capítulo fig figura página parágrafo secção seção tabela"),
    empty_nouns=words(
        "ano artigo aspecto aspeto autor caso circunstância coisa conclusão conta descrição "
        "detalhe dia entanto estudo exemplo facto falta fato fim final gente homem hora ideia "
        "início introdução lado lista lugar maioria maneira mês minuto modo momento motivo "
        "necessidade nota ocasião parte pessoa possibilidade presença questão razão respeito resto "
        "resultado século semana situação tema tempo texto total uso utilização versão vez vista"
    ),
    general_nouns=words(
        "actividade atenção atividade aumento base capacidade característica categoria causa "
        "comparação conceito condição conhecimento conjunto consequência contexto diferença "
        "dificuldade efeito elemento escolha esforço etapa experiência factor fator forma função "
        "grau grupo importância informação meio membro método mudança mundo nível nome número "
        "objectivo objecto objetivo objeto ordem palavra passo período ponto princípio problema "
        "processo quantidade sentido série solução tamanho tarefa termo tipo trabalho valor "
        "vantagem vida"
    ),
    general_modifiers=words(
        "actual adequado alto amplo antigo apropriado atual baixo básico bom claro completo "
        "concreto considerável correcto correto determinado difícil disponível enorme especial "
        "específico essencial excelente existente fácil forte futuro geral grande habitual "
        "importante inicial interessante jovem maior mau melhor menor moderno necessário novo "
        "particular pequeno pior possível primeiro principal próprio próximo segundo simples "
        "suficiente terceiro típico último único útil velho verdadeiro"
    ),
    # The two standards, before and after the agreement of 1990.
    respellings=(
        ("(?<=[aeé])[cp]ç", "ç"),
        ("(?<=[aeé])ct(?=[aiou]r|iv|o|ua|ri|ró|rô)", "t"),
        ("ô(?=[mn])", "ó"),
        ("ê(?=[mn][aeiou])", "é"),
        ("ü", "u"),
    ),
    plural_nouns=words("bens dados direitos férias finanças fundos honorários recursos"),
    feminine_plurals=("as",),
)

LANGUAGE = Language(
    "pt",
    "Portuguese",
    other_names=words("portugues portugais portugiesisch portugees portoghese"),
    place=7,
    lemma_dictionary="pt",
    frequency_list="large_pt",
    has_grammar=True,
    phrase_pattern=head_first_pattern("de"),
    own_letters="",
    function_words=words(_FUNCTION_WORDS + _CONTRACTIONS),
    hyphenated_clitics=tuple(_CLITICS.split()),
    contractions=words(_CONTRACTIONS),
    abbreviations=LATIN_ABBREVIATIONS
    | words("aprox av cap dra ed eng ex exa exmo gen pág págs profa séc sr sra srs srta sta sto"),
    final_abbreviations=LATIN_FINAL_ABBREVIATIONS | words("cia hab jr lda ltda"),
    number_abbreviations=words("art máx mín n núm tab tel"),
    lettered_nouns=words(
        "anexo apêndice categoria classe fase figura grupo hepatite parte plano série tabela tipo "
        "vitamina"
    ),
    dropped_accents={"a": "áâ", "e": "éê", "i": "í", "o": "óô", "u": "ú"},
    coordinators=words("e ou"),
    head_first=True,
    modifiers_agree=True,
    agreement=Agreement(
        dict.fromkeys("o um este esse do no ao pelo num".split(), "m")
        | dict.fromkeys("uma esta essa da na à pela numa".split(), "f"),
        plural=("s",),
        masculine="os?",
        feminine="as?",
    ),
    name_links=(*_OF.split(), "para", "sobre", "contra"),
    definite_articles=tuple("o a os as".split()),
    contrast_frames=phrases(
        "X ou/nem/versus Y | X em vez/lugar de/do/da Y | não X mas Y | não X , mas Y | X "
        "e/mas/, não Y | entre X e Y"
    ),
    negators=words("não sem"),
    negative_prefixes=words("não-"),
    negative_adjective_prefixes=words("in im i ir des"),
    terminology=_TERMINOLOGY,
    noun_homographs=words("era nós pelo pelos ser"),
    verb_homographs=words("como entre"),
    stressed_words=words("ao as com da de do em na não no os ou sem um uma"),
    telling_endings=tuple("-s -es o-a -r o-ar o-amente".split()),
    loan_prepositions=words("ex in"),
    loan_complements=words("silico situ utero vitro vivo"),
    asides=tuple("por exemplo, no entanto, de facto, de fato, por vezes, às vezes".split(", ")),
    numbered_nouns=words("categoria classe estágio fase grau grupo nível tipo"),
    locating_nouns=words(
        "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro "
        "sábado domingo ano dia figura figuras fig. tabela quadro página páginas pág. linha equação"
    ),
)
