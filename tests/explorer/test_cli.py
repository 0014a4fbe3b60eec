import csv
import errno
import io
import os
import subprocess
import sys
import unicodedata

import pytest

PROSE = (
    "BMW’s café has a fine “long-run” office plan. The naïve driver left the café office. "
    "A fine driver makes a fine office plan, and the café owner agrees with that driver’s plan.\n"
)
QUESTIONS = ["-c", "stats", "-c", "sim café driver", "-c", "neighbours office", "-c", "ambiguous"]


@pytest.fixture
def walkthrough(sample):
    return sample / "walkthrough.txt", "--preprocessed", "--method", "paper", "--delta", "0.7"


@pytest.mark.parametrize("overlap", ["lists", "positive"])
def test_the_walkthrough_as_json(ask, walkthrough, overlap):
    answer = ask("sim car automobile", *walkthrough, "--overlap", overlap)
    assert answer["score"] == pytest.approx(3.1029, abs=5e-5)
    assert answer["beta"] == pytest.approx([24.886] * 2, abs=5e-4)
    assert (len(answer["x"]), len(answer["y"])) == (23, 19)
    assert {row["word"] for row in answer["x"] if row["shared"]} == {"recession", "industry"}
    assert sum(row["share"] for row in answer["contributions"]) == pytest.approx(1)


def test_the_walkthrough_as_a_table(cli, walkthrough):
    out = cli(*walkthrough, "-c", "sim car automobile").out
    for figure in "m = 70|n = 43|24.886|44.282|22.375|3.1029|2.544|1.807|3.030".split("|"):
        assert figure in out


def test_the_sample_shows_the_methods_at_work(ask, sample):
    assert ask("stats")["words"] > 20_000
    assert ask("car automobile")["score"] > 2 * ask("car lung")["score"]
    assert "model-written" in (sample / ".about").read_text()
    for method in ("refined", "paper"):
        phrases = ask("ambiguous --limit 0", "--method", method)["phrases"]
        assert {"fco", "fcco", "ficco"} <= {phrase["decided_by"] for phrase in phrases}


@pytest.mark.parametrize(
    ("command", "keys", "rows", "row_keys"),
    [
        ("stats", "documents sentences tokens types", None, ""),
        ("sim car lung", "score y beta contributions", "x", "word count pmi shared"),
        ("neighbours car", "", "words", "word count pmi"),
        ("bracket lung function test", "tree", "steps", "measure pairs left right factor verdict"),
        ("ambiguous", "", "phrases", "phrase count tree"),
        ("terms --all", "", "terms", "term alone total score"),
        ("why chest pain", "accepted reason", None, ""),
        ("kwic chest pain", "total", "lines", "left match right document"),
        ("similar car", "", "words", "word score"),
        ("choose car lung automobile", "answer scores", None, ""),
    ],
)
def test_the_fixed_json_keys(ask, command, keys, rows, row_keys):
    answer = ask(command)
    assert set(keys.split()) <= answer.keys()
    if rows:
        assert set(row_keys.split()) <= answer[rows][0].keys()
    if rows and command.split()[0] not in ("sim", "bracket"):
        assert len(ask(f"{command} --limit 2")[rows]) == 2


def test_piped_commands_go_on_after_a_failure(cli):
    run = cli("--format", "json", stdin="\ufeffstats\r\n\n# a remark\nfrobnicate\ncar lung\n")
    assert run.status == 1
    assert [next(iter(answer)) for answer in run.json] == ["corpus", "error", "a"]


def test_set_changes_later_commands(cli, ask):
    run = cli("--format", "json", "-c", "set α 2", "-c", "car automobile")
    assert run.json[1] == ask("car automobile", "--alpha", "2")
    assert run.json[1]["score"] != ask("car automobile")["score"]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("simm a b", "Did you mean sim?"),
        ("sim car", "takes 2 words"),
        ("stats now please", "takes no words"),
        ("terms --limit -1", "whole number"),
        ("terms --sort", "needs a value"),
        ("terms --nope", "no option --nope"),
        ('kwic "chest', "never closed"),
        ("kwic 's", "needs double quotes"),
        ("set alpha 0", "from 1 to 100"),
        ("set delta nan", "from 0.001"),
        ("set colour red", "no setting"),
        ("set reference nowhere.txt", "nowhere.txt"),
        ("\x1b[31m[/b]", "␛[31m[/b]"),
        ("sim car [/b]", "“[/b]” is not a single word"),
        (f"bracket {'x' * 5000} lung disease", "x…” is an address, or too long"),
        ("", "Type a command"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_a_bad_command_gets_one_line_and_status_1(cli, command, cause):
    run = cli("-c", command)
    assert (run.status, run.out, run.err.count("\n")) == (1, "", 1)
    assert cause in run.err


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        (None, [], "corpus.txt"),
        (b"", [], "empty"),
        (bytes(range(256)) * 40, [], "binary"),
        (b"Text.", ["--alpha", "0"], "alpha"),
        (b"Text.", ["--gamma", "inf"], "gamma"),
        (b"Text.", ["--method", "best"], "--method"),
        (b"Text.", ["--language", "xx"], "language"),
        (b"Text.", ["--encoding", "nope"], "encoding"),
        (b"Text.", ["--stop-list", "absent"], "absent"),
        (b"Text.", ["--repl"], "cannot be used with --repl"),
        (b"Text.", ["--frobnicate"], "--frobnicate"),
    ],
)
def test_a_bad_start_gets_one_line_and_status_2(cli, write, tmp_path, content, options, cause):
    path = tmp_path / "corpus.txt" if content is None else write(content)
    run = cli(path, *options, "-c", "stats")
    assert (run.status, run.out, run.err.count("\n")) == (2, "", 1)
    assert cause in run.err


ONE_OF_EACH = [
    *("stats|dog bark|neighbours dog|similar dog|choose dog bark x|compare dog bark".split("|")),
    *("contrast dog bark|pmi dog bark|sweep dog bark|textsim dog bark|thesaurus".split("|")),
    *("bracket a b c|compare a b c|ambiguous|terms --all|why dog|term dog|units".split("|")),
    *("funnel|wordlist|kwic dog|kwic cat|glossary|set|cache|help|help terms".split("|")),
]


@pytest.mark.parametrize("format", ["table", "json", "csv", "tsv"])
def test_every_command_answers_on_one_sentence(cli, write, format):
    run = cli(write("Dogs bark."), "--format", format, stdin="\n".join(ONE_OF_EACH))
    assert (run.status, run.err) == (0, "")
    assert "NaN" not in run.out


def test_cold_and_warm_give_the_same_bytes(cli, write):
    arguments = [write(PROSE), "--format", "json", *QUESTIONS, "-c", "terms --all"]
    assert cli(*arguments, "--rebuild").out == cli(*arguments).out


@pytest.mark.parametrize(
    "saved",
    [
        PROSE.encode("utf-8-sig"),
        PROSE.encode("utf-16"),
        PROSE.encode("cp1252"),
        PROSE.replace("\n", "\r\n"),
        unicodedata.normalize("NFD", PROSE),
        PROSE.replace("fi", "ﬁ"),
        PROSE.replace("driver", "dri\u00adver"),
        PROSE.replace(" office", "\u00a0office"),
        PROSE.translate(str.maketrans("’“”", '\'""')),
        PROSE.replace("The naïve ", "The naïve\n").replace("makes a ", "makes a\n"),
    ],
    ids="bom utf16 cp1252 crlf nfd ligature soft-hyphen nbsp quotes wrapped".split(),
)
def test_the_same_text_gives_the_same_answers(cli, write, saved):
    clean = cli(write(PROSE), "--format", "json", *QUESTIONS)
    run = cli(write(saved), "--format", "json", *QUESTIONS)
    assert (run.status, run.out) == (clean.status, clean.out)
    assert run.err == "" or "is a guess" in run.err


def test_a_corpus_on_standard_input(cli):
    assert cli("-", "--format", "json", "-c", "kwic cat", stdin="Cats nap.").json[0]["total"] == 1
    assert cli("-", stdin="Cats nap.").status == 2


def test_stop_files_extend_or_replace_the_lists(ask, cli, write):
    corpus, stops = write("The red car and the red van."), write("\ufeffRed # colour\r\n", "s.txt")
    assert ask("stats", corpus, "--stop-words", stops)["tokens"] == 2
    assert ask("stats", corpus, "--stop-words", stops, "--no-default-stops")["tokens"] == 5
    assert "red" in ask("why red car", corpus, "--stop-list", stops)["reason"]


def test_text_stays_text_in_tables_and_spreadsheets(cli, write):
    corpus = write("=cmd() [/b] \x1b[2J word @home" + "\n" * 100)  # Over 1% of controls is binary.
    assert "=cmd() [/b] ␛[2J" in cli(corpus, "-c", "kwic word").out
    (row,) = csv.DictReader(io.StringIO(cli(corpus, "--format", "csv", "-c", "kwic word").out))
    assert (row["left"], row["right"]) == ("'=cmd() [/b] ␛[2J ", "' @home")


def test_the_cache_command_lists_and_clears(cli, write, tmp_path):
    options = [write("Cats nap."), "--cache-dir", tmp_path / "own", "--format", "json"]
    listed, _, after = cli(*options, "-c", "cache", "-c", "cache clear", "-c", "cache").json
    assert [entry["corpus"] for entry in listed["entries"]] == ["corpus.txt"]
    assert after["entries"] == []
    assert not list((tmp_path / "own").rglob("*.npy"))


def test_help_explains_the_symbols(ask, cli):
    listed = ask("help")["symbols"]
    assert {"α", "β", "δ", "γ", "fb"} <= {row["symbol"] for row in listed}
    assert ask("help symbols")["symbols"] == ask("help delta")["symbols"] == listed
    assert all(row["meaning"] in cli("-c", "help").out for row in listed)


def process(cache, *arguments, **environment):
    command = [sys.executable, "-m", "explorer", "--cache-dir", cache, *arguments]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    return subprocess.Popen(command, env=os.environ | environment, **pipes)


@pytest.mark.parametrize("format", ["table", "json", "csv"])
def test_a_closed_pipe_ends_quietly(shared_cache, format):
    with process(shared_cache, "--format", format, "-c", "kwic the --limit 0") as running:
        running.stdout.close()
        assert (running.stderr.read(), running.wait()) == (b"", 141)


@pytest.mark.parametrize("format", ["table", "json", "csv"])
@pytest.mark.parametrize(
    ("fault", "status", "said"),
    [(errno.EINVAL, 141, ""), (errno.ENOSPC, 2, "error: Cannot go on: No room.\n")],
    ids=["a closed pipe on Windows", "a full disk"],
)
def test_a_failed_write_is_told_from_a_closed_pipe(cli, monkeypatch, format, fault, status, said):
    class Failing(io.StringIO):
        def write(self, text):
            raise OSError(fault, "No room")

    monkeypatch.setattr("sys.stdout", Failing())
    run = cli("--format", format, "-c", "kwic the")
    assert (run.status, run.err) == (status, said)


@pytest.mark.parametrize("name", ["stdout", "stderr"])
def test_a_stream_may_be_closed_from_the_start(cli, monkeypatch, name):
    monkeypatch.setattr(sys, name, None)
    run = cli("-c", "stats", "-c", "frobnicate")
    getattr(sys, name).close()
    assert (run.status, "frobnicate" in run.out) == (1, False)


def test_redirected_output_is_utf_8_whatever_the_system_prefers(shared_cache, write):
    arguments = write("A β-blocker helps."), "--format", "csv", "-c", "kwic helps"
    out, _ = process(shared_cache, *arguments, PYTHONIOENCODING="cp1252").communicate()
    assert "β-blocker".encode() in out


def test_ctrl_c_during_the_imports_ends_quietly():
    script = """
import runpy, sys
class Interrupting:
    def find_spec(self, name, path, target=None):
        if name == "numpy":
            raise KeyboardInterrupt
sys.meta_path.insert(0, Interrupting())
runpy.run_module("explorer", run_name="__main__")"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True)
    assert (done.returncode, done.stderr) == (130, b"")


def test_no_color_and_an_ascii_stream(shared_cache):
    environment = {"PYTHONIOENCODING": "ascii", "NO_COLOR": "1"}
    running = process(shared_cache, "-c", "car automobile", "-c", "sim é car", **environment)
    out, err = running.communicate()
    assert (running.returncode, err.count(b"\n")) == (1, 1)
    assert b"industry" in out
    assert b"\x1b" not in out
