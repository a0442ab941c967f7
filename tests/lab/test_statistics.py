from collections import Counter
from math import comb

import pytest

from tests.lab.games import study_with
from wartable.lab.comparing import differences, fairness, verdicts
from wartable.lab.games import Outcome
from wartable.lab.statistics import Rate, binomial_test, holm, median, sign_test


@pytest.mark.parametrize(
    ("times", "of", "interval"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (81, 263, (0.2553, 0.3662))],
)
def test_intervals_are_wilsons(times, of, interval):
    assert Rate(times, of).interval == pytest.approx(interval, abs=1e-4)


def test_only_never_and_always_are_shown_as_such():
    assert [Rate(n, 400).percent for n in (0, 1, 100, 399, 400)] == [
        "0%",
        "<1%",
        "25%",
        ">99%",
        "100%",
    ]


@pytest.mark.parametrize(("better", "worse"), [(0, 0), (6, 0), (3, 12), (7, 7), (480, 560)])
def test_the_sign_test_is_exact(better, worse):
    tail = sum(comb(better + worse, n) for n in range(min(better, worse) + 1))
    assert sign_test(better, worse) == pytest.approx(min(1, 2 * tail / 2 ** (better + worse)))


def test_the_binomial_test_is_exact_on_both_sides_of_an_uneven_share():
    def chance(counts):
        return 2 * sum(comb(20, n) * 0.25**n * 0.75 ** (20 - n) for n in counts)

    assert binomial_test(1, 20, 0.25) == pytest.approx(chance(range(2)))
    assert binomial_test(10, 20, 0.25) == pytest.approx(chance(range(10, 21)))


def test_holm_allows_for_the_number_of_tests():
    assert holm([0.04, 0.01, 0.03]) == pytest.approx([0.06, 0.03, 0.06])


def test_the_median_is_the_lower_one():
    assert [median(Counter(each)) for each in ([1, 9], [1, 9, 9], [4])] == [1, 9, 4]


def test_pairing_finds_what_the_totals_alone_would_not():
    """Both have 50% and 56%. It is how the same seeds went that tells them apart."""
    (steady,) = verdicts(study_with({(0, 0): 50, (1, 0): 6, (1, 1): 44}))
    (noisy,) = verdicts(study_with({(0, 0): 25, (0, 1): 25, (1, 0): 31, (1, 1): 19}))
    assert steady.is_beyond_chance and not noisy.is_beyond_chance
    assert "With B, Blue did better in 6 of 100 pairs of games and worse in 0" in steady.words
    assert "beyond chance (p = 0.031)" in steady.words and "chance could explain" in noisy.words


def test_a_draw_lies_between_a_win_and_a_loss():
    (found,) = differences(study_with({(1, None): 3, (None, 0): 2, (0, None): 1, (None, None): 4}))
    assert (found.better, found.worse, found.seeds) == (5, 1, 10)


def test_more_values_need_more_evidence():
    told = verdicts(study_with({(0, 0, 0): 50, (1, 0, 0): 6}))
    assert not any(verdict.is_beyond_chance for verdict in told)
    assert "No difference was seen" in told[2].words


def test_with_four_sides_each_is_compared():
    (told,) = verdicts(study_with({(2, 3): 12, (0, 0): 20}, "mortalis"))
    assert "Green did better in 0" in told.words and "Purple did better in 12" in told.words
    assert "Blue" not in told.words


def test_a_failed_game_takes_its_pair_out_of_the_comparison():
    study = study_with({(0, 1): 2})
    study.add([Outcome(7, 0), Outcome(7, failure="KeyError")])
    assert differences(study)[0].seeds == 2
    assert [tally.rate(None) for tally in study.tallies] == [Rate(0, 3), Rate(0, 2)]


def test_a_side_is_called_favoured_only_beyond_chance():
    def said(blue, orange):
        return fairness(study_with({(0,): blue, (1,): orange, (None,): 30}).tallies[0])

    assert "no more than chance" in said(40, 60)
    assert said(39, 61).startswith("Orange won more")
