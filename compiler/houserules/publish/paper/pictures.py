"""Single cards as PNG files: their names, and their size in print."""

import re
import struct
import zlib
from collections.abc import Iterator, Sequence

from houserules.publish.paper.faces import Face

_LONGEST_NAME = 40
_HEADER_LENGTH = 33
_INCHES_IN_A_METRE = 1 / 0.0254


def picture_names(faces: Sequence[Face], parts: Sequence[int], backs: bool) -> Iterator[str]:
    """Only plain letters and digits of a name are kept, and the serial number tells all apart."""
    cards = (
        (face, part) for face, count in zip(faces, parts, strict=True) for part in range(count)
    )
    for serial, (face, part) in enumerate(cards, start=1):
        words = [it[:_LONGEST_NAME] for it in face.name.split("/")] + [str(part + 1)] * bool(part)
        stem = "-".join([f"{serial:03}", *re.findall(r"[a-z0-9]+", " ".join(words))])
        yield from (f"{stem}.png", f"{stem}.back.png") if backs else (f"{stem}.png",)


def with_resolution(png: bytes, dpi: int) -> bytes:
    """Without a `pHYs` chunk, programs guess how large a picture is meant to be."""
    if b"pHYs" in png.partition(b"IDAT")[0]:
        return png
    density = round(dpi * _INCHES_IN_A_METRE)
    body = struct.pack(">IIB", density, density, 1)
    chunk = struct.pack(">I4s9sI", len(body), b"pHYs", body, zlib.crc32(b"pHYs" + body))
    return png[:_HEADER_LENGTH] + chunk + png[_HEADER_LENGTH:]
