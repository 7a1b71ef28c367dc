"""The cells of a marimo file, read without running it or importing marimo."""

import ast
import dis
import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from types import CodeType

from nase_edu.support.errors import BadInput
from nase_edu.support.language import tr

SHOWING = {"md", "ask", "predict", "explore", "show", "play", "check_code", "tap", "case"}
SHOWING |= {"say", "case_closed"}
DEFINITIONS = ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef


@dataclass(frozen=True, eq=False)
class Cell:
    file: str
    line: int
    statements: tuple[ast.stmt, ...] = ()
    output: ast.expr | None = None  # its last line, if that is a value to show
    fault: Exception | None = None
    unseen: tuple[int, ...] = ()  # the lines of things that it makes, and then does not show

    @cached_property
    def calls(self) -> tuple[tuple[str, str], ...]:
        """Each function that it calls by name, with its first argument if that is plain text."""
        nodes = [each for each in (*self.statements, self.output) if each]
        found = (each for node in nodes for each in ast.walk(node) if isinstance(each, ast.Call))
        return tuple((_name(call), _text(call)) for call in found)

    @property
    def shows(self) -> bool:
        """The mark at the end of the core is not seen."""
        return self.output is not None and _name(self.output) != "going_further"

    @cached_property
    def works_an_example(self) -> bool:
        """It ends by asking with `help="worked"`."""
        given = self.output.keywords if isinstance(self.output, ast.Call) else []
        return any(ast.unparse(each) == "help='worked'" for each in given)

    @cached_property
    def markdown(self) -> str:
        """Its words, less any blocks of code, if it shows `mo.md(…)`."""
        if not (isinstance(self.output, ast.Call) and _name(self.output) == "md"):
            return ""
        return re.sub(r"(?s)```.*?```", "", textwrap.dedent(_text(self.output))).strip()

    def in_language(self) -> str:
        """Its `markdown` as the reader sees it, if that is translated."""
        given = self.output.args if self.markdown and isinstance(self.output, ast.Call) else []
        if given and isinstance(given[0], ast.Call) and _name(given[0]) == "tr":
            return tr(_text(given[0]))
        return self.markdown

    @cached_property
    def code(self) -> tuple[CodeType, CodeType]:
        """To `exec`, and then to `eval`. Raises its fault."""
        if self.fault:
            raise self.fault.with_traceback(None)
        output = ast.Expression(self.output or ast.Constant(None, lineno=self.line, col_offset=0))
        body = compile(ast.Module(list(self.statements), []), self.file, "exec", dont_inherit=True)
        return body, compile(output, self.file, "eval", dont_inherit=True)

    @cached_property
    def defines(self) -> frozenset[str]:
        """As in marimo, a name that starts with _ stays inside its cell."""
        top = [each for code in self._compiled for each in dis.get_instructions(code)]
        stored = {each.argval for each in top if each.opname in ("STORE_NAME", "STORE_GLOBAL")}
        deleted = {each.argval for each in top if each.opname == "DELETE_NAME"}
        return frozenset(name for name in stored - deleted if not name.startswith("_"))

    @cached_property
    def uses(self) -> frozenset[str]:
        every = (each for code in self._compiled for each in _instructions(code))
        read = {each.argval for each in every if each.opname in ("LOAD_NAME", "LOAD_GLOBAL")}
        return frozenset(read - self.defines)

    @property
    def _compiled(self) -> tuple[CodeType, ...]:
        try:
            return self.code
        except (SyntaxError, BadInput):  # it is told when the cell is run
            return ()


def read_cells(source: str, file: str) -> tuple[Cell, ...]:
    try:
        tree = ast.parse(source, file)
    except SyntaxError as fault:
        return (Cell(file, fault.lineno or 1, fault=fault),)
    return tuple(filter(None, (_cell(node, file) for node in tree.body)))


def _cell(node: ast.stmt, file: str) -> Cell | None:
    match node:
        case ast.With(items=[item]) if _name(item.context_expr) == "setup":
            return Cell(file, node.lineno, tuple(node.body))
        case ast.Expr(ast.Call(args=[code, *_]) as call) if _name(call) == "_unparsable_cell":
            return _unparsable(_text(call), file, code.lineno)
    if not (isinstance(node, DEFINITIONS) and node.decorator_list):
        stray = BadInput(
            "this is in no cell. Put it under “@app.cell” and “def _():”, like the others."
        )
        return Cell(file, node.lineno, fault=stray) if any(map(_shows, ast.walk(node))) else None
    marker = node.decorator_list.pop(0)
    if "disabled=True" in ast.unparse(marker):
        return None
    if _name(marker) in ("function", "class_definition"):
        return Cell(file, node.lineno, (node,))
    if _name(marker) != "cell":
        return None
    body = node.body[:-1] if isinstance(node.body[-1], ast.Return) else node.body
    last = body[-1] if body and isinstance(body[-1], ast.Expr) else None
    unseen = tuple(each.lineno for each in node.body if each is not last and _shows(each))
    if isinstance(last, ast.Expr):
        return Cell(file, node.lineno, tuple(body[:-1]), last.value, unseen=unseen)
    return Cell(file, node.lineno, tuple(body), unseen=unseen)


def _shows(node: ast.AST) -> bool:
    made = node.value if isinstance(node, ast.Expr | ast.Return) else None
    return isinstance(made, ast.Call) and _name(made) in SHOWING


def _unparsable(code: str, file: str, line: int) -> Cell:
    """marimo saves a cell that is not Python as a string."""
    try:
        ast.parse("\n" * (line - 1) + textwrap.dedent(code), file)
    except SyntaxError as fault:
        return Cell(file, line, fault=fault)
    return Cell(file, line, fault=SyntaxError("marimo cannot run this cell", (file, line, 0, "")))


def _name(node: ast.expr) -> str:
    """The `ask` of `course.ask`, `ask(…)` or `course.ask(…)`."""
    node = node.func if isinstance(node, ast.Call) else node
    return str(getattr(node, "attr", getattr(node, "id", "")))


def _text(call: ast.Call) -> str:
    first = next(iter([*call.args, *(each.value for each in call.keywords)]), None)
    if isinstance(first, ast.Call) and (_name(call), _name(first)) == ("md", "tr"):
        return _text(first)
    if isinstance(first, ast.JoinedStr) and _name(call) == "md":
        return "".join(
            str(each.value) if isinstance(each, ast.Constant) else "…" for each in first.values
        )
    return first.value if isinstance(first, ast.Constant) and isinstance(first.value, str) else ""


def _instructions(code: CodeType) -> Iterator[dis.Instruction]:
    yield from dis.get_instructions(code)
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _instructions(inner)
