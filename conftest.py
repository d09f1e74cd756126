"""Settings for every test and notebook."""

import os
import tempfile

from hypothesis import HealthCheck, settings

settings.register_profile(
    "repeatable", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("repeatable")


def pytest_configure(config):
    """Keep tests, and the kernels that they start, away from anybody's real saved work."""
    folder = tempfile.TemporaryDirectory(prefix="snapflake-work-", ignore_cleanup_errors=True)
    config.add_cleanup(folder.cleanup)
    os.environ["SNAPFLAKE_WORK"] = folder.name
