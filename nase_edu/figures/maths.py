"""LaTeX as MathML, which browsers draw with no script or font of ours, and screen readers read."""

import re
from html import unescape
from xml.etree.ElementTree import Element

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markupsafe import Markup, escape
from mdit_py_plugins.dollarmath import dollarmath_plugin

UNREADABLE = "nase-bad-maths"
# Anything else, such as the link that \href makes, is dropped: a course's text stays text.
_LOOKS = re.compile(
    r"display(style)?|math(variant|size|color)|accent(under)?|stretchy|fence|form|largeop|[lr]space"
    r"|(min|max)size|movablelimits|scriptlevel|linethickness|width|(column|row)(align|spacing|lines)"
)
_BRACKETS = re.compile(r"\\\((.+?)\\\)|\\\[(.+?)\\\]", re.DOTALL)


def typeset(latex: str, block: bool = False) -> Markup:
    from latex2mathml.converter import convert_to_element

    source = re.sub(r"(?<!\\)%", r"\\%", latex)  # nobody means a comment by 30%
    source = source.replace("{aligned}", "{align*}")
    try:
        maths = convert_to_element(source, display="block" if block else "inline")
        if not any((each.text or "").startswith("\\") for each in maths.iter("mi")):
            return _written(maths)
    except Exception:  # it has an error of its own for each slip, and no common one
        pass
    return Markup('<code class="{}" title="This cannot be typeset">{}</code>').format(
        UNREADABLE, latex
    )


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
