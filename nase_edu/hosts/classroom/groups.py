"""A commit waits for the disk, so the votes and joins that arrive together share one."""

import asyncio
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any, TypeVar

from nase_edu.support.errors import BadInput

T = TypeVar("T")


class Groups:
    """A group is stored in one go, so no page can see a change that is not yet on the disk.
    Whatever arrives meanwhile makes the next group: the slower the disk, the larger they get."""

    def __init__(self, together: Callable[[], AbstractContextManager[None]]) -> None:
        self._together = together
        self._waiting: dict[asyncio.Future[Any], Callable[[], Any]] = {}

    async def store(self, change: Callable[[], T]) -> T:
        """What `change` returns or raises, once its group has been committed."""
        loop = asyncio.get_running_loop()
        if not self._waiting:
            loop.call_soon(self._commit)
        stored: asyncio.Future[T] = loop.create_future()
        self._waiting[stored] = change
        return await stored

    def _commit(self) -> None:
        group = {stored: change for stored, change in self._waiting.items() if not stored.done()}
        self._waiting = {}
        results = {}
        try:
            with self._together():
                for stored, change in group.items():
                    try:
                        results[stored] = change()
                    except BadInput as refusal:  # it changed nothing, so the others go on
                        stored.set_exception(refusal)
        except Exception as error:
            for stored in group:
                if not stored.done():
                    stored.set_exception(error)
        else:
            for stored, result in results.items():
                stored.set_result(result)
