"""A search that runs in a thread, so that frames go on."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Generic, TypeVar

from tablee.games.fondations.puzzles.search import Search

T = TypeVar("T")


class BackgroundSearch(Generic[T]):
    def __init__(self, work: Callable[[Search], T]) -> None:
        self._search, pool = Search(), ThreadPoolExecutor(1)
        self.future = pool.submit(work, self._search)
        pool.shutdown(wait=False)

    def stop(self) -> None:
        self._search.budget = 0
