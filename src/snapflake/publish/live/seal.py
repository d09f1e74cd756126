"""Seals one connection with NaCl's box, so that a listener on the Wi-Fi cannot read it.

Each end makes a key for this connection alone, and sends the public half first. seal.js is the
phone's end. Nothing proves to a phone whose key it has been sent: see docs/live.md.
"""

import json
from itertools import count

from nacl.exceptions import CryptoError
from nacl.public import Box, PrivateKey, PublicKey

LAPTOP, PHONE = 0, 1
BLOCK = 2_048  # bytes. A message is padded to whole blocks, or its length could give it away


class Seal:
    """One end. A nonce is the sender and a count, so a message opens only in its own turn."""

    def __init__(self, own: PrivateKey, theirs: bytes, end: int = LAPTOP) -> None:
        try:
            self._box = Box(own, PublicKey(theirs))
        except CryptoError:
            raise ValueError("That is not a key.") from None
        self._end, self._sent, self._heard = end, count(), count()

    def close(self, message: object) -> bytes:
        text = json.dumps(message).encode()
        padded = text + b" " * (-len(text) % BLOCK)
        return self._box.encrypt(padded, _nonce(self._end, next(self._sent))).ciphertext

    def open(self, sealed: bytes) -> object:
        """A message that has been altered, repeated or moved is a ValueError."""
        try:
            return json.loads(self._box.decrypt(sealed, _nonce(1 - self._end, next(self._heard))))
        except CryptoError:
            raise ValueError("That message's seal is broken.") from None


def _nonce(sender: int, number: int) -> bytes:
    return bytes([sender]) + number.to_bytes(Box.NONCE_SIZE - 1, "big")
