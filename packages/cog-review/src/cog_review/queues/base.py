"""The interface of a queue."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import ClassVar, NamedTuple

from attrs import frozen

from cog_metrics.stats.agreement import Level
from cog_review.material import ReviewMaterial
from cog_review.queues.form import Field, Form
from cog_review.store.cards import NewCard
from cog_review.words import words_in
from cogcore.types import Curriculum, Item, Taxonomy
from cogcore.types.rows import Row


@frozen
class Schemes:
    """The curricula and taxonomies of a review, as they were when it began."""

    curricula: Mapping[str, Curriculum]
    taxonomies: tuple[Taxonomy, ...]


@frozen
class CardView:
    """A card as one person sees it."""

    shown: Row
    schemes: Schemes
    language: str
    coin: bool
    """Whether to swap the order of replies: random for each card and person, and then fixed."""

    @property
    def words(self) -> Row:
        return words_in(self.language)


class SettledCard(NamedTuple):
    value: Row
    hidden: Row
    reviewers: Sequence[str]


class Queue(ABC):
    needs: ClassVar[str]
    """What a source must have for there to be any cards."""
    arbitrated: ClassVar[bool] = True
    """Otherwise differing opinions are all kept, and averaged."""
    levels: ClassVar[Mapping[str, Level]] = {}
    """Of those measures that are not nominal."""

    @abstractmethod
    def cards(self, material: ReviewMaterial) -> Iterator[NewCard]: ...

    @abstractmethod
    def fields(self, view: CardView) -> list[Field]: ...

    def measures(self, value: Row) -> Mapping[str, Hashable]:
        """The parts of a decision on which reviewers' agreement is measured."""
        return value

    def read(self, view: CardView, form: Form) -> Row:
        """The decision to store. Raises `RefusedError`."""
        return {field.name: field.read(form) for field in self.fields(view)}

    def filled(self, view: CardView, value: Row | None) -> Row:
        """What the form starts with, given an earlier decision or none."""
        return value or {}

    def agreed(self, values: Sequence[Row]) -> bool:
        return not self.arbitrated or all(each == values[0] for each in values)

    def common(self, values: Sequence[Row]) -> Row:
        """What disputing reviewers have in common, which the arbiter starts from."""
        return {
            name: part
            for name, part in values[0].items()
            if all(other.get(name) == part for other in values)
        }

    def corrected(self, item: Item, outcome: SettledCard) -> Item | None:
        """None drops the item."""
        return item
