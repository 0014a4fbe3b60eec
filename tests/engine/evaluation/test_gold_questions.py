import pytest

from engine.errors import CorpusError
from engine.evaluation.synonyms import read_questions

QUESTIONS = [
    ("tyre", "wheel", ("lung", "noun", "wheel")),
    ("pub", "wine bar", ("brake", "cough", "wine bar")),
]
BLOCKS = "1.\ttyre\na.\tlung\nb.\twheel\nc.\tnoun\n\n2.\tpub\na.\tbrake\nb.\tcough\nc.\twine bar\n"


def read(path):
    return [(each.word, each.answer, each.choices) for each in read_questions(path).items]


@pytest.mark.parametrize(
    "text",
    [
        "tyre\twheel\tnoun\tlung\npub\twine bar\tbrake\tcough\n",
        "# the answer is first\ntyre | wheel | noun | lung\n\npub | wine bar | brake | cough\n",
        "Quiz\ntyre-n wheel-n noun-n lung-n\npub-n wine_bar-n brake-n cough-v\n",
        "id,word,answer,distractor 1,distractor 2,notes\n"
        "1,tyre,wheel,noun,lung,easy\n2,pub,wine bar,brake,cough,\n",
        "question;A;B;C;correct\ntyre;lung;wheel;noun;B\npub;brake;cough;wine bar;C\n",
        "question,answer,0,1,2\ntyre,wheel,lung,wheel,noun\npub,wine bar,brake,cough,wine bar\n",
        "tyre,lung,wheel,noun,wheel\npub,brake,cough,wine bar,wine bar\n",
        "tyre,lung,wheel,noun,b\npub,brake,cough,wine bar,c\n",
        "1,tyre,lung,wheel,noun,2\n2,pub,brake,cough,wine bar,3\n",
        "tyre,wheel,lung,noun,0\npub,brake,cough,wine bar,2\n",
        "Quiz\n1) tyre\n a) lung\n b) wheel\n c) noun\nAnswer: B\n"
        "2) pub\n a) brake\n b) cough\n*c) wine bar\n",
        "1. tyre: (a) lung, (b) wheel*, (c) noun\n2. pub\n(a) brake (b) cough (c) wine bar\n"
        "Answer: wine bar\n",
    ],
)
def test_layouts(file_of, text):
    assert read(file_of(text)) == QUESTIONS


@pytest.mark.parametrize("key", ["1\t(a,a,-)\t7\tb\n\n2\t(a,a,-)\t9\tc\n", "2. C\n1. B\n"])
def test_answers_in_a_file_beside_the_questions(file_of, key):
    file_of(key, "quiz.ans")
    assert read(file_of(BLOCKS, "quiz.qst")) == QUESTIONS


def test_words_that_name_columns_are_still_a_question(file_of):
    assert read(file_of("answer\tsolution\tlung\ttyre\n"))[0][:2] == ("answer", "solution")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (BLOCKS, r"line 1: the question has no answer.*gold\.ans"),
        ("1. tyre\na. lung\nb. wheel\nAnswer: d\n", "line 1: the answer “d” is none"),
        ("1. tyre\na. lung\nb. wheel\nnoun\n", "line 4: it is neither"),
        ("1. tyre\na. lung\nb. wheel\na. noun\n", "line 4: this choice has no"),
        ("tyre,wheel,lung\npub,bar\nsun,star,cup\n", "line 2: a row needs"),
        ("tyre wheel lung\npub wine bar cup\nsun star cup\n", "line 2: it has 4 cells"),
        ("tyre,lung,wheel,noun,1\npub,bar,cough,cup,2\n", "from 0 or from 1"),
        ("tyre,lung,wheel,b\npub,bar,cup,e\n", "line 2: the answer “e” is none"),
        ("answer,option1,option2\nwheel,lung,noun\n", "no column holds the words"),
    ],
)
def test_a_bad_question_names_its_line(file_of, text, message):
    with pytest.raises(CorpusError, match=message):
        read_questions(file_of(text))
