import json
import socket
import subprocess
import sys
from unittest.mock import Mock

import pytest

from tests.jupyter_start import wait_until_listening


def test_a_server_is_not_ready_until_it_listens(tmp_path):
    with socket.socket() as server:
        server.bind(("127.0.0.1", 0))
        details = {"port": server.getsockname()[1]}
        path, whole = tmp_path / "jpserver-1.json", json.dumps(details).encode()
        steps = [
            lambda: path.write_bytes(whole[:5]),
            lambda: path.write_bytes(whole),
            server.listen,
        ]

        def poll():
            """Each look at the process finds it one step further on."""
            steps.pop(0)()

        assert wait_until_listening(Mock(poll=poll), tmp_path) == details
        assert steps == []


def test_a_server_that_stops_is_reported(tmp_path):
    with (
        subprocess.Popen([sys.executable, "-c", "raise SystemExit(3)"]) as process,
        pytest.raises(RuntimeError, match="exit code is 3"),
    ):
        wait_until_listening(process, tmp_path)
