"""Batches of runs, spread over the cores.

A batch's result must depend on the batch alone. Results come in the order of the batches, so a report is the same
on any number of cores, and Ctrl-C leaves a fair sample.
"""

import os
import signal
import sys
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, suppress
from itertools import chain, islice
from time import perf_counter
from typing import TYPE_CHECKING, Any, TypeVar

from storyrunner.content.errors import UserError

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

B = TypeVar("B")
R = TypeVar("R")

# A forked worker starts at once, with all that this process has tabulated. Only Linux forks safely.
START_METHOD = "fork" if sys.platform == "linux" else "spawn"
# Seconds of work that are done alone first, so that a short playtest starts no worker.
PATIENCE = 0.05 if START_METHOD == "fork" else 1.0
_AHEAD = 4  # results that may wait, for each worker, behind a slow batch


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run_batches(
    work: Callable[[B], R], batches: Iterable[B], take: Callable[[R], None], jobs: int | None = None
) -> bool:
    """Give `take` the result of `work` for each batch. False if Ctrl-C cut that short. `work` must pickle."""
    with closing(_results(work, iter(batches), jobs or cores())) as results:
        try:
            for result in results:
                _without_interruption(take, result)
        except KeyboardInterrupt:
            return False
    return True


def _without_interruption(take: Callable[[R], None], result: R) -> None:
    pressed = []
    try:
        usual = signal.signal(signal.SIGINT, lambda *_: pressed.append(True))
    except ValueError:  # only the main thread hears Ctrl-C
        take(result)
        return
    try:
        take(result)
    finally:
        signal.signal(signal.SIGINT, usual)
    if pressed:
        raise KeyboardInterrupt


def _results(work: Callable[[B], R], batches: Iterator[B], jobs: int) -> Generator[R, None, None]:
    began = perf_counter()
    for batch in batches:
        yield work(batch)
        if jobs > 1 and perf_counter() - began >= PATIENCE:
            break
    first = list(islice(batches, jobs))
    if len(first) > 1:
        yield from _from_workers(work, chain(first, batches), len(first))
    else:
        yield from map(work, first)


def _from_workers(work: Callable[[B], R], batches: Iterator[B], jobs: int) -> Iterator[R]:
    import multiprocessing
    from multiprocessing.connection import wait

    context: Any = multiprocessing.get_context(START_METHOD)
    workers, idle = [], list[Any]()
    busy: dict[Any, int] = {}
    done: dict[int, R] = {}
    numbered, due = enumerate(batches), 0
    try:
        for _ in range(jobs):
            ours, theirs = context.Pipe()
            idle.append(ours)
            worker = context.Process(target=_serve, args=(work, theirs, idle), daemon=True)
            worker.start()
            workers.append(worker)
            theirs.close()
        while True:
            for number, batch in islice(numbered, len(idle) if len(done) < _AHEAD * jobs else 0):
                idle[-1].send(batch)
                busy[idle.pop()] = number
            if due in done:
                yield done.pop(due)
                due += 1
            elif busy:
                for pipe in wait(list(busy)):
                    done[busy.pop(pipe)] = _receive(pipe)
                    idle.append(pipe)
            else:
                return
    finally:
        for worker in workers:
            worker.terminate()
            worker.join()


def _receive(pipe: Any) -> Any:
    try:
        result = pipe.recv()
    except (EOFError, OSError):
        raise UserError("A worker process stopped, perhaps for want of memory. Try again with --jobs 1.") from None
    if isinstance(result, Exception):
        raise result
    return result


def _serve(work: Callable[[B], R], pipe: "Connection", parents_ends: list["Connection"]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # With these open here, a worker would never learn that its parent had been killed.
    for end in parents_ends:
        end.close()
    with suppress(EOFError, OSError):
        while True:
            batch = pipe.recv()
            try:
                result: R | Exception = work(batch)
            except Exception as error:
                result = error
            pipe.send(result)
