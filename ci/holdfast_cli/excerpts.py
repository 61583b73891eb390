"""Keeping a bounded part of what a child prints."""

END_BYTES = 1 << 18


class Excerpt:
    """The start of a stream, and its end, which is where a failure is reported."""

    def __init__(self, end_bytes: int = END_BYTES) -> None:
        self._end_bytes = end_bytes
        self._kept = bytearray()
        self.total = 0

    def add(self, chunk: bytes) -> None:
        self.total += len(chunk)
        self._kept += chunk
        if len(self._kept) > 4 * self._end_bytes:
            del self._kept[self._end_bytes:-self._end_bytes]

    def __bytes__(self) -> bytes:
        if (omitted := self.total - 2 * self._end_bytes) <= 0:
            return bytes(self._kept)
        gap = f"\n[... {omitted:,} bytes of output left out ...]\n".encode()
        return bytes(self._kept[:self._end_bytes] + gap + self._kept[-self._end_bytes:])


class MarkedLines:
    """Each line from `mark` to its end, and nothing of what is printed between those."""

    def __init__(self, mark: bytes) -> None:
        self._mark = mark
        self._lines = bytearray()
        self._pending = b""

    def add(self, chunk: bytes) -> None:
        *whole, rest = (self._pending + chunk).split(b"\n")
        for line in whole:
            if self._mark in line:
                self._lines += line[line.index(self._mark):] + b"\n"
        start = rest.find(self._mark)
        self._pending = rest[start if start >= 0 else -len(self._mark):]

    def __bytes__(self) -> bytes:
        return bytes(self._lines)
