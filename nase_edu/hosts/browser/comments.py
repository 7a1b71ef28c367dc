"""An author's notes to themselves, taken out of what is published. Every line keeps its number."""

import ast
import io
import re
import tokenize
from collections.abc import Callable

TOML = re.compile(
    r'''"""(?:\\.|[^\\])*?"{3,5}|'{3}.*?'{3,5}|"(?:\\.|[^\\"])*"|'[^']*'|[ \t]*(?P<note>#[^\n]*)''',
    re.DOTALL,
)
MARKDOWN = re.compile(r"(?P<code>`+|~{3,}).*?(?P=code)|(?P<note><!--.*?-->)", re.DOTALL)


def bare_toml(text: str) -> str:
    return TOML.sub(lambda found: "" if found["note"] else found[0], text)


def bare_python(source: str, is_shown: Callable[[str], bool]) -> str:
    """A comment that a page shows, as in the start of a Python task, is meant for the pupil."""
    lines = io.StringIO(source).readlines()
    try:
        tokens = list(tokenize.generate_tokens(io.StringIO(source).readline))
    except (SyntaxError, tokenize.TokenError):  # it cannot be run, so nothing more is spoilt
        return re.sub("#.*", "", source)
    for token in tokens:
        if token.type == tokenize.COMMENT and not is_shown(token.string):
            row, column = token.start
            lines[row - 1] = f"{lines[row - 1][:column].rstrip()}\n"
    return "".join(lines)


def bare_lesson(source: str, is_shown: Callable[[str], bool]) -> str:
    """Also without its disabled cells, and the <!-- comments --> in its Markdown."""
    source = bare_python(source, is_shown)
    try:
        tree = ast.parse(source)
    except SyntaxError:
        return source
    lines = io.StringIO(source).readlines()
    for text in filter(None, map(_markdown, ast.walk(tree))):
        part = slice(text.lineno - 1, text.end_lineno)
        lines[part] = io.StringIO(MARKDOWN.sub(_emptied, "".join(lines[part]))).readlines()
    for cell in tree.body:
        marker = next(iter(getattr(cell, "decorator_list", [])), None)
        if marker and "disabled=True" in ast.unparse(marker):
            part = slice(marker.lineno - 1, cell.end_lineno)
            lines[part] = ["\n"] * len(lines[part])
    return "".join(lines)


def _markdown(node: ast.AST) -> ast.expr | None:
    match node:
        case ast.Call(ast.Attribute(attr="md"), [ast.Constant() | ast.JoinedStr() as text]):
            return text
        case ast.Call(ast.Attribute(attr="md"), [ast.Call(args=[ast.Constant() as text])]):
            return text
    return None


def _emptied(found: re.Match[str]) -> str:
    """The marks stay, so that the text around them is laid out as before."""
    if not found["note"]:
        return found[0]
    # Each line keeps its indent, by which the whole text's is found.
    return "<!--" + "".join(f"{it}." for it in re.findall(r"\n[ \t]*", found[0])) + " -->"
