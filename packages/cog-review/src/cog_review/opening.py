"""Creates a review's database, or resumes the one that the same command created."""

import json
import secrets
from collections.abc import Sequence
from pathlib import Path
from random import SystemRandom

from attrs import evolve

from cog_review.material import ReviewMaterial, Source, is_flagged, read_material
from cog_review.queues import QUEUES
from cog_review.queues.base import Schemes
from cog_review.rounds import add_round, is_next_round
from cog_review.store import people
from cog_review.store.cards import NewCard, add_cards
from cog_review.store.database import Database, created, opened, set_setting, setting, transaction
from cog_review.store.decisions import set_reviews
from cog_review.store.people import Person, Role
from cogcore.errors import UsageError
from cogcore.runs.manifest import scoring_row
from cogcore.taxonomies import load_taxonomy, taxonomy_ids
from cogcore.terminal import note, warn
from cogcore.types.rows import Row, to_row

_USUAL_REVIEWS = 2


def default_path(sources: Sequence[str]) -> Path:
    paths = [Path(source.replace(":", "-")).resolve() for source in sources]
    names = [path.name if path.is_dir() else path.stem for path in paths]
    return Path(f"{'+'.join(names)}.review.db")


def prepare(path: Path, source: Source, queues: Sequence[str]) -> None:
    """Makes the database, or checks that the one there was made from the same things."""
    material = read_material(source, cleaning="cleaning" in queues)
    origin = _origin(material, queues)
    if not path.exists():
        _create(path, material, queues, origin)
        return
    with opened(path) as database:
        stored = setting(database, "origin")
        changed = [name for name in origin if origin[name] != stored.get(name)]
        if changed == ["data"] and is_next_round(database, material, _files(source)):
            with transaction(database):
                note(
                    f"A new round of cleaning. Questions added: {add_round(database, material):,}."
                )
                set_setting(database, "origin", origin)
            return
    if changed:
        raise UsageError(
            f"{path} was made with other {' and '.join(changed)}, and nothing was changed. "
            f"Go on with that review with `cog review serve {path}`, "
            "or begin another with --db NEW.db."
        )


def add_people(
    database: Database,
    url: str,
    reviewers: Sequence[str],
    arbiters: Sequence[str],
    reviews: int | None,
) -> list[tuple[Person, str]]:
    """Adds whoever is new, and returns their links. `reviews` is how many see each card."""
    with transaction(database):
        if (earlier := setting(database, "url")) not in (None, url):
            warn(f"In the links given so far, {earlier} must now be changed to {url}.")
        set_setting(database, "url", url)
        if not people.everyone(database):
            reviewers = reviewers or [f"reviewer-{n + 1}" for n in range(reviews or _USUAL_REVIEWS)]
            arbiters = arbiters or ["arbiter"]
        named: list[tuple[str, Role]] = [(name, "reviewer") for name in reviewers]
        named += [(name, "arbiter") for name in arbiters]
        links = [people.issue_link(database, *n) for n in named if not people.find(database, *n)]
        active = sum(not (one.is_arbiter or one.revoked) for one in people.everyone(database))
        reviews = reviews or setting(database, "reviews") or min(active, _USUAL_REVIEWS)
        set_reviews(database, reviews)
    if reviews > active:
        warn(f"Each card needs {reviews} reviewers, and there are {active}. Add more.")
    return links


def add_masked_names(database: Database, names: Sequence[str]) -> None:
    known = setting(database, "masked_names") or []
    set_setting(database, "masked_names", sorted({*known, *filter(None, map(str.strip, names))}))


def _origin(material: ReviewMaterial, queues: Sequence[str]) -> Row:
    origin = {
        "data": material.digest(),
        "queues": sorted(set(queues)),
        "taxonomies": [[each.id, *each.labels] for each in material.source.taxonomies],
        "scoring settings": scoring_row(
            evolve(material.source.scoring, cache=True, corrections=())
        ),
    }
    return dict(json.loads(json.dumps(origin)))


def _create(path: Path, material: ReviewMaterial, queues: Sequence[str], origin: Row) -> None:
    cards = _chosen_cards(material, queues) if queues else _default_cards(material)
    taxonomies = material.source.taxonomies
    if "labelling" in cards and not taxonomies:
        taxonomies = tuple(map(load_taxonomy, taxonomy_ids()))
    schemes = Schemes(material.curricula() if "alignment" in cards else {}, taxonomies)
    with created(path) as database:
        rows = (json.dumps(to_row(item)) for item in material.items)
        database.executemany("INSERT INTO items VALUES (?, ?)", enumerate(rows))
        for queue, each in cards.items():
            add_cards(database, queue, _in_order(each))
        set_setting(database, "queues", list(cards))
        set_setting(database, "origin", origin)
        set_setting(database, "sources", _files(material.source))
        set_setting(database, "schemes", to_row(schemes))
        set_setting(database, "models", material.models())
        set_setting(database, "coin", secrets.token_hex(16))


def _files(source: Source) -> list[str]:
    """What an export must not overwrite."""
    paths = [Path(each).resolve() for each in source.paths]
    return [str(file) for path in paths for file in (path.iterdir() if path.is_dir() else [path])]


def _chosen_cards(material: ReviewMaterial, queues: Sequence[str]) -> dict[str, list[NewCard]]:
    wanted = {*queues, "labelling"} if material.source.taxonomies else set(queues)
    cards = {name: list(queue.cards(material)) for name, queue in QUEUES.items() if name in wanted}
    for name in cards:
        if not cards[name]:
            raise UsageError(f"The {name} queue would be empty. It needs {QUEUES[name].needs}.")
    return cards


def _default_cards(material: ReviewMaterial) -> dict[str, list[NewCard]]:
    if any(is_flagged(item.extra) for item in material.items):
        return _chosen_cards(material, ["cleaning"])
    if not material.source.taxonomies:
        made = {name: [*QUEUES[name].cards(material)] for name in ("alignment", "rating", "pairs")}
        if any(made.values()):
            return {name: cards for name, cards in made.items() if cards}
    return _chosen_cards(material, ["labelling"])


def _in_order(cards: list[NewCard]) -> list[NewCard]:
    """Shuffled within each rank, since a file's order can give away a model or a label."""
    SystemRandom().shuffle(cards)
    return sorted(cards, key=lambda card: card.rank)
