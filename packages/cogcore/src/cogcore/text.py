"""Decodes text files, in whatever encoding they were saved."""

import codecs
import io
import re
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import IO

from cogcore import limits
from cogcore.errors import UsageError
from cogcore.terminal import warn

_SAMPLE_BYTES = 200_000
_LEAST_CONFIDENCE = 0.05
_GBK_SIGNS = re.compile(
    rb"(?:[\t-\r -~]|[\xa1-\xa9][\xa1-\xfe]|\xa8[\x40-\x95]|\x81\d[\x81-\xfe]\d)*+"
)
_LATIN_SIGNS = re.compile(
    r"(?:[\t-\r -~\xa0×÷±·•°²³½¼¾£€¥¢©–—‘’“”…π√≤≥≠≈]|(?<=\d)º|(?<=[A-Za-z])[áäéèëíñóöúü])*+"
)
_ADVICE = 'Save it as UTF-8 (in Excel, "CSV UTF-8"), or give --encoding.'


def read_text(path: str | Path, encoding: str | None = None) -> str:
    """A whole text file, with its line ends as newlines."""
    check_file(Path(path), limits.WHOLE_FILE_BYTES)
    return decode(path, Path(path).read_bytes(), encoding)


def read_standard_input() -> str:
    content = sys.stdin.buffer.read(limits.LINE_CHARACTERS + 1)
    limits.refuse_size("Standard input", len(content), limits.LINE_CHARACTERS, "Give one text.")
    return decode("Standard input", content)


def decode(name: object, content: bytes, encoding: str | None = None) -> str:
    """`name` says in messages where the bytes came from."""
    used = encoding or encoding_of(name, io.BytesIO(content))
    if not encoding and not used.startswith("utf"):
        warn(guess_warning(name, used))
    return "".join(decoded_chunks(name, io.BytesIO(content), used)).lstrip("\ufeff")


def check_file(path: Path, limit: int) -> None:
    try:
        path.open("rb").close()
    except OSError as error:
        raise UsageError(f"{path} cannot be read: {error.strerror}.") from error
    limits.refuse_size(path, path.stat().st_size, limit)


def encoding_of(name: object, file: IO[bytes]) -> str:
    sample = _unusual_lines(file)
    if sample.count(0) <= max(2, len(sample) // 100) and _decodes(sample, "utf-8"):
        return "utf-8"
    # chardet goes by letters, so in English it reads "6 × 3" as "6 в 3" or "6 ¡Á 3".
    if _GBK_SIGNS.fullmatch(sample):
        return "gb18030"
    for encoding in ("cp1252", "mac-roman"):
        if _LATIN_SIGNS.fullmatch(sample.decode(encoding, "replace")):
            return encoding
    import chardet  # It takes as long to import as the rest of a command's start.

    guess = chardet.detect(sample, encoding_era=chardet.EncodingEra.MODERN_WEB, compat_names=False)
    if not guess["encoding"]:
        raise UsageError(f"{name} is not a text file.")
    if guess["confidence"] >= _LEAST_CONFIDENCE:
        return guess["encoding"]
    # A few Chinese words among English are too few for it. Anything else fails, as not UTF-8.
    return "gb18030" if _decodes(sample, "gb2312") else "utf-8"


def _unusual_lines(file: IO[bytes]) -> bytes:
    """Lines of plain ASCII say nothing about the encoding."""
    sample = bytearray()
    while len(sample) < _SAMPLE_BYTES and (line := file.readline(limits.MEGABYTE)):
        if b"\0" in line or not line.isascii():
            sample += line
    return bytes(sample)


def guess_warning(name: object, encoding: str) -> str:
    return f"{name} is not UTF-8, and is read as {encoding}. If that is wrong: {_ADVICE}"


def decoded_chunks(name: object, file: IO[bytes], encoding: str) -> Iterator[str]:
    try:
        "".encode(encoding)
    except LookupError:
        raise UsageError(f"Unknown encoding '{encoding}'. Try utf-8, gbk or cp1252.") from None
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(), True)
    line = 1
    try:
        for chunk in iter(partial(file.read, limits.MEGABYTE), b""):
            yield (text := decoder.decode(chunk))
            line += text.count("\n")
        yield decoder.decode(b"", final=True)
    except UnicodeError as error:
        if isinstance(error, UnicodeDecodeError):
            line += error.object[: error.start].count(b"\n")
        raise UsageError(
            f"{name}, line {line} is not valid {encoding.upper()}. The file is cut short, mixes "
            f"encodings, or is in another one. {_ADVICE}"
        ) from None


def _decodes(sample: bytes, encoding: str) -> bool:
    try:
        codecs.getincrementaldecoder(encoding)().decode(sample)
    except UnicodeDecodeError:
        return False
    return True
