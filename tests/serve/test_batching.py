"""Requests that arrive together are one batch, but share neither errors nor delays."""

import asyncio
import threading

from cog_serve.batching import Batcher
from cog_serve.threads import Threads


def run(work, scenario):
    return asyncio.run(asyncio.wait_for(scenario(Batcher(Threads("jobs", 4, 100), work)), 30))


def test_jobs_that_arrive_together_are_one_batch():
    async def scenario(batcher):
        return await asyncio.gather(*map(batcher.run, "abc"))

    found = run(lambda jobs: [(job, len(jobs)) for job in jobs], scenario)
    assert found == [("a", 3), ("b", 3), ("c", 3)]


def test_only_the_job_at_fault_gets_the_error():
    async def scenario(batcher):
        return await asyncio.gather(*map(batcher.run, "0x2"), return_exceptions=True)

    first, second, third = run(lambda jobs: [*map(int, jobs)], scenario)
    assert (first, type(second), third) == (0, ValueError, 2)


def test_a_slow_job_holds_up_neither_its_batch_nor_the_next():
    go_on = threading.Event()

    async def scenario(batcher):
        slow, beside = (asyncio.create_task(batcher.run(job)) for job in ("slow", "beside"))
        found = [await beside, await batcher.run("later")]
        assert not slow.done()
        go_on.set()
        return [*found, await slow]

    def work(jobs):
        assert "slow" not in jobs or go_on.wait(30)
        return jobs

    assert run(work, scenario) == ["beside", "later", "slow"]
