"""What is taught, and when."""

from collections.abc import Mapping

from attrs import frozen


@frozen
class Point:
    id: str
    name: str
    grade: int
    category: str = ""
    subfield: str = ""
    description: str = ""
    standard: str = ""
    """A standard's code or a textbook's unit."""
    prerequisites: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()
    terms: tuple[str, ...] = ()


@frozen(eq=False)
class Curriculum:
    """Compared by identity, so that what is derived from one can be cached cheaply."""

    id: str
    name: str
    language: str
    version: str
    """Changes whenever the content does."""
    points: Mapping[str, Point]

    def known_at(self, grade: int) -> frozenset[str]:
        """The ids of the points that a pupil in this grade may use."""
        return frozenset(point.id for point in self.points.values() if point.grade <= grade)

    def named(self, name: str) -> list[Point]:
        """The points with this id, name or standard, in any case."""
        wanted = name.strip().casefold()
        return [
            point
            for point in self.points.values()
            if wanted in (point.id.casefold(), point.name.casefold(), point.standard.casefold())
        ]
