"""Waiting for a Jupyter server to start."""

import json
import socket
import time

PATIENCE_SECONDS = 120


def wait_until_listening(process, runtime):
    """The server's hostname, port and token, once it takes connections.

    Jupyter writes these to its runtime folder before it listens, so the file is not enough.
    """
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline and process.poll() is None:
        details = read_details(runtime)
        if details and is_listening(details["port"]):
            return details
        time.sleep(0.1)
    raise RuntimeError(f"JupyterLab did not start. Its exit code is {process.poll()}.")


def read_details(runtime):
    """What the server has written about itself, or None until that is whole."""
    for path in runtime.glob("jpserver-*.json"):
        if (text := path.read_bytes()).endswith(b"}"):
            return json.loads(text)
    return None


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
