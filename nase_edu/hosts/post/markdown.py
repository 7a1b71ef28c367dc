"""Markdown as HTML, less its comments, and with each blank marked by the line it was on.

Only a parser can tell what is code, so marks are put in first and looked for in what comes out.
"""

import re
import textwrap
from urllib.parse import quote

from markdown_it import MarkdownIt

from nase_edu.support.errors import BadInput

MARK, CUT = "\ufdd0", "\ufdd1"  # Unicode keeps these two for use inside programs
LINE = f"{MARK}(?P<line>\\d+){MARK}"
LINE_IN_ADDRESS = re.compile(LINE.replace(MARK, quote(MARK)))
CODE = re.compile(r"(<code\b.*?</code>)", re.DOTALL)  # an author's own tags come out as text

OPENING = re.compile(r"\\\{\{|\\.|(\{\{(?!\{)|(?<![\w{}])\{(?=[\w\s:-]{1,40}\}))")
COMMENT = re.compile(r"\\.|(<!--)")
FENCE = re.compile("```|~~~")
CUT_LINES = re.compile(f"(?:^[ \t>]*(?:{CUT}[ \t]*)+\n)+", re.MULTILINE)
FIGURE_LINE = re.compile(f"\\s*\\{{\\{{{LINE}\\s*figure")
AS_TEXT = MarkdownIt("commonmark", {"html": False}).enable("table")
WITH_HTML = MarkdownIt("commonmark").enable("table")


def marked_html(markdown: str, name: str) -> str:
    """`LINE` follows each {{ that is not code or escaped, and each { that may be meant as one."""
    markdown = re.sub(r"(?m)^(#+|[-*>]|\d+\.)\xa0", r"\1 ", markdown)  # a Mac types one after #
    lines = re.split(r"\r\n?|\n", re.sub(f"[{MARK}{CUT}]", "", markdown))
    marked = "".join(f"{_marked(line, number)}\n" for number, line in enumerate(lines, 1))
    parts = CODE.split(AS_TEXT.render(textwrap.dedent(_without_comments(marked, name))))
    html = "".join(re.sub(LINE, "", part) if n % 2 else part for n, part in enumerate(parts))
    if found := re.search(f"%7B%7B{LINE_IN_ADDRESS.pattern}", html):
        raise BadInput(f"{name}, line {found['line']}: {{{{ cannot be filled in a link’s address.")
    return LINE_IN_ADDRESS.sub("", html)


def _marked(line: str, number: int) -> str:
    return OPENING.sub(lambda found: found[0] + f"{MARK}{number}{MARK}" * bool(found[1]), line)


def _without_comments(markdown: str, name: str) -> str:
    """Raw HTML shows as text, which would publish an author's notes."""
    kept, end, starts = [], 0, _comment_starts(markdown)
    while starts:
        if (start := starts.pop()) < end:
            continue
        if (closing := markdown.find("-->", start + 2)) < 0:
            line = markdown.count("\n", 0, start) + 1
            raise BadInput(f"{name}, line {line}: this comment is never closed. Add -->.")
        kept.append(markdown[end:start])
        end = closing + len("-->")
        inside, fences = FENCE.subn("xxx", markdown[start:end])
        if fences % 2:  # one left open has made the rest look like code
            markdown = markdown[:start] + inside + markdown[end:]
            starts = _comment_starts(markdown)
    cut = CUT_LINES.sub(_gap, CUT.join([*kept, markdown[end:]]))
    return re.sub(f" {CUT}(?=\\s)|{CUT}", "", cut)  # two spaces would end the line


def _comment_starts(markdown: str) -> list[int]:
    """The last first."""
    starts = [found.start() for found in COMMENT.finditer(markdown) if found[1]]
    marked = COMMENT.sub(lambda at: at[0] + f"{CUT}{at.start()}{CUT}" * bool(at[1]), markdown)
    code = "".join(
        token.content
        for block in WITH_HTML.parse(marked)
        for token in block.children or [block]
        if token.type in ("code_inline", "fence")
        or (token.type == "code_block" and not token.content.lstrip().startswith("<!--"))
    )
    in_code = set(map(int, code.split(CUT)[1::2]))
    return [start for start in reversed(starts) if start not in in_code]


def _gap(lines: re.Match[str]) -> str:
    """Lines of comment leave no trace, except that they set a figure apart."""
    above = lines.string.rfind("\n", 0, max(lines.start() - 1, 0)) + 1
    return "\n" * any(FIGURE_LINE.match(lines.string, start) for start in (above, lines.end()))
