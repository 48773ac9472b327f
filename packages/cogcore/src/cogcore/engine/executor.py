"""An executor decides where generation and scoring run. The engine keeps everything else."""

from collections.abc import Sequence
from typing import Protocol

from attrs import frozen

from cogcore.backend import Backend
from cogcore.scoring.pool import ScoringPool
from cogcore.scoring.scorer import Answered, Scorer
from cogcore.types import Model
from cogcore.types.rows import to_line, to_row

# Below this, a process takes longer to start than it saves.
_REPLIES_FOR_A_PROCESS = 500


@frozen
class Workload:
    """What an executor is built from."""

    scorer: Scorer
    replies: int
    workers: int | None = None


class Executor(Protocol):
    @property
    def scorers(self) -> int:
        """How many threads may be in `score` at once."""

    def place(self, model: Model, backend: Backend) -> Backend:
        """The backend, not yet opened, or one that stands for its copies elsewhere."""

    def score(self, batch: Sequence[Answered]) -> list[str]:
        """Blocks until it has `result_lines` of the batch."""

    def close(self) -> None: ...


class LocalExecutor:
    """The default. A large run is scored in processes, since a thread would slow the requests."""

    def __init__(self, workload: Workload) -> None:
        is_large = workload.replies >= _REPLIES_FOR_A_PROCESS
        self._pool = ScoringPool(workload.scorer, workload.workers, is_large=is_large)
        self.scorers = self._pool.workers or 1

    def place(self, model: Model, backend: Backend) -> Backend:
        return backend

    def score(self, batch: Sequence[Answered]) -> list[str]:
        return self._pool.run(result_lines, batch)

    def close(self) -> None:
        self._pool.close()


def result_lines(scorer: Scorer, batch: Sequence[Answered]) -> list[str]:
    """Lines of results.jsonl, so that the work of writing them is spread too."""
    return [to_line(to_row(result)) for result in scorer.score(batch)]
