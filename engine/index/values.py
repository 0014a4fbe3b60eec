"""Reads a field's values as numbers or dates, in one way for the whole column."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime
from functools import cache, partial
from typing import Any, Literal, get_args
from unicodedata import normalize

from engine.settings import DateOrder

Period = Literal["year", "month", "day"]
PERIODS: dict[Period, int] = {"year": 4, "month": 7, "day": 10}
"""Each with the length that it has in an ISO date."""

_SAMPLE = 40
_LONGEST = 80
_DIGIT = re.compile(r"\d")

_SIGN = r"(?:[$€£¥₹%]|[A-Z]{1,2}\$|USD|EUR|GBP|CHF|JPY|CAD|AUD|CNY|INR)"
_AMOUNT = re.compile(
    rf"([-+−(]?) ?{_SIGN}? ?(-?)([\d.,][\d.,'’ ]*?)([eE][-+]?\d\d?)?([kKM]?) ?{_SIGN}?\)?"
)
_FIGURES = {
    mark: re.compile(rf"(\d*|[1-9]\d{{0,2}}(?:{group}\d\d)*(?:{group}\d{{3}})+)(?:[{mark}](\d+))?")
    for mark, group in ((".", "[,'’ ]"), (",", "[.'’ ]"))
}
_MULTIPLES = {"": 1, "k": 1e3, "K": 1e3, "M": 1e6}

_OF_TIME = re.compile(r"(?i:(?<![a-z])(?:date|datum|fecha|timestamp|created|published))|Date")
_TIME = re.compile(
    r"t?(?<!\d)(\d\d?)[:h](\d\d)(?::(\d\d)(?:[.,]\d+)?)? ?(?:([ap])\.?m\b\.?)?"
    r" ?(?:z\b|(?:utc|gmt)? ?[-+]\d\d:?(?:\d\d)?|[a-z]{1,3}[tc]\b)?"
)
_NUMERIC_DATE = re.compile(r"(\d{1,4})(?:([-/.]) ?(\d{1,4})(?:\2 ?(\d{1,4}))?)?\.?")
_MONTH_LANGUAGES = ("en", "fr", "de", "es", "nl", "pt", "it")


@dataclass(frozen=True)
class Typed:
    """`keys` has each value as a number or an ISO date, or None. `read` does the same for a query.

    `doubt` tells of a reading that may be wrong. If the dates are `unsettled`, that says why, and
    the keys are only years.
    """

    kind: Literal["number", "date", "text"]
    keys: Sequence[Any] = ()
    read: Callable[[str], Any] = str
    doubt: str = ""
    unsettled: str = ""


def typed(name: str, values: Sequence[str], language: str, order: DateOrder | None) -> Typed:
    """The type that most of the values with a digit have. One such as *n.d.* is only missing."""
    figures = [value for value in values if _DIGIT.search(value)]
    sample, is_time = figures[:: len(figures) // _SAMPLE + 1], bool(_OF_TIME.search(name))
    dated = [
        value
        for value in sample
        if any(as_date(value, each, language, is_time) for each in get_args(DateOrder))
    ]
    numbers = [v for v in sample if any(as_number(v, mark) is not None for mark in ".,")]
    # 1850 and 10.2020 are numbers, unless the name or some other value says otherwise.
    if 2 * len(dated) > len(sample) and (is_time or len(dated) > len(numbers)):
        return _dates(name, values, language, order, is_time)
    return _numbers(name, values, language) if 2 * len(numbers) > len(sample) else Typed("text")


def as_number(text: str, mark: str) -> float | None:
    """`mark` is the decimal one. A currency, a percent sign and K or M may go with the figures."""
    amount = _AMOUNT.fullmatch(normalize("NFKC", text).strip()) if len(text) < _LONGEST else None
    if not (amount and (figures := _FIGURES[mark].fullmatch(amount[3]))):
        return None
    whole = re.sub(r"\D", "", figures[1])
    size = float(f"{whole}.{figures[2] or 0}{amount[4] or ''}") * _MULTIPLES[amount[5]]
    return -size if amount[2] or amount[1] not in ("", "+") else size


def as_date(text: str, order: DateOrder, language: str, is_time: bool = False) -> str | None:
    """In ISO form, as precise as it was written. A time stays in its own zone.

    If it `is_time` for sure, a plain number may also count seconds since 1970.
    """
    if len(text) > _LONGEST:
        return None
    text, clock = normalize("NFKC", text).casefold().strip(), ""
    if text.isdecimal() and len(text) > 4:
        return _counted_date(text, is_time)
    if time := _TIME.search(text):
        hour = int(time[1]) % 12 + 12 * (time[4] == "p") if time[4] else int(time[1])
        clock = f"T{hour:02}:{time[2]}" + (f":{time[3]}" if time[3] else "")
        text = f"{text[: time.start()]} {text[time.end() :]}".strip(" ,")
    if numeric := _NUMERIC_DATE.fullmatch(text):
        parts = _in_order([part for part in numeric.group(1, 3, 4) if part], order, numeric[2])
    else:
        parts = _with_month_name(text, language)
    day = _iso(parts)
    return day and day + (clock if len(parts) == 3 else "")


def _numbers(name: str, values: Sequence[str], language: str) -> Typed:
    """The decimal mark is the one that reads more of the values."""
    readings = {mark: [as_number(value, mark) for value in values] for mark in ".,"}
    point, comma = readings.values()
    mark, doubt = "." if point.count(None) <= comma.count(None) else ",", ""
    either = [v for v, a, b in zip(values, point, comma, strict=True) if None not in (a, b)]
    marked = [value for value in either if "." in value or "," in value]
    if marked and point.count(None) == comma.count(None):
        # Every mark has three digits after it. Decimals would be written so in every value.
        if len(marked) < len(either):
            mark = "," if "." in marked[0] else "."
        else:
            mark = _decimal_mark(language)
            doubt = f"“{marked[0]}” in {name} is read as {as_number(marked[0], mark):.12g}."

    def read(text: str) -> float | None:
        own = as_number(text, mark)
        return as_number(text, "," if mark == "." else ".") if own is None else own

    keys = readings[mark]
    return Typed("number", keys, read, doubt or _unread(name, values, keys, "number"))


def _dates(
    name: str, values: Sequence[str], language: str, given: DateOrder | None, is_time: bool
) -> Typed:
    """The order is the one that reads most of the values, or among equals the `given` one."""
    read = partial(as_date, language=language, is_time=is_time)
    first = [read(value, "day-first") for value in values]
    # Only a value that starts with a short number can be read in another way.
    open_to_doubt = re.compile(r"\s*\d\d?[-/.] ?\d").match
    readings: dict[DateOrder, list[str | None]] = {
        order: [
            read(value, order) if order != "day-first" and open_to_doubt(value) else key
            for value, key in zip(values, first, strict=True)
        ]
        for order in get_args(DateOrder)
    }
    fewest = min(keys.count(None) for keys in readings.values())
    orders = [order for order, keys in readings.items() if keys.count(None) == fewest]
    orders = [given] if given in orders else orders
    keys, others = readings[orders[0]], [readings[order] for order in orders[1:]]
    unsettled = ""
    if unsure := [v for n, v in enumerate(values) if any(keys[n] != each[n] for each in others)]:
        ways = " or ".join(f"`set dates {order}`" for order in orders)
        unsettled = (
            f"No value of {name} tells the day from the month, as in “{unsure[0]}”. "
            f"Say which comes first with {ways}, or with --dates at the start."
        )
        years = ({key and key[:4] for key in each} for each in zip(keys, *others, strict=True))
        keys = [each.pop() if len(each) == 1 else None for each in years]

    def read_query(text: str) -> str | None:
        found = {read(text, order) for order in orders} - {None}
        return found.pop() if len(found) == 1 else None

    doubt = "" if unsettled else _unread(name, values, keys, "date")
    return Typed("date", keys, read_query, doubt, unsettled)


def _unread(name: str, values: Sequence[str], keys: Sequence[object], kind: str) -> str:
    odd = [v for v, key in zip(values, keys, strict=True) if key is None and _DIGIT.search(v)]
    if not odd:
        return ""
    more = f" Nor are {len(odd) - 1:,} more." if len(odd) > 1 else ""
    return f"“{odd[0]}” is not a {kind} like the others in {name}, and counts as missing.{more}"


def _in_order(parts: list[str], order: DateOrder, separator: str) -> list[str]:
    """The year, and then the month and the day if there are any."""
    if len(parts[0]) == 4:
        return parts
    if len(parts) < 3:
        return parts[::-1] if len(parts[-1]) == 4 else []
    if order == "year-first":
        return parts if len(parts[2]) == 2 and separator == "-" else []
    return parts[::-1] if order == "day-first" else [parts[2], *parts[:2]]


def _with_month_name(text: str, language: str) -> list[str]:
    """As in *Tue, 3rd March 2020* and *3 de marzo de 2020*. A title with a date in it is none."""
    numbers, words = re.findall(r"\d+", text), re.findall(r"[^\W\d_]+", text)
    if not words or not 1 <= len(numbers) <= 2 or (len(numbers) == 1 and len(numbers[0]) != 4):
        return []
    months, weekdays = _calendar(language)
    named = [word for word in words if word in months]
    if not named or any(len(w) > 3 and w not in months and w not in weekdays for w in words):
        return []
    year, *day = numbers if len(numbers[0]) == 4 else numbers[::-1]
    return [year, str(months[named[-1]]), *day]


def _iso(parts: list[str]) -> str | None:
    if not parts or len(parts[0]) not in (2, 4):
        return None
    try:
        year, month, day = map(int, [*parts, "1", "1"][:3])
        # The century of a short year is that of POSIX.
        year += 0 if len(parts[0]) == 4 else 1900 if year >= 69 else 2000
        return date(year, month, day).isoformat()[: 1 + 3 * len(parts)]
    except (ValueError, OverflowError):
        return None


def _counted_date(digits: str, is_time: bool) -> str | None:
    if len(digits) == 8:
        return _iso([digits[:4], digits[4:6], digits[6:]])
    if is_time and len(digits) in (10, 13):
        return datetime.fromtimestamp(int(digits[:10]), UTC).isoformat()[:19]
    return None


@cache
def _calendar(language: str) -> tuple[dict[str, int], set[str]]:
    """The number of each month by its names, and the names of the days of the week."""
    from babel import Locale, localedata

    months, weekdays = dict[str, int](), set[str]()
    for code in filter(localedata.exists, (*_MONTH_LANGUAGES, language)):
        locale = Locale.parse(code)
        for context in ("format", "stand-alone"):
            for width in ("wide", "abbreviated"):
                for number, name in locale.months[context][width].items():
                    months[name.casefold().rstrip(".").split()[-1]] = number
                weekdays.update(
                    re.findall(r"\w+", " ".join(locale.days[context][width].values()).casefold())
                )
    return months, weekdays


def _decimal_mark(language: str) -> str:
    from babel import localedata, numbers

    is_comma = localedata.exists(language) and numbers.get_decimal_symbol(language) == ","
    return "," if is_comma else "."
