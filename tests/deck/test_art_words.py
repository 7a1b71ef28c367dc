import csv
from pathlib import Path

import pytest

from nase_edu.deck import art_words
from nase_edu.deck.art_words import art_called, art_offered
from nase_edu.deck.names import read_name

RIGHT = (
    "car 🚗|plane ✈|bee 🐝|pen 🖊|piano 🎹|ball ⚽|moon 🌙|cake 🎂|orange 🍊|drum 🥁|glasses 👓"
    "|teacher 🧑‍🏫|fox 🦊|A Cat 🐈|the sea 🌊|foxes 🦊|strawberries 🍓|ice-cream 🍦|bus 🚌"
)


@pytest.mark.parametrize("pair", RIGHT.split("|"))
def test_an_everyday_word_finds_its_drawing_and_offers_it_first(pair):
    word, emoji = pair.rsplit(" ", 1)
    assert art_called(word) == next(iter(art_offered(word))) == read_name(emoji)[1]


@pytest.mark.parametrize("word", ["table", "desk", "floor", "stick", "way", "glass", "ca", "", "s"])
def test_part_of_a_drawings_name_finds_nothing(word):
    assert art_called(word) is None


def test_only_whole_words_are_offered():
    assert {"police car", "racing car"} <= set(art_offered("car").values())
    assert list(art_offered("bee").values()) == ["bee"] and art_offered("") == {}


def test_every_word_of_ours_reaches_its_drawing():
    with Path(art_words.__file__).with_name("art-words.csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            code = read_name(row["emoji"])[1]
            assert code and {art_called(word) for word in row["words"].split("|")} == {code}, row
