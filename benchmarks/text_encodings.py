"""How many short files of school maths are decoded rightly, by cog and by chardet alone.

python benchmarks/text_encodings.py FILE…
"""

import argparse
import json
from collections import Counter
from io import BytesIO
from pathlib import Path

import chardet

from cogcore.spool import batched
from cogcore.text import encoding_of

DETECTORS = {
    "cog": lambda content: encoding_of("file", BytesIO(content)),
    "chardet alone": lambda content: chardet.detect(
        content, encoding_era=chardet.EncodingEra.MODERN_WEB, compat_names=False
    )["encoding"],
}


def files(replies, encoding):
    """Of 1, 5 and 20 replies that are not ASCII, and that the encoding can hold."""
    held = [each for each in replies if each.encode(encoding, "replace").decode(encoding) == each]
    unusual = [each for each in held if not each.isascii()]
    for size in 1, 5, 20:
        yield from ("\n".join(["response", *batch]) for batch in batched(unusual, size))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "data", type=Path, nargs="+", help="JSON Lines, with a response in each row"
    )
    lines = [line for path in parser.parse_args().data for line in path.read_bytes().splitlines()]
    replies = [json.loads(line)["response"] for line in lines]
    for encoding in "cp1252", "gbk":
        texts, right = list(files(replies, encoding)), Counter()
        for text in texts:
            content = text.encode(encoding)
            for name, detect in DETECTORS.items():
                right[name] += content.decode(detect(content) or "utf-8", "replace") == text
        print(encoding, *(f"{name}: {right[name]} of {len(texts)}" for name in DETECTORS), sep="  ")


if __name__ == "__main__":
    main()
