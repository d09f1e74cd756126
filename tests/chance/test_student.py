import pytest
from scipy.special import stdtrit

from snapflake.chance.student import MANY, t_quantile


@pytest.mark.parametrize("degrees", [1, 2, 3, 4, 5, 30, 99, MANY - 1, MANY, 10**7])
def test_a_quantile_is_scipys(degrees):
    for below in (0.5, 0.6, 0.9, 0.975, 0.9995, 0.999999):
        wanted = pytest.approx(stdtrit(degrees, below), rel=1e-8, abs=1e-12)
        assert t_quantile(below, degrees) == wanted
