"""A budget that counts work, so that a busy machine reaches the same verdict."""

from game.prover.deadline import Deadline, OutOfTimeError


class Work:
    """One unit is about one position of a small puzzle. The deadline is only a backstop."""

    def __init__(self, units: float, deadline: Deadline | None = None) -> None:
        self.spent = 0.0
        self._units, self._deadline = units, deadline
        self._whole: Work | None = None

    @property
    def is_spent(self) -> bool:
        return self.spent > self._units or bool(self._deadline and self._deadline.seconds_left <= 0)

    def part(self, units: float) -> "Work":
        """A smaller budget, which is paid from this one."""
        part = Work(units)
        part._whole = self
        return part

    def spend(self, units: float) -> None:
        self.spent += units
        if self._whole:
            self._whole.spend(units)
        if self.spent > self._units:
            raise OutOfTimeError
        if self._deadline:
            self._deadline.check()
