import pytest

from pife_core.coach.verdicts import LEAST_COST


@pytest.mark.sweep
def test_the_estimates_are_off_by_less_than_the_least_that_the_coach_faults():
    """Each claim is one that the sample is large enough to decide."""
    from tools.bench.calibration import rows  # here, because Pyodide cannot import it

    found = rows()
    pooled = [row for row in found if row.title.endswith(", all")]
    # Over all positions, the whole 95% interval of the bias lies inside the bar.
    assert [abs(row.measured - row.estimated) + row.margin < LEAST_COST for row in pooled] == [True, True]
    # A group's margin can be wider than the bar, so it is held to its own: three standard errors.
    assert [row for row in found if abs(row.measured - row.estimated) > 3 * row.margin / 1.96] == []
    # What it calls a mistake loses that much in play, even at the low end of the interval.
    mistakes = [row for row in found if "over the bar" in row.title]
    assert [row.measured - row.margin >= LEAST_COST for row in mistakes] == [True, True]
