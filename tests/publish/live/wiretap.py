"""A proxy on loopback that passes everything on unchanged, and keeps it, as a listener could."""

import gzip
import re
import socket
from contextlib import suppress
from itertools import cycle
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread


class Wiretap(ThreadingTCPServer):
    """`streams` has all that went one way along one connection."""

    daemon_threads = True

    def __init__(self, home):
        super().__init__(("127.0.0.1", 0), PassOn)
        self.laptop = "127.0.0.1", int(home.rpartition(":")[2])
        self.home, self.streams, self.is_up = f"http://127.0.0.1:{self.server_address[1]}", [], True
        self.phones = []
        Thread(target=self.serve_forever, daemon=True).start()

    def cut(self):
        """Drop every connection, and take no more until it `is_up` again."""
        self.is_up = False
        for phone in self.phones:
            with suppress(OSError):
                phone.shutdown(socket.SHUT_RDWR)

    def close(self):
        self.shutdown()
        self.server_close()

    def frames(self):
        """What the websockets carried. A browser masks it, but sends the mask along."""
        sockets = (each for each in self.streams if b"upgrade: websocket" in each.lower())
        starts = ((each, each.lower().index(b"upgrade: websocket")) for each in sockets)
        return [f for each, at in starts for f in _frames(each[at:].partition(b"\r\n\r\n")[2])]

    def heard(self):
        """Everything, with the masks and the pages' compression taken off."""
        pages = [page for each in self.streams for page in _unzipped(each)]
        return b"\n".join([*self.streams, *self.frames(), *pages])


class PassOn(BaseRequestHandler):
    def handle(self):
        if self.server.is_up:
            self.server.phones.append(self.request)
            with suppress(OSError), socket.create_connection(self.server.laptop) as laptop:
                Thread(target=self.carry, args=(self.request, laptop), daemon=True).start()
                self.carry(laptop, self.request)

    def carry(self, source, sink):
        self.server.streams.append(stream := bytearray())
        with suppress(OSError):
            while chunk := source.recv(65_536):
                stream += chunk
                sink.sendall(chunk)
            sink.shutdown(socket.SHUT_WR)


def _frames(stream):
    while stream:
        is_masked, length, start = stream[1] & 128, stream[1] & 127, 2
        if length >= 126:
            start = 4 if length == 126 else 10
            length = int.from_bytes(stream[2:start])
        mask, start = (stream[start : start + 4], start + 4) if is_masked else (b"\0", start)
        yield bytes(a ^ b for a, b in zip(stream[start : start + length], cycle(mask)))
        stream = stream[start + length :]


def _unzipped(stream):
    for found in re.finditer(rb"HTTP/1\.1 200 OK\r\n.*?\r\n\r\n", stream, re.DOTALL):
        if b"Content-Encoding: gzip" in found[0]:
            length = int(re.search(rb"Content-Length: (\d+)", found[0])[1])
            yield gzip.decompress(stream[found.end() : found.end() + length])
