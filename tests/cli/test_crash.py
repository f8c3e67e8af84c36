import pytest

from benchmarks.crashes import survive


@pytest.mark.parametrize("game", ["iknow", "kikankoi"])
def test_a_killed_host_resumes_with_every_announced_move(game):
    assert survive(game, kills=8, seed=1) > 8
