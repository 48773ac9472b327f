"""Reads a time of day."""

import re

from cog_metrics.checker.values.kinds import Clock

_PERIOD = "上午|早上|早晨|清晨|凌晨|中午|下午|傍晚|晚上|夜里|夜间"
_HALF = r"(?:[ ]?(?P<half>[ap]\.?[ ]?m\b\.?|in[ ]the[ ](?:morning|afternoon|evening)|at[ ]night))"
_FORMS = [
    re.compile(pattern, re.VERBOSE | re.IGNORECASE)
    for pattern in (
        rf"""(?P<period>{_PERIOD})?[ ]?(?P<hour>\d\d?):(?P<minute>[0-5]\d)(?::(?P<second>[0-5]\d))?
             (?![\d:/]|\.\d){_HALF}?""",
        rf"""(?P<period>{_PERIOD})?(?P<hour>\d\d?|一)(?P<mark>[点时])
        (?:[钟整]|(?P<words>半|[1一3]刻)
             |零?(?P<minute>[0-5]?\d)(?!\d)分?(?:(?P<second>[0-5]?\d)秒)?)?""",
        rf"""(?:(?:a[ ])?(?P<words>half|quarter|1/4)|(?P<minute>[1-5]?\d)(?:[ ]minutes?)?)
             [ ](?P<way>past|after|to|before)[ ](?P<hour>\d\d?)(?![\d:/]|\.\d)
             (?:[ ]o'clock)?{_HALF}?""",
        rf"(?P<hour>\d\d?)(?P<mark>[ ]o'clock){_HALF}?",
        rf"(?P<hour>\d\d?)(?:[. ](?P<minute>[0-5]\d))?{_HALF}",
        r"(?P<hour>\d\d?)(?P<mark>[ ]|\.(?=0\d分))(?P<minute>[0-5]\d)(?!\d)分?",
        r"(?<=at[ ])(?P<hour>\d\d?)(?P<mark>\.)(?P<minute>[0-5]\d)(?!\d)",
        r"(?:12(?::00)?[ ])?(?P<half>noon|midday|midnight)\b",
    )
]
_MINUTES = {"半": 30, "half": 30, "quarter": 15, "1/4": 15, "1刻": 15, "一刻": 15, "3刻": 45}
_LATE = re.compile("p|.*(?:noon|evening|at night)|midday|[中下]午|[傍晚夜]")
START = (
    rf"{_PERIOD}|一点|\b(?:[Hh]alf past|(?:a )?[Qq]uarter (?:past|to)|[Nn]oon|[Mm]id(?:day|night))"
)


def read_clock(text: str, start: int, *, expected: bool) -> tuple[Clock, int] | None:
    """Unless a time is expected, "5 to 7" and 3时 are not one."""
    for form in reversed(_FORMS) if text.startswith("12:00 ", start) else _FORMS:
        if match := form.match(text, start):
            found = {name: value.lower() for name, value in match.groupdict().items() if value}
            doubtful = found.get("way") in ("to", "before", "after") or found.get("mark") in (
                "时",
                " ",
                ".",
            )
            sure = expected or not doubtful or found.keys() & {"period", "half", "words"}
            clock = _clock(found) if sure else None
            return (clock, match.end()) if clock else None
    return None


def _clock(found: dict[str, str]) -> Clock | None:
    hour = int(found.get("hour", "12").replace("一", "1"))
    minutes = _MINUTES.get(found.get("words", "")) or int(found.get("minute", 0))
    offset = -minutes if found.get("way") in ("to", "before") else minutes
    seconds = 60 * offset + int(found.get("second", 0))
    half = found.get("half") or found.get("period")
    if hour > 24:
        return None
    if hour > 12 or hour == 0 or (not half and found["hour"].startswith("0")):
        return Clock((3600 * hour + seconds) % 86400, "said" if half else "24-hour")
    if not half:
        return Clock((3600 * (hour - 1) + seconds) % 43200 + 3600, "unknown")
    midnight = hour == 12 and half[0] in "晚夜"
    late = _LATE.match(half) and not midnight and not (half == "中午" and hour == 11)
    return Clock((3600 * (hour % 12 + (12 if late else 0)) + seconds) % 86400, "said")
