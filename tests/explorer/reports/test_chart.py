from hypothesis import given
from hypothesis import strategies as st

from engine.parts.results import Trend, TrendPoint, TrendSeries
from explorer.reports.chart import chart


def trend_of(counts):
    groups = tuple(TrendPoint(str(year), count, 1000, 1, 0, 0) for year, count in counts.items())
    return Trend("year", None, (), 0, (TrendSeries("war", groups, 1),), tuple(counts), ())


def test_columns_keep_their_distance_and_a_gap_is_not_a_zero():
    assert chart(trend_of({1900: 16, 1910: 8, 1920: 0, 1930: 1, 1960: 12}), 22, 2) == [
        "        war",
        "16,000 ┤██          ▄▄",
        "       │████  ▁▁    ██",
        "       └┬───────    ──",
        "        1900",
    ]


def test_a_column_pools_the_counts_of_its_groups():
    lines = chart(trend_of({year: 8 * (year % 2) for year in range(1900, 1918)}), 18, 1)
    assert lines[1] == " 4,000 ┤█████████"


@given(
    st.dictionaries(st.integers(-3000, 3000), st.integers(0, 999), min_size=5), st.integers(20, 99)
)
def test_it_fits_its_width(counts, width):
    assert max(map(len, chart(trend_of(dict(sorted(counts.items()))), width))) <= width
