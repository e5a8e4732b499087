"""Trim Material's style sheet, which every page waits for, of what a codex cannot contain."""

import re

SHEET = "assets/stylesheets/*.min.css"
# Material's search, and the output of Python-Markdown's extensions, which never see our pages.
_ABSENT = re.compile(
    r"\.(md-search|md-annotation|md-code__|tabbed-|footnote|task-list|highlight|critic|keys\b)"
    r"|\.md-typeset (\.admonition|details)?\."
    r"(abstract|info|tip|success|question|warning|failure|danger|bug|example|quote)(?![\w-])"
    # Material's blog, tags and page statuses: only the compiler makes pages.
    r"|\.md-(post|author|profile|pagination|draft|tags?|status)(?![a-z])"
    # This is on the body for a moment at each start, and would restyle every element twice.
    r"|\[data-md-color-switching\]"
)
_RULE = re.compile(r"([^{}]+)\{[^{}]*\}")
_ICON = re.compile(r"""(--[\w-]+):url\((["']).*?\2\);?""")


def trimmed(css: str) -> str:
    """Minified `css` without the rules for absent parts, or the icons that only they show."""
    kept = _RULE.sub(lambda rule: "" if _is_idle(rule[1]) else rule[0], css)
    return _ICON.sub(lambda icon: icon[0] if f"var({icon[1]}" in kept else "", kept)


def _is_idle(selectors: str) -> bool:
    required = re.sub(r":not\([^()]*\)", "", selectors)
    return all(_ABSENT.search(selector) for selector in required.split(","))
