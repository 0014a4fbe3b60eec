from benchmarks import accuracy_definitions
from benchmarks.accuracy_definitions import definitions, key_of
from benchmarks.accuracy_tables import Bench

SENTENCES = {
    "gasket": "A gasket is a seal that lies between two parts.",
    "camshaft": "A camshaft is a rod that opens the valves of an engine.",
    "flywheel": "A flywheel is a disc that stores the energy of an engine.",
}


def test_only_a_label_makes_a_definition_right(tmp_path, monkeypatch):
    (tmp_path / "books").mkdir()
    uses = (f"We fit the {term} {when}." for term in SENTENCES for when in ("now", "here", "again"))
    (tmp_path / "books/cars.txt").write_text("\n".join([*SENTENCES.values(), *uses]))
    keys = {term: key_of(term, sentence) for term, sentence in SENTENCES.items()}
    (labels := tmp_path / "labels.tsv").write_text(
        f"{keys['gasket']}\tyes\n{keys['camshaft']}\tno\n"
    )
    monkeypatch.setattr(accuracy_definitions, "LABELS", labels)
    lines = definitions(Bench(tmp_path, tmp_path, False)).splitlines()
    assert "| cars | 50 | 3 | 1 | 33.3% | 1 |" in lines
    assert lines[-1] == f"- `{keys['flywheel']}` flywheel: {SENTENCES['flywheel']}"
