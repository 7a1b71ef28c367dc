"""LaTeX as MathML, which browsers draw with no script or font of ours, and screen readers read.

Among words, the index of P_B(A) and the bar of a complement are drawn in the words' own type.
"""

import re
from html import unescape
from xml.etree.ElementTree import Element

from markdown_it import MarkdownIt
from markdown_it.common.utils import escapeHtml
from markdown_it.rules_inline import StateInline
from markupsafe import Markup, escape
from mdit_py_plugins.dollarmath import dollarmath_plugin

from nase_edu.support.language import spoken, tr
from nase_edu.support.notation import BAR

UNREADABLE = "nase-bad-maths"
# Anything else, such as the link that \href makes, is dropped: a course's text stays text.
_LOOKS = re.compile(
    r"display(style)?|math(variant|size|color)|accent(under)?|stretchy|fence|form|largeop|[lr]space"
    r"|(min|max)size|movablelimits|scriptlevel|linethickness|width|(column|row)(align|spacing|lines)"
)
_BRACKETS = re.compile(r"\\\((.+?)\\\)|\\\[(.+?)\\\]", re.DOTALL)
_WORDS = r"\\(?:text\w*|mbox)\{[^{}]*\}"
_BRACED_COMMA, _DECIMAL_COMMA = r"(?<=\d)\{,\}(?=\d)", r"(?<!\d,)\b\d+,\d+\b(?!,\d)"  # not 1,2,3
_INDEX = re.compile(rf"\bP_(?:\{{([^{{}}]+)\}}|(\w{BAR}?))(?=\()")


def typeset(latex: str, block: bool = False) -> Markup:
    from latex2mathml.converter import convert_to_element

    source = re.sub(r"(?<!\\)%", r"\\%", latex)  # nobody means a comment by 30%
    source = source.replace("{aligned}", "{align*}")
    source = _with_close_commas(source)
    try:
        maths = convert_to_element(source, display="block" if block else "inline")
        if not any((each.text or "").startswith("\\") for each in maths.iter("mi")):
            return _written(maths)
    except Exception:  # it has an error of its own for each slip, and no common one
        pass
    return Markup('<code class="{}" title="{}">{}</code>').format(
        UNREADABLE, tr("This cannot be typeset"), latex
    )


def _with_close_commas(latex: str) -> str:
    """MathML leaves a space after a comma, which is wrong inside a number."""
    numbers = [_BRACED_COMMA, *[_DECIMAL_COMMA] * (spoken().decimal == ",")]
    return re.sub(
        "|".join([f"({_WORDS})", *numbers]),
        lambda found: found[1] or re.sub(r"\{?,\}?", r"\\text{,}", found[0]),
        latex,
    )


def with_symbols(html: str) -> Markup:
    """Escaped words, with their indices and bars drawn."""

    def barred(found: re.Match[str]) -> str:
        drawn = Markup('<span class="nase-barred" role="img" aria-label="{}">{}</span>')
        return drawn.format(tr("not {event}", event=found[1]), found[1])

    if "P_" in html:
        html = _INDEX.sub(r"P<sub>\1\2</sub>", html)
    return Markup(re.sub(rf"(\w){BAR}", barred, html) if BAR in html else html)


def _written(element: Element) -> Markup:
    looks = (pair for pair in element.attrib.items() if _LOOKS.fullmatch(pair[0]))
    attributes = Markup().join(Markup(' {}="{}"').format(*pair) for pair in looks)
    inside = escape(unescape(element.text or "")) + Markup().join(map(_written, element))
    return Markup("<{0}{1}>{2}</{0}>").format(element.tag, attributes, inside)


def with_maths(markdown: MarkdownIt) -> MarkdownIt:
    """Reads $…$, $$…$$, \\(…\\) and \\[…\\]. Prices such as “$5 or $10” stay as they are."""
    markdown.inline.ruler.before("escape", "brackets", _brackets)
    dollarmath_plugin(
        markdown, allow_labels=False, allow_space=False, allow_digits=False, double_inline=True
    )
    for kind in ("math_inline", "math_inline_double", "math_block"):
        markdown.add_render_rule(
            kind,
            lambda _, tokens, at, *__: str(
                typeset(tokens[at].content, tokens[at].type != "math_inline")
            ),
        )
    markdown.add_render_rule(
        "text", lambda _, tokens, at, *__: str(with_symbols(escapeHtml(tokens[at].content)))
    )
    return markdown


def _brackets(state: StateInline, silent: bool) -> bool:
    if not (found := _BRACKETS.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("math_inline" if found[1] else "math_inline_double", "math", 0).content = (
            found[1] or found[2]
        )
    state.pos = found.end()
    return True
