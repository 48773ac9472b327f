"""Opens text files in whatever encoding they were saved."""

import codecs
import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain
from pathlib import Path

from cogcore.errors import UsageError
from cogcore.readers import limits

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_CHUNK = 1 << 20
_SAVE_AS = 'Save it as UTF-8 (in Excel, "CSV UTF-8").'
# What English school text holds beyond ASCII. It tells one-byte encodings apart.
_WESTERN = set("‘’“”–—…•×÷±°²³¼½¾µ£€¢·\xa0éèêëáàâäãåíîïóôöõúùûüñçßøæ")
_MAC_MATHS = set("π√≤≥≠≈∞")


def read_text(path: str | Path) -> str:
    """A whole text file, with its line ends as newlines."""
    path = Path(path)
    check_file(path, limits.WHOLE_FILE_BYTES)
    return "".join(read_lines(path, longest=limits.WHOLE_FILE_BYTES))


def check_file(path: Path, limit: int) -> None:
    try:
        path.open("rb").close()
    except OSError as error:
        raise UsageError(f"{path} cannot be read: {error.strerror}.") from error
    limits.refuse_size(path, path.stat().st_size, limit)


def read_lines(path: Path, longest: int = limits.LINE_CHARACTERS) -> Iterator[str]:
    with path.open(encoding=encoding_of(path)) as file:
        for number, line in enumerate(iter(partial(file.readline, longest + 1), ""), start=1):
            if len(line) > longest:
                raise UsageError(
                    f"{path}, line {number} is longer than the limit of {longest:,} characters."
                )
            # Files that were joined end to end keep their marks; DOS tools add a last ^Z.
            yield line.lstrip("\ufeff").removesuffix("\x1a")


def unfenced(lines: Iterator[str]) -> Iterator[str]:
    """Empties the fence round data that was copied from a chat. Lines keep their numbers."""
    first = next(lines, "")
    if not re.fullmatch(r"```\w*\s*", first):
        return chain([first], lines)
    return chain(["\n"], ("\n" if line.rstrip() == "```" else line for line in lines))


def encoding_of(path: Path) -> str:
    """An encoding in which the whole file is valid."""
    with path.open("rb") as file:
        head = file.read(4096)
    declared = next((name for mark, name in _MARKS if head.startswith(mark)), None)
    declared = declared or _unmarked_utf16(head)
    if not declared and head.count(0) > max(2, len(head) // 100):
        raise UsageError(f"{path} is not a text file: it holds NUL bytes.")
    line = _first_bad_line(path, declared or "utf-8")
    if line is None:
        return declared or "utf-8"
    sample = b"" if declared else _beyond_ascii(path)
    if declared or _partly_utf8(sample):
        name = (declared or "utf-8").removesuffix("-sig").upper()
        raise UsageError(
            f"{path}, line {line} is not valid {name}, though the rest of the file seems to be. "
            "The file is cut short or mixes encodings: retype that line."
        )
    return _legacy_encoding(path, sample)


def _unmarked_utf16(head: bytes) -> str | None:
    even, odd = head[::2].count(0), head[1::2].count(0)
    if max(even, odd) <= max(len(head) // 50, 3 * min(even, odd), 2):
        return None
    return "utf-16-be" if even > odd else "utf-16-le"


def _first_bad_line(path: Path, encoding: str) -> int | None:
    decoder = codecs.getincrementaldecoder(encoding)()
    line = 1
    with path.open("rb") as file:
        try:
            for chunk in iter(partial(file.read, _CHUNK), b""):
                line += decoder.decode(chunk).count("\n")
            decoder.decode(b"", final=True)
        except UnicodeDecodeError as error:
            return line + error.object[: error.start].count(b"\n")
    return None


def _beyond_ascii(path: Path) -> bytes:
    """The first lines that say anything about the encoding."""
    sample = bytearray()
    with path.open("rb") as file:
        while len(sample) < _CHUNK and (line := file.readline(_CHUNK)):
            if not line.isascii():
                sample += line
    return bytes(sample)


def _partly_utf8(sample: bytes) -> bool:
    """Other encodings make valid UTF-8 by chance, but seldom all along a line."""
    lines = [line.decode(errors="replace") for line in sample.splitlines() if not line.isascii()]
    broken = sum(line.count("\ufffd") for line in lines)
    sound = sum(ord(character) > 0x7FF for line in lines for character in line) - broken
    whole = sum("\ufffd" not in line for line in lines)
    return sound > broken or whole * 2 >= len(lines)


def _legacy_encoding(path: Path, sample: bytes) -> str:
    shares = {
        "gb18030": _share(sample, "gb18030", _everyday_simplified),
        "cp950": _share(sample, "cp950", _everyday_traditional),
        "cp1252": _share(sample, "cp1252", _WESTERN.__contains__),
        "mac_roman": _share(sample, "mac_roman", (_WESTERN | _MAC_MATHS).__contains__),
    }
    # Chinese comes in runs of bytes beyond ASCII, and accents and signs come alone.
    runs = re.search(rb"[\x80-\xff]{3}|([\x80-\xff].){3}", sample)
    order = list(shares) if runs else ["cp1252", "gb18030", "mac_roman"]
    for encoding in sorted(order, key=lambda name: -shares[name]):
        if shares[encoding] >= 0.6 and _first_bad_line(path, encoding) is None:
            return encoding
    raise UsageError(f"{path} is in an encoding that cog does not read{_guess(sample)}. {_SAVE_AS}")


def _share(sample: bytes, encoding: str, expected: Callable[[str], bool]) -> float:
    characters = [each for each in sample.decode(encoding, "replace") if not each.isascii()]
    usual = {each for each in set(characters) if expected(each)}
    return sum(each in usual for each in characters) / max(len(characters), 1)


def _everyday_simplified(character: str) -> bool:
    """GB 2312's signs, Greek letters and commonest characters, but not its kana."""
    code = character.encode("gb2312", "ignore")
    return bool(code) and (code[0] in b"\xa1\xa2\xa3\xa6" or 0xB0 <= code[0] <= 0xD7)


def _everyday_traditional(character: str) -> bool:
    return b"\xa1\x40" <= character.encode("cp950", "ignore") <= b"\xc6\x7e"


def _guess(sample: bytes) -> str:
    from charset_normalizer import from_bytes

    match = from_bytes(sample[:20_000]).best()
    return f" (perhaps {match.encoding})" if match else ""
