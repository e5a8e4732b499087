"""The whole site: collect every id, then write every page."""

from collections.abc import Iterator
from hashlib import sha256

from build_scripts.compile import search
from build_scripts.compile.checks import sound_calculators
from build_scripts.compile.games import party
from build_scripts.compile.games.calculators import render_calculator
from build_scripts.compile.links.attachments import copy_the_rest
from build_scripts.compile.links.catalogue import Catalogue
from build_scripts.compile.links.moved import add_redirects
from build_scripts.compile.links.step_links import dead_step_links
from build_scripts.compile.output import Compiled, Page
from build_scripts.compile.plan import Generated, Plan, Planned
from build_scripts.compile.scope import Build, Scope
from build_scripts.compile.uncounted_time import uncounted_times
from build_scripts.compile.ways import add_ways
from build_scripts.compile.writer import Writer
from build_scripts.memo import Memo
from build_scripts.model import MARKDOWN, Site
from rules_py.views.party.shell import render_still_shell


def compile_site(site: Site, *, portable: bool = False, memo: Memo | None = None) -> Compiled:
    """Every page and file but the browser's bundle, and every fault found on the way."""
    memo = memo or Memo()
    calculators, faults = sound_calculators(site)
    output = Compiled(faults=[*site.faults, *faults], warnings=list(site.warnings))
    build = Build(site, portable, calculators, output, memo, Catalogue(site.shelf))
    rules = _digest(site.rulesets, site.options, site.shelf.keeps_line_ends)
    plan = Plan(build, rules)
    writer = Writer(build, _digest(rules, portable, *_names(build, plan)))

    def turn(planned: Planned) -> int:
        """An overview needs to know its game's tables, and a screen the overview's too."""
        return 2 * isinstance(planned.content, Generated) + (planned.id in site.rulesets)

    pages = {each.id: writer.page(each) for each in sorted(plan.pages.values(), key=turn)}
    output.pages = {page: pages[page] for page in plan.pages}
    output.warnings += (*dead_step_links(build), *uncounted_times(site, calculators))
    add_redirects(build, plan.moved)
    copy_the_rest(site, output)
    output.notes_left_out = sum(path.suffix.lower() in MARKDOWN for path in site.shelf.withheld)
    output.faults, output.warnings = sorted(set(output.faults)), sorted(set(output.warnings))
    if not output.faults:
        output.embeds = {page.id: page for page in _embeds(build)}
        output.search_index = search.add_index(output, portable, memo, has_guide=not site.plain)
        add_ways(output, site, portable=portable)
    return output


def _digest(*parts: object) -> str:
    return sha256(repr(parts).encode(errors="replace")).hexdigest()


def _names(build: Build, plan: Plan) -> Iterator[object]:
    """All that decides where a link leads."""
    shelf = build.site.shelf
    yield build.tags, plan.moved, shelf.files, shelf.withheld
    yield [page for page in plan.pages if page.partition("/")[0] != build.tags]
    for document in build.documents.values():
        yield document.source.path, document.title, document.aliases, document.source.known_as


def _embeds(build: Build) -> Iterator[Page]:
    for key, calc in build.calculators.items():
        game = build.site.rulesets[key.partition("/")[0]]
        scope = Scope.of(build, f"embed/{key}", game, game.place)
        html = render_calculator(scope, calc, embedded=True)
        yield Page(scope.id, calc.title, html, build.summaries[key], game)
    for key, page in build.parties.items():
        game = build.site.rulesets[key]
        yield Page(f"embed/{page}", party.TITLE, render_still_shell(key), party.SUMMARY, game)
