"""Keeping text as text in Markdown."""

import re

# What Markdown, or the chat and notes programs that extend it, would act on. A match's last
# character is the one to escape.
_MARKUP = re.compile(
    r"[\\`*_\[\]<>|~#$@^{}]|&(?=#?\w+;)|(?<=<)!"
    r"|=(?==)|(?<==)=|%(?=%)|(?<=%)%|:(?=:|//|[\w+-]{1,40}:)|(?<=:):"
    r"|^[-+]|^\d{1,9}[.)](?= |$)|(?i:\bwww\.)"
)


def escape_markdown(text: str) -> str:
    return _MARKUP.sub(lambda found: f"{found[0][:-1]}\\{found[0][-1]}", text)
