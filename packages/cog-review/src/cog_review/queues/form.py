"""A card's form fields, and reading the posted form."""

from collections.abc import Mapping, Sequence

from attrs import frozen

from cogcore.types.rows import Row

Form = Mapping[str, Sequence[str]]


class RefusedError(Exception):
    """A refused request. `problem` is the key of its message in the strings files."""

    def __init__(self, problem: str, status: int = 422) -> None:
        super().__init__(problem)
        self.problem = problem
        self.status = status


@frozen
class FieldChoice:
    value: str | int
    label: str
    key: str
    """What is typed to choose it."""
    help: str = ""


@frozen
class Field:
    name: str
    title: str
    choices: tuple[FieldChoice, ...]
    help: str = ""

    @classmethod
    def from_words(cls, name: str, words: Row) -> "Field":
        """A numbered choice is typed as its number, and any other as its place in the list."""
        choices = tuple(
            FieldChoice(int(value), label, value)
            if value.isdigit()
            else FieldChoice(value, label, str(place), words.get("helps", {}).get(value, ""))
            for place, (value, label) in enumerate(words["choices"].items(), start=1)
        )
        return cls(name, words["title"], choices, words.get("help", ""))

    def read(self, form: Form) -> str | int:
        for choice in self.choices:
            if [str(choice.value)] == form.get(self.name):
                return choice.value
        raise RefusedError("unanswered")

    def choice(self, value: object) -> FieldChoice:
        return next(choice for choice in self.choices if choice.value == value)


def text_field(form: Form, name: str) -> str:
    """A text box's content. Browsers send its lines with carriage returns."""
    return normalised(next(iter(form.get(name, ())), ""))


def normalised(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n").strip()
