from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kschool.engine.manifests.quantity import amount, canonical, format_amount, parse

SCALES = {"m": Fraction(1, 1000), "": 1, "k": 10**3, "G": 10**9, "Ki": 2**10, "Gi": 2**30, "e3": 1000, "E2": 100}
quantities = st.builds(
    "{}{}".format, st.decimals(-(10**6), 10**6, places=4).map("{:f}".format), st.sampled_from(sorted(SCALES))
)


@pytest.mark.parametrize(
    ("written", "stored"),
    [
        (0.1, "100m"), ("1000m", "1"), (1000, "1k"), ("1.5Gi", "1536Mi"), ("1024Mi", "1Gi"), ("0.5Ki", "512"),
        ("129e6", "129e6"), ("1e4", "10e3"), ("0.0001", "1m"), ("-1.5", "-1500m"), ("0Gi", "0"),
    ],
)  # fmt: skip
def test_canonical_form(written, stored):
    assert canonical(written) == stored


@pytest.mark.parametrize("text", ["", "lots", "1GB", "1K", "1 Gi", "NaN", "١", "1e999999999", "9" * 5000])
def test_what_is_no_quantity_is_refused(text):
    with pytest.raises(ValueError, match="quantit"):
        parse(text)


def test_amounts_round_up():
    assert (amount("cpu", "0.0001"), amount("memory", "100m")) == (1, 1)


@given(st.integers(0, 10**9), st.sampled_from(sorted(SCALES)))
def test_a_suffix_multiplies(number, suffix):
    assert parse(f"{number}{suffix}") == number * SCALES[suffix]


@given(quantities)
def test_the_canonical_form_is_stable_and_at_most_a_thousandth_larger(quantity):
    stored = canonical(quantity)

    assert 0 <= abs(parse(stored)) - abs(parse(quantity)) < Fraction(1, 1000)
    assert canonical(stored) == stored


@given(st.sampled_from(["cpu", "memory", "example.com/gpu"]), st.integers(0, 2**63 - 1))
def test_a_formatted_amount_reads_back(resource, value):
    assert amount(resource, format_amount(resource, value)) == value
