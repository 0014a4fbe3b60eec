"""What LaTeX's commands and environments do with their arguments, and the characters they give."""

import re
from functools import cache, lru_cache

from pylatexenc.latex2text import LatexNodes2Text, get_default_latex_context_db

from engine.reading.documents import OMISSION

BREAK = "\0"
"""Ends a paragraph."""


def _each(names_by_value: dict[str, str]) -> dict[str, str]:
    return {name: value for value, names in names_by_value.items() for name in names.split()}


# A letter for each argument: dropped, a space, kept, a paragraph, a note, code, raised or a term.
ARGUMENTS = _each(
    {
        "d": "label index glossary input include includeonly subfile includegraphics includepdf "
        "usepackage RequirePackage documentclass bibliography bibliographystyle addbibresource "
        "nocite pagestyle thispagestyle pagenumbering color pagecolor rowcolor "
        "cellcolor author date address email affiliation institute hypersetup lstset tikzset "
        "geometry captionsetup graphicspath lstinputlisting verbatiminput selectlanguage cline "
        "cmidrule stepcounter refstepcounter newcounter newlength phantom hphantom vphantom "
        "markright hyphenation todo bibitem linespread urlstyle usetikzlibrary theoremstyle",
        "dd": "setlength addtolength setcounter addtocounter rule markboth fontsize newtheorem "
        "import subimport inputminted addtocontents DeclareMathOperator PassOptionsToPackage",
        "ddd": "addcontentsline definecolor newenvironment renewenvironment NewDocumentCommand",
        "s": "hspace vspace",
        "k": "emph textit textsc textsl textsf textrm textup textmd textnormal underline "
        "mbox fbox makebox framebox text hyperref textsubscript gls Gls glspl Glspl",
        "dk": "textcolor colorbox foreignlanguage hyperlink hypertarget parbox raisebox scalebox "
        "rotatebox",
        "ddk": "multicolumn multirow resizebox fcolorbox",
        "kk": "lettrine",
        "kd": "texorpdfstring",
        "p": "title subtitle part chapter section subsection subsubsection paragraph subparagraph "
        "caption subcaption frametitle framesubtitle",
        "dp": "captionof",
        "n": "footnote footnotetext endnote marginpar sidenote thanks",
        "c": "texttt code file path command option",
        "r": "textsuperscript",
        "t": "textbf",
    }
)
# Citations are left out. The others print a number or a formula, which is part of the sentence.
CITATION = re.compile(r"(?:[Pp]aren|[Aa]uto|foot|super|smart)?cite(?:p|alp|s|num|year(?:par)?)?")
NUMBER = re.compile(r"\w*[cC]ite\w*|(?:eq|page|auto|name|[cCvV])?ref|ensuremath|num|si|ce")
ACCENTS = frozenset("'`^\"~=.") | frozenset("c v u H k r d b".split())

FORMULAS = frozenset(
    "equation align alignat flalign gather multline eqnarray displaymath math dmath "
    "IEEEeqnarray".split()
)
LISTINGS = frozenset(
    "verbatim Verbatim lstlisting minted alltt comment filecontents Shaded tikzpicture picture "
    "pspicture algorithmic thebibliography prooftree tikzcd".split()
)
FLOATS = frozenset("figure table wrapfigure wraptable sidewaystable algorithm marginfigure".split())
# How many arguments of an environment only lay it out.
LAYOUTS = {
    **dict.fromkeys("tabular longtable array minipage subfigure multicols column".split(), 1),
    **dict.fromkeys("otherlanguage spacing adjustbox".split(), 1),
    **dict.fromkeys("tabularx tabulary wrapfigure wraptable list adjustwidth".split(), 2),
}

_CHARACTERS = {
    **{name: name for name in "LaTeX TeX BibTeX XeTeX XeLaTeX LuaTeX & % $ # _ { }".split()},
    **dict.fromkeys(("par", "item", "tabularnewline"), BREAK),
    **dict.fromkeys(("\n", "\t", " ", "newline", "linebreak", "and", "hfill", "space"), " "),
    **dict.fromkeys("smallskip medskip bigskip vfill newpage clearpage pagebreak".split(), " "),
    **dict.fromkeys("enspace enskip thinspace hfil dotfill".split(), " "),
    **dict.fromkeys(("-", "/", "@", "!", "maketitle", "xspace", "protect", "relax"), ""),
    "LaTeXe": "LaTeX",
    "today": OMISSION,
    "S": "§",
    "P": "¶",
    "euro": "€",
    "slash": "/",
    "textless": "<",
    "textgreater": ">",
    "og": "« ",
    "fg": " »",
    "glqq": "„",
    "grqq": "“",
}
_context = cache(get_default_latex_context_db)


@lru_cache(4096)
def character(name: str) -> str | None:
    """What a command without arguments prints. None if it is not known."""
    if name in _CHARACTERS:
        return _CHARACTERS[name]
    known = _context().get_macro_spec(name)
    text = known and known.simplify_repl
    return text if isinstance(text, str) and "%" not in text else None


@lru_cache(4096)
def accented(accent: str, letter: str) -> str:
    if not letter.isalpha():
        return letter or accent
    converter = LatexNodes2Text(latex_context=_context())
    return str(converter.latex_to_text(f"\\{accent}{{{letter.replace('ı', 'i')}}}"))
