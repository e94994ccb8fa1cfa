"""The time that a walk may take."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import process_time


class OutOfTime(Exception):
    pass


class Budget:
    """In seconds of processor time, so that a busy machine proves as much as an idle one."""

    def __init__(self, seconds: float) -> None:
        self._deadline = process_time() + seconds

    @property
    def left(self) -> float:
        return self._deadline - process_time()

    @contextmanager
    def share(self, part: float) -> Iterator[None]:
        """For a while, allows only that part of the time that is left."""
        deadline = self._deadline
        self._deadline -= max(self.left, 0) * (1 - part)
        try:
            yield
        finally:
            self._deadline = deadline

    def check(self) -> None:
        if self.left <= 0:
            raise OutOfTime
