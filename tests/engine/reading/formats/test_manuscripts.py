"""LaTeX, reStructuredText and notebooks. The samples are model-written."""

import json
from itertools import pairwise

import pytest

PAPER = r"""\documentclass[a4paper]{article}
\usepackage{amsmath} % For formulas
\newcommand{\tide}[2][spring]{#1 tide of #2}
\def\port{Hull\xspace}
\title{Tides\thanks{Paid for by the port.}}\author{Ann Lee}
\begin{document}\maketitle
\section[Short]{High water}\label{sec:high}
The \tide{May}\footnote{See \emph{below}.} reached % a comment
\begin{figure}[ht]\includegraphics[width=3cm]{quay}\caption{The quay}\end{figure}
\port by 5\% of $h^{2}$~\cite[p.~3]{ward}, as in
\begin{equation}h = \frac{a}{b}\end{equation}
and no more.

\begin{itemize}\item Run \verb|a_{%}| at \url{http://a.org/~b%20c}. \item[Ebb] Wait.\end{itemize}
\begin{tabular}{l|r} upper & gate \\ lower & sill \end{tabular}
\begin{verbatim}
import tides }
\end{verbatim}
\end{document}
A draft.
"""


@pytest.mark.parametrize("name", ["a.tex", "unnamed"])
def test_a_paper_is_read_as_it_prints(marked, name):
    assert marked(name, PAPER) == [
        *("Tides", "High water"),
        "The spring tide of May reached Hull by 5% of … , as in … and no more.",
        *("Run ⟦a_{%}⟧ at ⟦http://a.org/~b%20c⟧.", "Ebb", "Wait."),
        *("upper", "gate", "lower", "sill"),
        *("Paid for by the port.", "See below.", "The quay"),
    ]


@pytest.mark.parametrize(
    ("source", "seen"),
    [
        (r"caf\'e, na\"{\i}ve, gar\c con, {\o}l, Stra\ss e", "café, naïve, garçon, øl, Straße"),
        (r"``A gate''---a lock, 3--4\ldots", "“A gate”—a lock, 3–4…"),
        ("water%\n  mill and wind\\-mill", "watermill and windmill"),
        (r"\href{http://a.org/%20}{the mill} \textcolor{red}{turns}", "the mill turns"),
        (r"\mine{The mill} \mykey{fig:mill} \vskip 2em turns", "The mill ⟦fig:mill⟧ turns"),
        (r"5 m\textsuperscript{2} \iffalse not \fi here", "5 m² here"),
        (r"Mills \iffalse a \ifx\a\b b \else c \fi $d \iff e$ \else turn\fi", "Mills turn"),
        (r"\newif\ifold Mills \iffalse \ifold a \fi b \ifthenelse{c}{d}{e} \fi turn", "Mills turn"),
        (r"\def\be{\begin{equation}}\def\ee{\end{equation}}So \be mc \ee is.", "So … is."),
        (r'\usepackage[ngerman]{babel} Gr"o"se und \"Ol', "Größe und Öl"),
        ("\\noindent [Mills] turn.\n<<fit>>=\nplot(x)\n@", "[Mills] turn."),
        (r"\def\a{a \a} \a mill", "a mill"),
        ("It costs $5 \n\nThe mill \\emph{turns", "It costs …|The mill turns"),
    ],
)
def test_latex_spells_its_text_in_many_ways(marked, source, seen):
    assert marked("a.tex", source) == seen.split("|")


def test_latex_opens_no_other_file_and_says_so(lines, secret, warnings):
    source = rf"One \input{{{secret}}} \include{{secret}} \input secret.txt two."
    assert lines("a.tex", source) == ["One two."]
    assert "only if you name them" in warnings[0]


def test_latex_past_a_limit_is_refused(refusal):
    doubling = "".join(
        rf"\def\{a}{{\{b}\{b}{' mill' * 99}}}" for a, b in pairwise("ABCDEFGIJKMNQRTUVWXYZ")
    )
    assert "expand past the limit" in refusal("a.tex", doubling + r"\A")
    assert "nested past the limit" in refusal("a.tex", r"\emph{" * 200 + "}" * 200)


MANUAL = """Watering
========

.. toctree::
   :maxdepth: 1

   timers

.. |kit| replace:: garden kit

A plain paragraph
of two lines.

Fit the :term:`soil probe` [1]_ of the |kit| with :func:`~garden.fit`, as
:ref:`the guide <fitting>` and `our site <https://example.org>`_ say::

   garden.fit()

.. note:: Probes rust.

.. py:function:: fit(depth)
   :noindex:

   Push it in *gently*.

.. code-block:: python

   import garden

.. A comment.

=====  =====
upper  bed
=====  =====

.. [1] It is the green one.
"""


@pytest.mark.parametrize("name", ["a.rst", "a.rst.txt"])
def test_restructuredtext_gives_the_prose_of_sphinx_s_markup_too(marked, name):
    assert marked(name, MANUAL) == [
        *("Watering", "A plain paragraph of two lines."),
        "Fit the soil probe of the garden kit with ⟦garden.fit⟧, as the guide and our site say:",
        *("Probes rust.", "⟦fit(depth)⟧", "Push it in gently.", "upper", "bed"),
        "It is the green one.",
    ]


@pytest.mark.parametrize(
    "directive",
    [
        ".. include:: {}",
        ".. INCLUDE :: {}",
        ".. raw:: html\n   :file: {}",
        ".. csv-table::\n   :file: {}",
        ".. |a| raw:: html\n   :file: {}\n\n|a|",
        "- .. include:: {}",
        "..\n   include:: {}",
    ],
)
def test_restructuredtext_opens_no_other_file(lines, secret, directive):
    assert lines("a.rst", f"Mills turn.\n\n{directive.format(secret)}\n") == ["Mills turn."]


def test_restructuredtext_past_a_limit_is_refused(refusal):
    assert "nested" in refusal("a.rst", "- " * 400 + "mill\n")
    assert "a line is past the limit" in refusal("a.rst", "*mill " * 4000)


@pytest.mark.parametrize("name", ["a.ipynb", "unnamed"])
def test_a_notebook_gives_its_markdown_cells(marked, name):
    cells = [
        {"cell_type": "markdown", "source": ["# Tides\n", "They *turn*\n", "twice.\n", "```"]},
        {"cell_type": "code", "source": "import tides", "outputs": [{"text": "It ran."}]},
        {"cell_type": "markdown", "source": "Call `plot` now."},
    ]
    content = json.dumps({"cells": cells, "nbformat": 4})
    assert marked(name, content) == ["Tides", "They turn twice.", "Call ⟦plot⟧ now."]


def test_a_paragraph_inside_a_notebook_s_listing_is_code(marked):
    cells = [{"cell_type": "markdown", "source": "```\n\nimport tides\n\nrun it\n\n```\n\nDone."}]
    assert marked("a.ipynb", json.dumps({"cells": cells})) == [
        "⟦import tides⟧",
        "⟦run it⟧",
        "Done.",
    ]


@pytest.mark.parametrize("content", ["[]", '{"cells": [1]}', '{"cells": [{"cell_type"'])
def test_a_damaged_notebook_is_refused(refusal, content):
    assert " not " in refusal("a.ipynb", content)


@pytest.mark.parametrize("end", [r"\end {equation}", r"\close{a}"])
def test_a_formula_whose_end_is_spelt_otherwise_takes_no_prose(lines, end):
    source = rf"So \begin{{equation}} x {end}" + "\n\nMills \\begin{equation}y\\end{equation} turn."
    assert lines("a.tex", source) == ["So …", "Mills … turn."]


@pytest.mark.parametrize(
    ("source", "seen"),
    [
        (r"old\hspace{1em}mill\medskip{}turns", "old mill turns"),
        (r"\lettrine{T}{he} mill \textless{} weir", "The mill < weir"),
        (r"\item<2-> Mills\footnote<.->[frame]{Old.} \only<1>{turn}", "Mills turn|Old."),
        (r"\cmidrule(lr){1-2} mill", "mill"),
        (r"Mills turn \cites[3]{lee}[see][4]{ward}{cole}.", "Mills turn."),
        (r"Run \lstinline[language=C]!a%b! now", "Run ⟦a%b⟧ now"),
        (r"\subfloat[The quay]{\includegraphics{quay}}", "The quay"),
        (
            r"\begin{longtable}{l}gate\\\endfirsthead gate\\\endhead sill\end{longtable}",
            "gate|sill",
        ),
    ],
)
def test_common_packages_add_no_words_and_lose_none(marked, source, seen):
    assert marked("a.tex", source) == seen.split("|")


@pytest.mark.parametrize(
    ("source", "seen"),
    [
        (".. note:: Mills\n   turn.\n   :Weirs: roar.", "Mills turn. :Weirs: roar."),
        (".. note::\n   Mills\n   turn.\n   :Weirs: roar.", "Mills turn. :Weirs: roar."),
        (".. figure:: a\n   :alt: An\n      old\n      mill\n   :width: 9\n\n   Mills.", "Mills."),
    ],
)
def test_a_directive_s_options_take_no_prose_with_them(lines, source, seen):
    assert lines("a.rst", source) == [seen]
