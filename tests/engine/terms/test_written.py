import pytest


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Social media grew. Social media shrank. We like social media.", "social media"),
        ("Fuel Pumps\n\nFuel Pumps\n\nWe mend the fuel pumps.", "fuel pumps"),
        ("Fuel pumps are old. Fuel pumps are cheap. We mend the fuel pump.", "fuel pumps"),
        ("Fuel Pumps\n\nThey are old.", "fuel pumps"),
        ("DNA repair is slow. DNA repair is rare.", "DNA repair"),
        ("Federal Reserve\n\nWe asked the Federal Reserve.", "Federal Reserve"),
        ("Federal Reserve is its name.", "Federal Reserve"),
        ("Newton’s third law holds.", "Newton’s third law"),
        ("Keynesian policies are old.", "Keynesian policies"),
    ],
)
def test_a_term_is_shown_in_its_commonest_written_form(terms_of, text, expected):
    assert terms_of(text).why(expected).term.term == expected


def test_tags_are_those_of_the_words(terms_in):
    assert terms_in(["chronic lung disease"]).why("chronic lung disease").term.tags == "Adj N N"
