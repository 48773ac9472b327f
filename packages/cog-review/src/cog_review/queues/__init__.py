"""The five kinds of work. Each makes its cards, asks about them and applies the outcome."""

from collections.abc import Mapping

from cog_review.queues.alignment import Alignment
from cog_review.queues.base import Queue
from cog_review.queues.cleaning import Cleaning
from cog_review.queues.labelling import Labelling
from cog_review.queues.pairs import Pairs
from cog_review.queues.rating import Rating

QUEUES: Mapping[str, Queue] = {
    "alignment": Alignment(),
    "cleaning": Cleaning(),
    "labelling": Labelling(),
    "rating": Rating(),
    "pairs": Pairs(),
}
