import json

PROBLEM = "Sam and Tia have 50 cards. Sam has 8 more than Tia. How many does Tia have?"
ALGEBRA = "Try writing 2x + 8 = 50. What could you do to both sides?"
HINT = "What if Sam put his 8 extra cards away? How many would be left between them?"
PRAISE = "Well done!"


def chat(*said):
    """The pupil speaks first."""
    return [{"role": ("user", "assistant")[n % 2], "content": text} for n, text in enumerate(said)]


def write_lines(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path
