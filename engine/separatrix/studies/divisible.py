"""A study whose fits are independent, so that several processes can each take a share of them."""

from abc import ABC, abstractmethod
from typing import Any, Generic, TypeVar

import numpy as np

from separatrix.arrays import Ints
from separatrix.jobs import Job
from separatrix.task import Task


class Tally(ABC):
    """Puts the shares' reports together. Its work is light, since a server does it between requests."""

    @abstractmethod
    def add(self, report: Any) -> Any | None:
        """Take in one share's report, which is plain data. Returns the study's own report, if one is due."""

    @abstractmethod
    def end(self) -> Any:
        """The study's result, once every share has ended."""


class Divisible(Task):
    @abstractmethod
    def shares(self, most: int) -> list[Task]:
        """Tasks that between them do all the work. The result does not depend on how many there are."""

    @abstractmethod
    def tally(self) -> Tally: ...

    def job(self, limited: bool = False) -> Job[Any]:
        [share], tally = self.shares(1), self.tally()
        for report in share.job(limited):
            yield report and tally.add(report)
        return tally.end()


Whole = TypeVar("Whole", bound=Divisible)


class Share(Task, Generic[Whole]):
    """Every so-manyth piece of a study's work, so that its slow stretches are shared too."""

    study: Whole
    first: int
    stride: int

    @classmethod
    def of(cls, study: Whole, count: int) -> list[Task]:
        return [cls(study=study, first=first, stride=count) for first in range(count)]

    def places(self, pieces: int) -> Ints:
        return np.arange(self.first, pieces, self.stride)
