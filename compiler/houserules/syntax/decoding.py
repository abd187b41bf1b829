"""Bytes to text, however an editor saved them."""

import codecs
import re
import unicodedata
from functools import lru_cache

from houserules.diagnostics import Code, Source, Span, fault

# UTF-32 comes first: its little-endian mark begins with that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_BYTE_ORDERS = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f]")
_LINE_ENDS = re.compile(r"[\r\v\f\x85\u2028\u2029](?:(?<=\r)\r{0,2}\n)?")

# What a forum or a chat puts around code. It is blanked, so that offsets stay an editor's.
_FENCE = re.compile(r"(?im)^[^\S\n]*(?:```\w*|\[/?code\])[^\S\n]*$")


def decode(name: str, data: bytes) -> Source:
    return _decoded(name, data)[0]


def encoded_like(original: bytes, text: str) -> bytes:
    """With the encoding and byte-order mark of a file, and CRLF if most of its lines have it."""
    encoding = _decoded("", original)[1]
    if mark := next(filter(original.startswith, _MARKS), b""):
        encoding = next(it for it in _BYTE_ORDERS if "\ufeff".encode(it) == mark)
    old = original.decode(encoding)
    line_end = "\r\n" if 2 * old.count("\r\n") > old.count("\n") else "\n"
    return mark + text.replace("\n", line_end).encode(encoding)


@lru_cache(maxsize=32)
def _decoded(name: str, data: bytes) -> tuple[Source, str]:
    """The text, and the encoding in which it was found. Each game reads its edition's files."""
    marked = [encoding for mark, encoding in _MARKS.items() if data.startswith(mark)]
    for encoding in marked[:1] or _unmarked_encodings(data):
        try:
            # Old DOS editors end a file with Ctrl-Z.
            text = _LINE_ENDS.sub("\n", data.decode(encoding)).removesuffix("\x1a")
        except UnicodeDecodeError:
            continue
        text = _FENCE.sub(lambda it: " " * len(it[0]), unicodedata.normalize("NFC", text))
        source = Source(name, text)
        controls = list(_CONTROL_CHARACTERS.finditer(source.text))
        if not controls:
            return source, encoding
        if len(controls) < len(text) / 50:
            message = f"There is an invisible control character here (U+{ord(controls[0][0]):04X})."
            raise fault(Code.FILE, message, Span(source, *controls[0].span()), "Delete it.")
    raise fault(
        Code.FILE,
        f"{name} is not a text file.",
        hint="Save the rules as plain text, not as a document or a picture.",
    )


def _unmarked_encodings(data: bytes) -> list[str]:
    for encoding, high_bytes in (("utf-16-le", data[1::2]), ("utf-16-be", data[::2])):
        if high_bytes.count(0) > len(data) / 4:
            return [encoding]
    return ["utf-8", "cp1252"]
