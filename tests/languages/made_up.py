"""A third language, made of data alone. It has no Latin letter, so any that shows was left out."""

import re
from functools import cache
from string import ascii_letters

from nase_edu.deck.nouns import CONTEXT
from nase_edu.support.catalogues import catalogue_path, load_language, read_catalogue
from nase_edu.support.translation_faults import GAP, MARKS, MATHS, SYMBOLS
from nase_edu.translating.sources import every_message
from nase_edu.translating.updating import begin, update

CODE = "qaa"  # set aside for private use
SETTINGS = """
name = "Мадеуп"
decimal = ","
thousands = "."
percent = "{}\\u00a0%"
nouns.x.the = "тхе {0}"
"""
_SMALL = "абцдефгхийклмнопщрстувшжыз"
LETTERS = str.maketrans(ascii_letters, _SMALL + _SMALL.upper())
NUMBER = r"\d+(?:,\d{3})*(?:\.\d+)?%?"
KEPT = re.compile(
    rf"(?m)(?s:{MATHS.pattern})|{SYMBOLS.pattern}|{GAP.pattern}%?|{MARKS.pattern[4:]}|{NUMBER}"
)


def in_made_up(text):
    def kept(part):
        if re.fullmatch(NUMBER, part):
            part = part.translate(str.maketrans(".,", ",."))
        part = re.sub(
            r"\\text\{([^{}]*)\}", lambda it: rf"\text{{{it[1].translate(LETTERS)}}}", part
        )
        return part[:-1] + "\xa0%" if part.endswith("%") else part

    written, at = "", 0
    for found in KEPT.finditer(text):
        written += text[at : found.start()].translate(LETTERS) + kept(found[0])
        at = found.end()
    return written + text[at:].translate(LETTERS)


def write_made_up(beside):
    """Into `beside`/languages, where a course in that folder, or a command run there, finds it."""
    folder = beside / "languages" / CODE
    begin(folder)
    (folder / "language.toml").write_text(SETTINGS, "utf-8")
    update(folder, messages())
    catalogue = read_catalogue(folder)
    for entry in catalogue:
        if entry.msgid_plural:
            entry.msgstr_plural = dict(
                enumerate(map(in_made_up, [entry.msgid, entry.msgid_plural]))
            )
        else:
            entry.msgstr = "x: " * (entry.msgctxt == CONTEXT) + in_made_up(entry.msgid)
    catalogue.save(catalogue_path(folder))
    return load_language(CODE, beside)


messages = cache(every_message)

# What no language changes: the game's own name, credits, and the names of programs and formats.
NAMES = r"Inspektor Nase|OpenMoji|CC BY-SA|Moodle|Python|SCORM|\S+\.(csv|json|xlsx|zip|toml|txt)"
ADDRESS = r"https?://\S+|\d+\.\d+\.\d+\.\d+\S*"
ENGLISH = r"[A-Za-z]{2,}|\d%|\d\.\d{1,2}(?!\d)|\b0\.\d"


def left_out(texts, *own):
    """The texts that hold English, or a number in its style. The user's `own` words may show."""
    allowed = "|".join([*map(re.escape, own), NAMES, ADDRESS])
    return sorted({each for each in texts if re.search(ENGLISH, re.sub(allowed, "", each))})


# All that is written or spoken, whether or not it is in view. Code and mathematics are not words.
TEXTS = """root => {
  const texts = [];
  const spoken = ["alt", "title", "placeholder", "label", "aria-label", "aria-valuetext"];
  const read = node => {
    if (node.nodeType === Node.TEXT_NODE) return texts.push(node.data.trim());
    if (node.matches?.("script, style, pre, code, mi, textarea, [lang=en]:not(html)")) return;
    const unheard = node.matches?.("svg[role=img] [aria-label]"); // a picture speaks as a whole
    for (const name of unheard ? [] : spoken) {
      texts.push(node.getAttribute?.(name) ?? "");
    }
    node.childNodes.forEach(read);
  };
  read(root);
  return texts.filter(Boolean);
}"""


def left_out_of(page, *own):
    return left_out(page.locator("html").evaluate(TEXTS), *own)
