import pytest

from nase_edu.games.referee import Setup
from nase_edu.hosts.classroom.room import Room
from nase_edu.hosts.classroom.store import Store
from tests.classroom.support import running


@pytest.fixture
def store():
    store = Store.in_memory()
    yield store
    store.close()


@pytest.fixture
def room(store, deck):
    """A class with no server round it, and known dice."""
    return Room.create(store, deck, Setup.usual(), seed="a test")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with running(tmp_path_factory.mktemp("class")) as lesson:
        yield lesson


@pytest.fixture
def lesson(server):
    """A new class on a running server."""
    server.teacher.do("new")
    return server
