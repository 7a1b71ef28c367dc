from tests.shared import built_once
from tests.support import nase


def kit():
    """The kit as it comes."""
    return built_once("kit", lambda folder: nase("kit", folder).check_returncode())
