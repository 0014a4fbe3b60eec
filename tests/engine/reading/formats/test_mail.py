"""The messages are model-written."""

from email.message import EmailMessage

import pytest

HEAD = "From: ann@example.org\nMessage-ID: <1@example.org>\n"


def test_headers_are_fields_and_the_body_is_decoded(write, documents):
    content = (
        "From: =?iso-8859-1?q?Ren=E9e?= Lee <r@example.org>\r\nTo: Zoë <z@example.org>\r\n"
        "Subject: Late\r\n order\r\nDate: Tue, 4 May 2021 08:10:00 +0200\r\n"
        "Content-Type: text/plain; charset=iso-8859-1\r\n"
        "Content-Transfer-Encoding: quoted-printable\r\n\r\nWe=92ve no scaff=\r\nolding."
    )
    for name in ("a.eml", "a.txt", "1."):
        (found,) = documents(write(name, content))
        assert found.text == "We’ve no scaffolding."
        assert found.fields == {
            **{"file": name, "from": "Renée Lee <r@example.org>", "to": "Zoë <z@example.org>"},
            **{"subject": "Late order", "date": "2021-05-04T08:10:00+02:00"},
        }


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_mailbox_has_a_document_for_each_message(write, documents, end):
    envelope = "From ann@example.org Tue May  4 08:10:00 2021\n"
    content = f"{envelope}{HEAD}\nOne.\n\nFrom here on.\nPS: go\n\n{envelope}{HEAD}\n>From me.\n"
    assert [
        (each.name, each.text.split())
        for each in documents(write("a.mbox", content.replace("\n", end)))
    ] == [
        ("a.mbox:1", ["One.", "From", "here", "on.", "PS:", "go"]),
        ("a.mbox:2", ["From", "me."]),
    ]


@pytest.mark.parametrize(
    ("body", "aside"),
    [
        ("On 3 May 2021, Bo wrote:\n> Is it\n>> up?\n\nYes.", "On 3 May 2021, Bo wrote: Is it up?"),
        ("Yes.\n\nOn Monday at 9:30 Bo\nwrote:\n\n> Up?", "On Monday at 9:30 Bo wrote: Up?"),
        ("Yes.\n-- \nAnn Lee, Acme", "-- Ann Lee, Acme"),
        ("Yes.\n\n-----Original Message-----\nUp?", "-----Original Message----- Up?"),
        (
            "Yes.\n\nVon: Bo\nGesendet: Montag\nAn: Ann\n\nUp?",
            "Von: Bo Gesendet: Montag An: Ann Up?",
        ),
    ],
)
def test_quotations_and_signatures_are_set_aside(marked, body, aside):
    found = marked("a.eml", f"{HEAD}\n{body}")
    assert [line for line in found if line[0] != "⟦"] == ["Yes."]
    assert " ".join(line.strip("⟦⟧") for line in found if line[0] == "⟦") == aside


def test_flowed_lines_are_joined(lines):
    head = f"{HEAD}Content-Type: text/plain; format=flowed; delsp=yes\n\n"
    assert lines("a.eml", f"{head}The Water \nmill  \nTurns.\nIt hums.") == [
        "The Watermill Turns.",
        "It hums.",
    ]


def test_one_alternative_is_read_and_attachments_are_named(marked, warnings):
    message, earlier = EmailMessage(), EmailMessage()
    earlier.set_content("Does it turn?")
    message.set_content("It turns.")
    message.add_alternative("<p>It <b>turns</b>.</p>", subtype="html")
    message.add_attachment("A long report.", filename="report.txt")
    message.add_attachment(earlier)
    assert marked("a.eml", bytes(message)) == ["It turns.", "⟦Does it turn?⟧"]
    assert "attachments" in warnings[0]


def test_html_mail_has_its_quotation_set_aside_and_loads_nothing(marked, secret):
    body = f'<p>Yes.</p><iframe src="{secret}"></iframe><blockquote type="cite">Up?</blockquote>'
    assert marked("a.eml", f"{HEAD}Content-Type: text/html\n\n{body}") == ["Yes.", "⟦Up?⟧"]


def test_a_memo_is_no_mail(write, documents):
    (found,) = documents(write("a.txt", "From: Ann\nTo: all staff\nSubject: the mill\n\nIt turns."))
    assert "staff" in found.text


def test_parts_that_are_nested_too_deeply_are_refused(refusal):
    assert "nested" in refusal("a.eml", "Content-Type: message/rfc822\n\n" * 2000 + "Hello.")


@pytest.mark.parametrize(
    ("headers", "reason"),
    [
        ("Content-Type: application/pdf\nContent-Disposition: inline", "attachments"),
        ("Content-Type: multipart/alternative; boundary=absent", "parts are not marked"),
    ],
)
def test_no_part_is_left_out_in_silence(lines, warnings, headers, reason):
    parts = f"--x\n\nIt turns.\n--x\n{headers}\n\nIt hums.\n--x--"
    assert lines("a.eml", f"Content-Type: multipart/mixed; boundary=x\n\n{parts}") == ["It turns."]
    assert reason in warnings[0]
