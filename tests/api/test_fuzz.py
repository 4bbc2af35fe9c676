from tools.testing.fuzz import fuzz


def test_mutated_input_is_accepted_or_refused_cleanly(is_sweep):
    outcomes = fuzz(3000 if is_sweep else 1000, seed=2)
    for kind in ("save", "journal", "export", "link", "request"):
        assert {(kind, "accepted"), (kind, "bad-field"), (kind, "truncated")} <= set(outcomes)
    for outcome in ("accepted", "truncated", "edited", "foreign", "wrong-ending"):
        assert ("rival", outcome) in outcomes
