"""`nase-table/1`, a game under way, as earlier releases saved it."""

from nase_edu.support import Json

ASSUMPTIONS = ("assume", "assume_sharpness")
USUAL_SHARPNESS = 4


def upgraded_table(data: Json) -> Json:
    return _with_deals(_with_assumptions(data))


def _with_deals(data: Json) -> Json:
    """Its dice stay random to the game's end. The next game has what is usual today."""
    setup = data["setup"]
    if "deals" in setup:
        return {"next_setup": setup} | data
    unchosen = {"sharpness": None} if setup["sharpness"] == USUAL_SHARPNESS else {}
    return data | {"setup": setup | {"deals": "random"}, "next_setup": setup | unchosen}


def _with_assumptions(data: Json) -> Json:
    """Release c755d1f kept what the team assumed in the setup alone, and showed no beliefs."""
    record = data["record"]
    if all(round.get(key) is None for round in record["rounds"] for key in ASSUMPTIONS):
        assumed = {key: data["setup"].get(key) for key in ASSUMPTIONS}
        record = record | {"rounds": [round | assumed for round in record["rounds"]]}
    return {"beliefs": False} | data | {"record": record}
