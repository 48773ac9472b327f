"""Working through a queue: the next card, its page, saving and undoing."""

from collections.abc import Sequence

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse

from cog_kg.curriculum.beyond import taught
from cog_kg.curriculum.lookup import search
from cog_review.queues import QUEUES
from cog_review.queues.base import CardView
from cog_review.queues.form import RefusedError
from cog_review.store import cards, decisions
from cog_review.store.cards import Card
from cog_review.store.database import Database
from cog_review.web.pages import Visit
from cog_review.web.requests import Posted, Visiting
from cogcore.types.rows import Row

router = APIRouter()

_POINTS_FOUND = 30
_LONGEST_QUERY = 200


@router.get("/queues/{queue}")
def next_card(visit: Visiting, queue: str, after: int = 0, saved: bool = False) -> Response:
    if queue not in visit.site.queues:
        raise RefusedError("not_found", 404)
    with visit.site.reading() as database:
        if card := visit.site.next_card(database, queue, visit.person, after):
            return visit.redirect(f"/cards/{card}{'?notice=saved' if saved else ''}")
        place = _place(visit, database, queue)
    return visit.page("finished.html", notice="saved" if saved else "", **place)


@router.get("/cards/{id}")
def show(visit: Visiting, id: int, notice: str = "", opinion: int = 0) -> Response:
    with visit.site.reading() as database:
        card = _card(visit, database, id)
        opinions = _opinions(visit, database, card)
        own = decisions.last_value(database, card, visit.person)
        if decisions.standing_value(database, card, visit.person):
            notice = "answered"
        place = _place(visit, database, card.queue)
    queue, view = QUEUES[card.queue], _view(visit, card)
    common = queue.common(opinions) if opinions else None
    start = opinions[opinion - 1] if 0 < opinion <= len(opinions) else own or common
    return visit.page(
        f"{card.queue}.html",
        id=card.id,
        view=view,
        shown=view.shown,
        fields=queue.fields(view),
        filled=queue.filled(view, start),
        opinions=opinions,
        common=common,
        notice=notice,
        **place,
    )


@router.post("/cards/{id}")
def save(visit: Visiting, id: int, form: Posted) -> Response:
    with visit.site.writing() as database:
        card = _card(visit, database, id)
        value = QUEUES[card.queue].read(_view(visit, card), form)
        decisions.decide(database, card, visit.person, value)
    return visit.redirect(f"/queues/{card.queue}?after={card.id}&saved=1")


@router.post("/cards/{id}/undo")
def undo(visit: Visiting, id: int) -> Response:
    with visit.site.writing() as database:
        card = _card(visit, database, id)
        decisions.decide(database, card, visit.person, None)
    if visit.person.is_arbiter:
        # The reviewers may have come to agree since, and then there is no card to show.
        return visit.redirect(f"/queues/{card.queue}?after={card.id - 1}")
    return visit.redirect(f"/cards/{card.id}?notice=undone")


@router.get("/cards/{id}/points")
def find_points(visit: Visiting, id: int, query: str = "") -> Response:
    with visit.site.reading() as database:
        card = _card(visit, database, id)
    if card.queue != "alignment":
        raise RefusedError("not_found", 404)
    curriculum = visit.site.schemes.curricula[card.shown["curriculum"]]
    found = search(taught(curriculum), query[:_LONGEST_QUERY])[:_POINTS_FOUND]
    names = "id", "name", "grade", "standard", "description"
    return JSONResponse([{name: getattr(point, name) for name in names} for point in found])


def _card(visit: Visit, database: Database, id: int) -> Card:
    """An arbiter sees only what is in dispute, and their own rulings."""
    card = cards.card_with(database, id)
    if card is None:
        raise RefusedError("not_found", 404)
    undisputed = visit.person.is_arbiter and card.state != "disputed"
    if undisputed and not decisions.standing_value(database, card, visit.person):
        raise RefusedError("not_disputed", 409)
    return card


def _opinions(visit: Visit, database: Database, card: Card) -> Sequence[Row]:
    """The reviewers' decisions, for an arbiter alone, with no names and in no telling order."""
    if not visit.person.is_arbiter:
        return []
    found = decisions.decisions_on(database, card.id)
    values = [each.value for each in found if each.role == "reviewer"]
    return sorted(values, key=repr, reverse=visit.site.coin(card.id, visit.person))


def _view(visit: Visit, card: Card) -> CardView:
    coin = visit.site.coin(card.id, visit.person)
    return CardView(visit.site.masker.blind(card.shown), visit.site.schemes, visit.language, coin)


def _place(visit: Visit, database: Database, queue: str) -> Row:
    return {
        "queue": queue,
        "tally": cards.tally(database, queue, visit.person),
        "last": decisions.last_decided(database, queue, visit.person),
    }
