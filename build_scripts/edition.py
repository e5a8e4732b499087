"""A site that is ready for the theme: its sources loaded and compiled, and its scripts chosen."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from build_scripts.bundle import Assets, browser_assets
from build_scripts.compile import compile_site
from build_scripts.compile.output import Compiled
from build_scripts.load import load_site
from build_scripts.memo import Memo
from build_scripts.model import Fault, Faults, Options, Site
from rules_py.core.wording import listed, plural

MOST_WARNINGS_SHOWN = 5
MOST_FILES_NAMED = 20


@dataclass
class Edition:
    site: Site
    compiled: Compiled
    assets: Assets
    portable: bool

    def report(self) -> Iterator[str]:
        """What was kept from the players, which every build says."""
        compiled = self.compiled
        notes = plural(compiled.notes_left_out, "note")
        yield f"Left out {notes} and {plural(compiled.passages_left_out, 'passage')}."
        if self.site.options.gm:
            yield "This is the GM's copy, and it shows the secrets. Do not publish it."
        if compiled.unused:
            yield f"Published, though no page uses them: {some_of(compiled.unused)}."


def prepare(
    source: Path | None, options: Options, *, portable: bool = False, memo: Memo | None = None
) -> Edition:
    """Raises `Faults` or `BundleError`. The source is what `load_site` takes."""
    site = load_site(source, options, memo)
    compiled = compile_site(site, portable=portable, memo=memo)
    if compiled.faults:
        raise Faults(compiled.faults)
    games = site.rulesets.values()
    assets = browser_assets(
        json.dumps(site.rules_json(), separators=(",", ":")),
        whole_stdlib=any(own for game in games for own in game.calculators.values()),
        portable=portable,
    )
    return Edition(site, compiled, assets, portable)


def summed_up(warnings: Sequence[Fault]) -> str:
    """The first few warnings, and how to see the rest."""
    files = plural(len({each.place.file for each in warnings}), "file")
    lines = [f"{plural(len(warnings), 'warning')}, in {files}:"]
    lines += [f"  {each}" for each in warnings[:MOST_WARNINGS_SHOWN]]
    if (more := len(warnings) - MOST_WARNINGS_SHOWN) > 0:
        lines.append(f"  …and {more:,} more. `downtime check` lists them all.")
    return "\n".join(lines)


def some_of(names: Sequence[str]) -> str:
    more = len(names) - MOST_FILES_NAMED
    return listed([*names[:MOST_FILES_NAMED], f"{more:,} more"] if more > 1 else names)
