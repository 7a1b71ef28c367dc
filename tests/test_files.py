"""Text files open in every encoding that is promised, and files are written whole."""

import os

import pytest

from nase_edu.support.errors import BadInput
from nase_edu.support.files import decode, write_bytes
from tests.support import EXAMPLES

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
WESTERN = ["café", "Œuf ’x’", "Müller Größe", "€ ½ ×", "ÀÉÎ±§¶", "É"]
GRID = (EXAMPLES / "deck.csv").read_text("utf-8")


def files_naming(name):
    lists = ["picture,symbol,fit\r\n" + f"{name},paw,4\r\n" * rows for rows in (1, 2, 5, 40)]
    return [*lists, GRID.replace("p00", name), f"{GRID * 20}{name}", f"{GRID * 20} {name}"]


@pytest.mark.parametrize("name", [*WESTERN, "plain", "猫", "Łódź", "кот", "🐈 ♥️", "قط"])
def test_unicode_is_read_exactly_and_without_a_word(name):
    for text in files_naming(name):
        for encoding in UNICODE:
            assert decode(text.encode(encoding), "a.csv") == (text, ()), encoding


@pytest.mark.parametrize("name", WESTERN)
def test_windows_1252_is_read_exactly_with_a_warning(name):
    for text in files_naming(name):
        read, [warning] = decode(text.encode("cp1252"), "a.csv")
        assert read == text and f"“{name}”" in warning and "CSV UTF-8" in warning


def test_another_encoding_is_not_guessed_at_and_the_warning_shows_what_was_read():
    text, [warning] = decode("picture\nżaba,paw".encode("cp1250"), "pl.csv")
    assert text == "picture\n¿aba,paw" and warning.startswith("pl.csv:") and "“¿aba”" in warning


@pytest.mark.parametrize("content", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\0", b"die,sym\0bol\n"])
def test_what_is_no_text_is_refused(content):
    with pytest.raises(BadInput, match=r"a\.png: this is not a text file"):
        decode(content, "a.png")


def test_a_file_is_on_the_disk_before_it_takes_its_name(tmp_path, monkeypatch):
    path, synced = tmp_path / "progress.json", []
    monkeypatch.setattr(
        os, "fsync", lambda handle: synced.append((os.fstat(handle).st_size, path.exists()))
    )
    write_bytes(path, b"whole")
    assert synced[0] == (5, False) and path.read_bytes() == b"whole"
