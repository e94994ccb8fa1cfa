"""Running batches of games on several cores.

A batch's result must depend on the batch alone. Results come in the order of the batches, so a report is the same
on any number of cores, and Ctrl-C leaves a fair sample.
"""

import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from itertools import chain, islice
from time import perf_counter
from typing import Any, TypeVar

from storyrunner.content.errors import UserError

B = TypeVar("B")
R = TypeVar("R")

# A forked worker starts at once, with all that this process has computed. Only Linux forks safely.
START_METHOD = "fork" if sys.platform == "linux" else "spawn"
# Seconds of work that are done in this process first, so that a short playtest starts no worker.
PATIENCE = 0.05 if START_METHOD == "fork" else 1.0
_MOST_WINDOWS_WORKERS = 61  # ProcessPoolExecutor refuses more there
_QUEUED_PER_WORKER = 4

# In a worker: its function, and a lock that is free only while that function runs.
_work: Callable[[Any], Any]
_between_batches = threading.Lock()


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def worker_count(jobs: int | None) -> int:
    """What `--jobs` comes to: at most one worker for each core."""
    most = min(cores(), _MOST_WINDOWS_WORKERS) if sys.platform == "win32" else cores()
    return min(jobs or most, most)


def run_batches(
    work: Callable[[B], R], batches: Iterable[B], take: Callable[[R], None], jobs: int | None = None
) -> bool:
    """Give `take` the result of `work` for each batch. False if Ctrl-C cut that short. `work` must pickle."""
    with closing(_results(work, iter(batches), worker_count(jobs))) as results:
        try:
            for result in results:
                with _ctrl_c_deferred():
                    take(result)
        except KeyboardInterrupt:
            return False
    return True


def _results(work: Callable[[B], R], batches: Iterator[B], jobs: int) -> Generator[R, None, None]:
    began = perf_counter()
    for batch in batches:
        yield work(batch)
        if jobs > 1 and perf_counter() - began >= PATIENCE:
            break
    first = list(islice(batches, jobs))
    if len(first) > 1:
        yield from _from_pool(work, chain(first, batches), len(first))
    else:
        yield from map(work, first)


def _from_pool(work: Callable[[B], R], batches: Iterator[B], jobs: int) -> Iterator[R]:
    import multiprocessing
    from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor

    context = multiprocessing.get_context(START_METHOD)
    stopped, stop = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(jobs, context, _start_worker, (work, stopped))
    queued: deque[Future[R]] = deque()
    try:
        while True:
            with _ctrl_c_deferred(), _children_ignore_ctrl_c():
                room = _QUEUED_PER_WORKER * jobs - len(queued)
                queued.extend(pool.submit(_run_batch, batch) for batch in islice(batches, room))
            if not queued:
                return
            yield queued.popleft().result()
    except BrokenExecutor:
        raise UserError("A worker process stopped, perhaps for want of memory. Try again with --jobs 1.") from None
    finally:
        with _ctrl_c_deferred(), stopped, stop:
            stop.send(None)
            pool.shutdown()


def _start_worker(work: Callable[[Any], Any], stopped: Any) -> None:
    global _work
    _work = work
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _between_batches.acquire()
    threading.Thread(target=_exit_when_unwanted, args=(stopped,), daemon=True).start()


def _run_batch(batch: Any) -> Any:
    _between_batches.release()
    try:
        return _work(batch)
    finally:
        _between_batches.acquire()


def _exit_when_unwanted(stopped: Any) -> None:
    """An executor cannot cancel a running batch, and its workers would outlive a parent that was killed."""
    from multiprocessing import connection, parent_process

    parent: Any = parent_process()
    connection.wait([parent.sentinel, stopped])
    # To exit while a result is half sent would hang the parent.
    while parent.is_alive() and not _between_batches.acquire(timeout=0.1):
        pass
    os._exit(1)


@contextmanager
def _ctrl_c_deferred() -> Iterator[None]:
    """Raises KeyboardInterrupt after the block, and not in the middle of it."""
    pressed = []
    with ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            usual = signal.signal(signal.SIGINT, lambda *_: pressed.append(True))
            stack.callback(signal.signal, signal.SIGINT, usual)
        yield
    if pressed:
        raise KeyboardInterrupt


@contextmanager
def _children_ignore_ctrl_c() -> Iterator[None]:
    """A process started in the block inherits this, so that Ctrl-C cannot break into its imports."""
    with ExitStack() as stack:
        if sys.platform == "win32":
            from ctypes import windll

            windll.kernel32.SetConsoleCtrlHandler(None, True)
            stack.callback(windll.kernel32.SetConsoleCtrlHandler, None, False)
        else:
            usual = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
            stack.callback(signal.pthread_sigmask, signal.SIG_SETMASK, usual)
        yield
