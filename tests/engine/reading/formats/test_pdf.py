import textwrap

import pytest

# Model-written.
PROSE = (
    "A disc brake turns the motion of a car into heat. The pads grip a rotor of cast iron, and the "
    "rotor sheds that heat into the air that flows through its vents. On a long descent the heat "
    "comes faster than it can leave, so the fluid behind the pads grows hot as well. Old fluid "
    "holds water, which boils early and turns to vapour that the pedal merely squeezes. A careful "
    "driver therefore changes down at the top of the hill and lets the engine do most of the work. "
    "Lorries carry a retarder for the same reason, and mountain roads offer gravel beds to those "
    "whose brakes have gone in spite of everything that their makers and their drivers could do."
)
BODY = textwrap.wrap(PROSE, 58)


def pdf(pages, trailer="", to_unicode=""):
    """A PDF with a page for each list of (text, height on the page, size of type)."""
    kids = " ".join(f"{4 + 2 * n} 0 R" for n in range(len(pages)))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]/MediaBox[0 0 595 842]>>",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding"
        f"/ToUnicode {4 + 2 * len(pages)} 0 R>>",
    ]
    for page in pages:
        drawn = "\n".join(f"BT /F {size} Tf 72 {y} Td ({text}) Tj ET" for text, y, size in page)
        objects += [
            f"<</Type/Page/Parent 2 0 R/Resources<</Font<</F 3 0 R>>>>"
            f"/Contents {len(objects) + 2} 0 R>>",
            f"<</Length {len(drawn)}>>stream\n{drawn}\nendstream",
        ]
    objects.append(f"<</Length {len(to_unicode)}>>stream\n{to_unicode}\nendstream")
    content, table = "%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        table += f"{len(content):010} 00000 n \n"
        content += f"{number} 0 obj\n{body}\nendobj\n"
    end = f"trailer<</Size {len(objects) + 1}/Root 1 0 R{trailer}>>\nstartxref\n{len(content)}\n"
    return f"{content}{table}{end}%%EOF".encode("cp1252")


def body(lines, top=760):
    return [(line, top - 12 * place, 10) for place, line in enumerate(lines)]


@pytest.mark.parametrize(
    "furniture",
    [
        lambda n: [("Acme Workshop Manual", 800, 9), (f"Page {n + 1} of 3", 40, 9)],
        lambda n: [("Acme Workshop Manual", 772, 10), (f"- {n + 1} -", 40, 9)],
        lambda n: [(f"{['Heat', 'Fluid', 'Hills'][n]} {n + 7}", 800, 9)],
        lambda n: [("All rights reserved.", 52, 8), (["ii", "iii", "iv"][n], 40, 8)],
    ],
)
def test_running_heads_go_and_sentences_cross_pages(lines, furniture):
    pages = [furniture(n) + body(BODY[4 * n : 4 * n + 4 if n < 2 else None]) for n in range(3)]
    assert " ".join(lines("a.pdf", pdf(pages))) == PROSE
    assert all(line.endswith(".") for line in lines("a.pdf", pdf(pages)))


def test_repeated_pages_keep_their_body(lines):
    page = [("Acme Workshop Manual", 800, 9), *body(BODY)]
    assert " ".join(lines("a.pdf", pdf([page] * 3))) == " ".join([PROSE] * 3)


def test_larger_type_marks_a_heading(lines):
    heading = "Heat and the limits of the disc brake on mountain passes"
    page = [(heading, 775, 14), *body(BODY)]
    assert lines("a.pdf", pdf([page])) == [heading, PROSE]


def test_hyphens_at_line_ends_are_healed(lines):
    page = body(
        ["The growth of trade in parts is now inter-", "national, and it has lowered the long-"]
    )
    assert lines("a.pdf", pdf([page, body(["run cost of a café’s van."])])) == [
        "The growth of trade in parts is now international, and it has lowered the long-run cost "
        "of a café’s van."
    ]


def test_a_path_that_is_broken_after_a_slash_is_joined_and_one_that_ends_in_it_is_not(lines):
    first = [
        "The log of each trip is kept in the file /var/log/",
        "trips.log, and all the others in /var/",
    ]
    second = ["spool. Only /var/spool and the folder /tmp/", "hold any of them at all."]
    assert " ".join(lines("a.pdf", pdf([body(first), body(second)]))) == (
        "The log of each trip is kept in the file /var/log/trips.log, and all the others in "
        "/var/spool. Only /var/spool and the folder /tmp/ hold any of them at all."
    )


NOTE = "1 Rotors are now made of carbon too."


@pytest.mark.parametrize("cut", [2, 4, 7])
def test_a_footnote_keeps_its_page_and_cuts_no_sentence(write, documents, cut):
    pages = [[*body(BODY[:cut]), (NOTE, 80, 8)], body(BODY[cut:])]
    (document,) = documents(write("a.pdf", pdf(pages)))
    before, after = document.text.split(f"\n{NOTE}\n")
    assert before.endswith(".")
    assert "\f" not in before
    assert f"{before} {after}".split() == PROSE.split()
    assert "\n" not in after


def test_notes_and_captions_between_columns_cut_no_sentence(lines):
    caption = "Figure 2. A worn rotor"
    page = [*body(BODY[:4]), (NOTE, 80, 8), (caption, 790, 8), *body(BODY[4:])]
    first, *others = lines("a.pdf", pdf([page]))
    assert (first, " ".join(others)) == (PROSE, f"{NOTE} {caption}")


def test_small_type_inside_a_column_stays_where_it_is(lines):
    page = [*body(BODY[:2]), ("(so they say)", 720, 8), *body(BODY[2:], 700)]
    assert f"{BODY[1]} (so they say) {BODY[2]}" in " ".join(lines("a.pdf", pdf([page])))


def test_a_character_past_the_basic_plane_shifts_no_superscript(lines):
    mapping = (
        "1 begincodespacerange <00> <FF> endcodespacerange 1 beginbfchar <7E> <D835DC65> endbfchar"
    )
    raised = ") Tj /F 6.5 Tf 4 Ts (14) Tj /F 10 Tf 0 Ts ("
    content = pdf(
        [body([f"The values ~ ~ ~ show erosion{raised} in 25 fields."])], to_unicode=mapping
    )
    assert lines("a.pdf", content) == ["The values 𝑥 𝑥 𝑥 show erosion¹⁴ in 25 fields."]


def test_the_two_letters_of_an_arabic_ligature_stay_in_order(lines):
    glyphs = "<41> <0645> <42> <06440627> <43> <0643> <44> <0644> <45> <0627>"
    mapping = f"1 begincodespacerange <00> <FF> endcodespacerange 5 beginbfchar {glyphs} endbfchar"
    assert lines("a.pdf", pdf([body(["ABCDE"])], to_unicode=mapping)) == ["الكلام"]


def test_a_scanned_locked_or_damaged_file_is_reported_as_such(refusal):
    key = "<" + "ab" * 32 + ">"
    lock = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O{key}/U{key}>>/ID[<00><00>]"
    assert "scanned" in refusal("a.pdf", pdf([[], [("2", 40, 9)]]))
    assert "locked" in refusal("a.pdf", pdf([body(BODY)], lock))
    assert "damaged" in refusal("a.pdf", pdf([body(BODY)])[:60])
    assert "not a PDF" in refusal("a.pdf", "Plain text.")


def test_a_page_starts_at_its_first_whole_word(write, documents):
    first = body(["The growth of trade in parts is now well-", "known, and it is very inter-"])
    pages = [[], first, body(["national and it has cut the cost of", "a van."]), [], body(["End."])]
    (document,) = documents(write("a.pdf", pdf(pages)))
    assert document.paged
    assert [page.split()[:1] for page in document.text.split("\f")] == [
        *([], ["The"], ["and"], [], ["End."])
    ]


@pytest.mark.parametrize("rise", [3, 4.5])
@pytest.mark.parametrize(
    ("before", "mark", "seen"),
    [("soil erosion", "14", "soil erosion¹⁴"), ("5 m", "2", "5 m²"), ("soil,", "3,4", "soil,³,⁴")],
)
def test_raised_numbers_are_superscripts(lines, rise, before, mark, seen):
    raised = f") Tj /F 6.5 Tf {rise} Ts ({mark}) Tj /F 10 Tf 0 Ts ("
    page = body([f"We saw {before}{raised} in plot B12 that year."])
    assert lines("a.pdf", pdf([page])) == [f"We saw {seen} in plot B12 that year."]


def test_a_subscript_stays_in_its_word(lines):
    page = body(["The CO) Tj /F 6.5 Tf -2 Ts (2) Tj /F 10 Tf 0 Ts ( level rose."])
    assert lines("a.pdf", pdf([page])) == ["The CO2 level rose."]


def test_a_note_s_number_is_parted_from_its_first_word(lines):
    marked = "Brakes fade) Tj /F 6.5 Tf 4 Ts (3) Tj /F 10 Tf 0 Ts ( on hills."
    page = [*body([marked]), ("3D scans show it.", 700, 10), ("3Drums fade most.", 80, 8)]
    assert lines("a.pdf", pdf([page]))[1:] == ["3D scans show it.", "³Drums fade most."]


@pytest.mark.parametrize("place", [0, 10])
def test_a_drop_cap_joins_its_word(lines, place):
    page = body(["rakes turn the motion of a car into heat, and the rotor sheds", *BODY[2:11]])
    page = [(f") Tj 30 0 Td ({text}", y, size) for text, y, size in page]
    page.insert(place, ("B", 736, 40))
    assert lines("a.pdf", pdf([page]))[0].startswith("Brakes turn")
