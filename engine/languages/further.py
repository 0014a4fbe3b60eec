"""The other languages that wordfreq covers. Most have lemmas, from simplemma, but no grammar."""

from typing import Any

from engine.languages.chunking import HEAD_LAST_PATTERN, head_first_pattern
from engine.languages.facts import LATIN_ABBREVIATIONS, LATIN_FINAL_ABBREVIATIONS, Language, words

# The commonest words stand in for function words, but not these. The choice is model-made.
_COMMON_CONTENT_WORDS = {
    "ar": "العالم العام الله الناس اليوم عام عبد عدد محمد يوم",
    "bg": "българия време година години ден софия хора",
    "ca": "any anys dia estat gent gran lloc part persones",
    "cs": "let roku",
    "da": "dag god",
    "el": "ελλάδα ζωή παιδιά χρόνια",
    "fa": "استفاده ایران بازی تهران دست دوست راه روز سال فکر فیلم مرد مردم نام نظر کار کشور",
    "fi": "aika hyvä suomen suomessa vuoden vuonna",
    "fil": "araw babae bagay bahay bansa buhay panahon tao taon taong",
    "he": "אדם בבית בית דבר טוב יום ישראל",
    "hi": "काम दिन देश नाम बात भारत लोग समय सरकार",
    "hu": "budapest ember magyar nagy",
    "id": "anak bahasa besar cara dunia hari hidup indonesia orang tahun tempat waktu",
    "is": "dag tíma ára árið íslands",
    "lt": "europos lietuvoje lietuvos metais metų vilniaus žmonės",
    "lv": "gada gadu gadā latvijas latvijā rīgas valsts",
    "mk": "време година години дел ден луѓе македонија работа работи страна",
    "ms": "anak besar dunia hari hati hidup kawan lelaki malam malaysia masa orang sekolah tahun",
    "nb": "norge år",
    "pl": "lat ludzi ludzie roku",
    "ro": "ani mare românia timp",
    "ru": "время года году лет россии человек",
    "sh": "broj dana godina godine ljudi",
    "sk": "deň rokov roku ľudí",
    "sl": "dan del dela delo let leta slovenije čas času",
    "sv": "sverige år",
    "tr": "büyük dünya gün güzel insanlar istanbul türk türkiye yeni yer yıl zaman önemli",
    "uk": "життя людей року років україни україні час",
}


def _language(code: str, name: str, size: str, abbreviations: str = "", **facts: Any) -> Language:
    """`size` is that of the fullest list that wordfreq has."""
    return Language(
        code,
        name,
        lemma_dictionary=facts.pop("lemma_dictionary", code),
        frequency_list=f"{size}_{code}",
        abbreviations=LATIN_ABBREVIATIONS | words(abbreviations),
        final_abbreviations=LATIN_FINAL_ABBREVIATIONS,
        phrase_pattern=head_first_pattern() if facts.get("head_first") else HEAD_LAST_PATTERN,
        modifiers_agree=True,
        common_content_words=words(_COMMON_CONTENT_WORDS.get(code, "")),
        **facts,
    )


_PERSIAN = {"ك": "ک", "ي": "ی", "ى": "ی"}
_HEBREW = {"״": '"', "׳": "'"}
_CATALAN_CLITICS = (
    "-me -te -se -nos -vos -us -lo -la -los -les -li -hi -ho -ne 'm 't 's 'l 'ls 'n 'ns"
)

FURTHER_LANGUAGES = (
    _language("ar", "Arabic", "large", folded_as="ar"),
    _language("bg", "Bulgarian", "small", "гр напр проф стр ул"),
    _language("bn", "Bengali", "large", lemma_dictionary=None),
    _language(
        "ca",
        "Catalan",
        "large",
        "dra núm pàg sr sra",
        elisions=("d'", "l'", "m'", "n'", "s'", "t'"),
        hyphenated_clitics=tuple(_CATALAN_CLITICS.split()),
        head_first=True,
    ),
    _language("cs", "Czech", "large", "např resp str sv tj tzv", dotted_ordinals=True),
    _language("da", "Danish", "small", "dvs evt hr jf kl nr", dotted_ordinals=True),
    _language("el", "Greek", "small", "βλ δηλ σελ", capitals_lack_accents=True),
    _language("fa", "Persian", "small", folded_as="fa", same_letters=str.maketrans(_PERSIAN)),
    _language("fi", "Finnish", "large", "esim ks mm ns", dotted_ordinals=True),
    _language("fil", "Filipino", "small", lemma_dictionary="tl"),
    _language("he", "Hebrew", "large", folded_as="he", same_letters=str.maketrans(_HEBREW)),
    _language("hi", "Hindi", "small"),
    _language("hu", "Hungarian", "small", "ill kb pl ún", dotted_ordinals=True),
    _language("id", "Indonesian", "small"),
    _language("is", "Icelandic", "small", "bls kl nr sbr", dotted_ordinals=True),
    _language("ko", "Korean", "small", lemma_dictionary=None),
    _language("lt", "Lithuanian", "small", "nr pvz"),
    _language("lv", "Latvian", "small", "nr piem", dotted_ordinals=True),
    _language("mk", "Macedonian", "large"),
    _language("ms", "Malay", "small"),
    _language(
        "nb", "Norwegian", "large", "dvs evt jf kl nr", dotted_ordinals=True, other_codes=("no",)
    ),
    _language("pl", "Polish", "large", "np nr św tj tzn tzw ul", dotted_ordinals=True),
    _language("ro", "Romanian", "small", "dl dna nr str", head_first=True, folded_as="ro"),
    _language("ru", "Russian", "large", "им напр проф рис см стр ул"),
    _language(
        "sh",
        "Serbo-Croatian",
        "small",
        "npr tj tzv",
        lemma_dictionary="hbs",
        folded_as="sr",
        dotted_ordinals=True,
        other_codes=("bs", "hr", "sr"),
    ),
    _language("sk", "Slovak", "small", "napr resp str sv tzv", dotted_ordinals=True),
    _language("sl", "Slovenian", "small", "npr oz str tj", dotted_ordinals=True),
    _language("sv", "Swedish", "large", "dvs jfr kl nr resp"),
    _language("ta", "Tamil", "small", lemma_dictionary=None),
    _language("tr", "Turkish", "small", "bkz doç örn", dotted_ordinals=True, folded_as="tr"),
    _language("uk", "Ukrainian", "large", "вул див ім напр проф"),
    _language("ur", "Urdu", "small", lemma_dictionary=None, folded_as="ur"),
    _language("vi", "Vietnamese", "small", lemma_dictionary=None),
)
