"""Fetches a library into a page's Python when it is first imported."""

import hashlib
import importlib
from collections.abc import Callable, Mapping, Sequence
from importlib.machinery import ModuleSpec, PathFinder

from snapflake._support.libraries import ABSENT


class Libraries:
    """Finds modules for `sys.meta_path`. A large library waits until it has left ABSENT.

    Args:
        own: For each library that needs no asking, the addresses of its wheels.
        large: For each of the others, the checksum of each wheel by its address.
        fetch: Gives the wheel of a library at an address.
        unpack: Installs a wheel.
        ask: Asks the reader whether a large library may be fetched.
    """

    def __init__(
        self,
        own: Mapping[str, Sequence[str]],
        large: Mapping[str, Mapping[str, str]],
        fetch: Callable[[str, str], bytes],
        unpack: Callable[[bytes], object],
        ask: Callable[[str], object],
    ) -> None:
        self.own, self.large, self.fetch, self.unpack, self.ask = own, large, fetch, unpack, ask
        self.installed: set[str] = set()

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        """Python asks this last, for a module that it has not found."""
        if name in ABSENT:
            self.ask(name)
            message = f"This needs {name}, which is fetched only if you agree. Run it to be asked."
            raise ModuleNotFoundError(message, name=name)
        wheels = self.own.get(name) or self.large.get(name)
        if not wheels:
            return None
        # Nothing is unpacked until all has come, or half a library would be found next time.
        fetched = {each: self._wheel(name, each) for each in wheels if each not in self.installed}
        for address, wheel in fetched.items():
            self.unpack(wheel)
            self.installed.add(address)
        importlib.invalidate_caches()
        return PathFinder.find_spec(name)

    def _wheel(self, name: str, address: str) -> bytes:
        try:
            wheel = self.fetch(name, address)
        except Exception as error:  # whatever JavaScript threw
            message = f"This needs {name}, which could not be fetched. Go online, and try again."
            raise ModuleNotFoundError(message, name=name) from error
        if name in self.large and hashlib.sha256(wheel).hexdigest() != self.large[name][address]:
            message = f"This needs {name}, but what came had the wrong checksum, and was not used."
            raise ModuleNotFoundError(message, name=name)
        return wheel
