"""The time that a walk may take."""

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

    def check(self) -> None:
        if self.left <= 0:
            raise OutOfTime
