import pytest

from benchmarks.understanding import SETS, results, shares


@pytest.mark.parametrize("name", ["back-door", "set1", "set12"])
def test_labelled_lines_stay_above_the_floor(name):
    right, wrong = shares(list(results(SETS / name)))
    assert right >= 90
    assert wrong <= 3
