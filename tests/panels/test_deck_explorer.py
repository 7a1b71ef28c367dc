import re
from fractions import Fraction

import pytest

from nase_edu.analysis.deck_check import check_file
from nase_edu.course import explore_deck
from nase_edu.deck import deck_bytes, empty_deck, with_picture
from nase_edu.deck.names import known_art
from nase_edu.deck.stored import deck_to_dict
from nase_edu.panels.decks.deck_collection import DeckCollection
from nase_edu.support.words import percent
from nase_edu.upgrades.saved_work import upgraded_work
from tests.deck.samples import LIST, as_csv, facts
from tests.kit.decks import awkward_deck
from tests.panels.moves import move, upload


def pause(explorer):
    explorer._handle_custom_msg({"kind": "hello"}, [])


def test_a_picture_and_a_symbol_list_their_links_with_reasons(deck):
    explorer = explore_deck()
    for tab, side, name in [("pictures", "picture", "rabbit"), ("symbols", "symbol", "paw")]:
        move(explorer, "tab", value=tab)
        move(explorer, side, value=name)
        links = explorer.view["chosen"]["links"]
        assert {
            (link["symbol"], link["picture"]): (link["fit"], link["reason"]) for link in links
        } == {link: (fit, deck.reason(*link)) for link, fit in deck.links.items() if name in link}
        assert [link["fit"] for link in links] == sorted(
            (link["fit"] for link in links), reverse=True
        )


def test_its_table_deals_fairly():
    assert explore_deck().table.view["setup"]["deals"] == "fair"


def test_changing_an_unchosen_die_moves_the_beliefs_as_worked_by_hand(deck):
    explorer = explore_deck()
    move(explorer, "picture", value="rabbit")
    cards, roll = explorer.view["trial"]["cards"], explorer.view["trial"]["roll"]
    assert (cards[0], roll[0]) == ("rabbit", "paw")
    move(explorer, "fit", symbol=roll[1], picture="rabbit", fit=4, trial=True)

    def by_hand(links):
        hats = [[4 ** links.get((symbol, card), 0) for symbol in roll] for card in cards]
        chances = [Fraction(hat[0], sum(hat)) for hat in hats]
        return [percent(float(chance / sum(chances))) for chance in chances]

    shown = re.findall(r"<b>([^ <]*%)</b>", explorer.view["trial"]["html"])
    expected = by_hand(deck.links) + by_hand({**deck.links, (roll[1], "rabbit"): 4})
    assert [each.replace("&lt;", "<") for each in shown] == expected
    assert expected[0] != expected[5]


def test_a_tick_sets_changes_and_clears_a_fit():
    explorer = explore_deck()
    move(explorer, "add", name="grenouille", emoji="frog")
    assert explorer.deck.art["grenouille"] == "1F438"
    for strength, fit in [(3, 3), (4, 4), (4, 0)]:
        move(explorer, "tick", symbol="water", fit=strength)
        assert explorer.deck.fit("water", "grenouille") == fit


@pytest.mark.parametrize(
    ("kind", "given", "cause"),
    [
        ("add", {"name": "RABBIT"}, "is repeated"),
        ("add", {"name": " "}, "the name is empty"),
        ("add", {"name": "x", "emoji": "qqq"}, "no art for “qqq”"),
        ("add", {"name": "x", "emoji": "table"}, "no art for “table”. Pick one"),
        ("rename", {"picture": "rabbit", "name": "carrot"}, "Cannot rename “rabbit”: “carrot”"),
        ("fit", {"symbol": "paw", "picture": "rabbit", "fit": 7}, "from 0 to 4"),
        ("title", {"name": "built-in"}, "our own deck"),
    ],
)
def test_a_bad_change_is_refused_and_loses_nothing(deck, kind, given, cause):
    explorer = explore_deck()
    assert cause in move(explorer, kind, **given)
    assert explorer.deck is deck


def test_renaming_keeps_fits_reasons_and_art_and_removing_can_be_undone():
    explorer = explore_deck()
    upload(explorer, "deck", "french.csv", as_csv(LIST))
    move(explorer, "rename", picture="lapin", name="lièvre")
    deck = explorer.deck
    assert "lapin" not in deck.pictures and deck.art["lièvre"] == "1F407"
    assert (deck.fit("tooth", "lièvre"), deck.reason("paw", "lièvre")) == (3, "il a des pattes")
    move(explorer, "remove")
    pause(explorer)
    assert explorer.table.view["prompt"] == "Add 1 more picture, and we can play."
    move(explorer, "undo")
    pause(explorer)
    assert {card["name"] for card in explorer.table.view["cards"]} == set(deck.pictures)
    assert facts(explore_deck().deck) == facts(deck)


def table_of(explorer):
    return [(card["name"], card["state"]) for card in explorer.table.view["cards"]]


def test_the_game_at_its_table_survives_a_reload_and_a_new_name_but_not_a_new_fit():
    explorer = explore_deck()
    upload(explorer, "deck", "french.csv", as_csv(LIST))
    pause(explorer)
    move(explorer.table, "eliminate", value="pain", step=explorer.table.view["step"])
    played = table_of(explorer)
    assert ("pain", "up") not in played
    explorer = explore_deck()
    move(explorer, "title", name="another name")
    pause(explorer)
    assert table_of(explorer) == played and explorer.table.box["deck"] == "another name"
    move(explorer, "fit", symbol="sun", picture="pain", fit=1)
    assert ("pain", "up") in table_of(explore_deck())


def test_its_table_loads_no_other_deck(deck):
    table = explore_deck().table
    upload(table, "deck", "french.csv", as_csv(LIST), step=table.view["step"])
    assert table.box["deck"] == deck.name


def test_work_survives_a_reload_another_tab_and_starting_afresh():
    explorer, other_tab = explore_deck(), explore_deck()
    move(explorer, "fit", symbol="sun", picture="rabbit", fit=3, reason="mine")
    move(other_tab, "add", name="🐸 <b>")
    work = other_tab.deck
    assert work.reason("sun", "rabbit") == "mine" and len(work.box.cards) == 55
    move(other_tab, "empty")
    move(other_tab, "home-deck")
    later = explore_deck()
    move(later, "swap")
    assert facts(later.deck) == facts(work) and later.deck.box == work.box


def test_the_warnings_are_those_of_nase_deck_check():
    content = as_csv([*LIST, ["pain bis", "bread", 4, ""]])
    explorer = explore_deck()
    upload(explorer, "deck", "french.csv", content)
    pause(explorer)
    warned = [line["text"] for line in explorer.check["lines"] if line["warning"]]
    assert warned == [f"Warning: {each.message}" for each in check_file(content, "f").warnings]
    assert "twins" in warned[-1]


def test_the_heat_map_shows_each_fit_and_names_stay_text():
    deck = awkward_deck()
    explorer = explore_deck(deck)
    move(explorer, "tab", value="heat")
    drawn = explorer.heat["html"]
    digits = re.findall(r">([1-4])</text>", drawn)
    assert sorted(map(int, digits)) == sorted(deck.links.values())
    assert "&lt;b&gt;bold" in drawn and "<b>bold" not in drawn + explorer.view["trial"]["html"]


def decks(explorer):
    return [label for _, label in explorer.view["decks"]]


def test_every_deck_with_work_in_it_is_kept_under_a_name_of_its_own():
    explorer = explore_deck()
    move(explorer, "fit", symbol="sun", picture="rabbit", fit=3)
    first = explorer.deck
    move(explorer, "empty")
    move(explorer, "add", name="le chat")
    move(explorer, "empty")
    move(explorer, "title", name="9c")
    for kind in ["empty", "empty", "home-deck", "home-deck"]:  # these hold no work
        move(explorer, kind)
    for _ in range(2):
        upload(explorer, "deck", "french.csv", as_csv(LIST))
    upload(explorer, "deck", "french.csv", as_csv([*LIST, ["sel", "bowl", 2]]))
    later = explore_deck()
    assert decks(later) == [
        "9c (0 pictures)",
        "french (5 pictures)",
        "french 2 (6 pictures)",
        "my deck (108 pictures)",
        "my deck 2 (1 picture)",
    ]
    assert "another deck called “9c”" in move(later, "title", name="9c")
    move(later, "swap", value="my deck")
    assert facts(later.deck) == facts(first) and len(decks(later)) == 5


def test_only_the_deck_that_is_named_is_deleted_and_that_can_be_undone():
    explorer = explore_deck()
    for name in "ab":
        upload(explorer, "deck", f"{name}.csv", as_csv(LIST))
    for _ in range(2):
        move(explorer, "delete", name="b")
    assert decks(explore_deck()) == ["a (5 pictures)"]
    move(explorer, "undo")
    assert decks(explore_deck()) == ["a (5 pictures)", "b (5 pictures)"]


def test_a_full_desk_refuses_another_deck_and_drops_none(monkeypatch):
    monkeypatch.setattr("nase_edu.panels.decks.deck_collection.MOST_DECKS", 2)
    explorer = explore_deck()
    problems = [upload(explorer, "deck", f"{name}.csv", as_csv(LIST)) for name in "abc"]
    assert problems[:2] == ["", ""] and "room for 2 decks" in problems[2]
    assert move(explorer, "swap", value="a") == "" and len(decks(explorer)) == 2


@pytest.mark.parametrize("there", [{"kind": "swap", "value": "a"}, {"kind": "remove"}])
def test_a_move_does_not_land_on_what_another_tab_has_put_in_its_place(there):
    explorer = explore_deck()
    for name in "ab":
        upload(explorer, "deck", f"{name}.csv", as_csv(LIST))
    other_tab = explore_deck()
    move(other_tab, **there)
    assert "another tab" in move(explorer, "remove")
    assert facts(explore_deck().deck) == facts(other_tab.deck)


def test_two_released_decks_of_one_name_are_both_kept():
    stored = [deck_to_dict(with_picture(empty_deck(), name)) for name in "ab"]
    saved = {"format": "nase-deck-explorer/1", "deck": stored[0], "aside": stored[1]}
    desk = DeckCollection.from_dict(upgraded_work(saved, known_art))
    assert (desk.deck.pictures, desk.others.by_name["my deck 2"].pictures) == (("a",), ("b",))


@pytest.mark.parametrize("file_type", ["csv", "xlsx"])
@pytest.mark.parametrize("names", [[], ["🐈 le chat", "le chien"]])
def test_a_half_made_deck_is_taken_back(file_type, names):
    deck = empty_deck()
    for name in names:
        deck = with_picture(deck, name, {"paw": 4})
    explorer = explore_deck()
    assert upload(explorer, "deck", f"9b.{file_type}", deck_bytes(deck, file_type)) == ""
    assert facts(explorer.deck) == facts(deck)


def test_a_files_warnings_stay_until_they_have_been_checked():
    explorer = explore_deck()
    upload(explorer, "deck", "french.csv", as_csv([LIST[0], *LIST[3:]], "cp1252"))
    move(explorer, "add", name="sel")
    (warning,) = explore_deck().view["doubts"]
    assert "“thé”" in warning and "CSV UTF-8" in warning
    move(explorer, "checked")
    assert not explore_deck().view["doubts"]


def test_a_renamed_picture_stays_on_its_card(deck):
    explorer, (front, back) = explore_deck(), deck.box.cards[0]
    move(explorer, "rename", picture=front, name=front.upper(), emoji="car")
    assert explorer.deck.box.cards[0] == (front.upper(), back)
    assert explorer.deck.art[explorer.view["chosen"]["name"]] == "1F697"
