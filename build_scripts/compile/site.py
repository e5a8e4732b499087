"""The whole site: collect every id, then write every page."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from build_scripts.compile import generated, listings, overview, search
from build_scripts.compile.article import Article
from build_scripts.compile.calculators import ANCHOR, render_calculator
from build_scripts.compile.checks import sound_calculators
from build_scripts.compile.document import Document, read_document
from build_scripts.compile.figures import plain_figures
from build_scripts.compile.output import Compiled, Page, slug
from build_scripts.compile.scope import Build, Scope, Target
from build_scripts.compile.terms import Glossary, term_anchors
from build_scripts.compile.ways import add_ways
from build_scripts.memo import Memo
from build_scripts.model import PageSource, Place, Ruleset, Site
from rules_py.views.markup import Html, join, tag

NOWHERE = Place("mkdocs.yml", 1)


class Generated(NamedTuple):
    title: str
    summary: str
    write: Callable[[Scope], Html]


GAME_PAGES = {
    "glossary": Generated("Glossary", "Every term, in a line.", generated.glossary),
    "screen": Generated("GM screen", "Every table, ready to print.", generated.screen),
}
SITE_PAGES = {
    "calculators": Generated("Calculators", "Every calculator, by game.", generated.calculators),
    "compare": Generated("Games side by side", "How each game does it.", generated.compare),
    "house-rules": Generated("House rules", "What this table changes.", generated.house_rules),
    "search": Generated("Search", "Find a rule, a term or a calculator.", search.search_page),
}


@dataclass
class Planned:
    scope: Scope
    content: Document | Generated


def compile_site(site: Site, *, portable: bool = False, memo: Memo | None = None) -> Compiled:
    """Every page and file but the browser's bundle, and every fault found on the way."""
    calculators, faults = sound_calculators(site)
    output = Compiled(faults=[*site.faults, *faults])
    build = Build(site, portable, calculators, output)
    plan = list(_plan(build))
    glossaries = {game.id: Glossary(game.terms) for game in site.rulesets.values()}
    glossaries[""] = Glossary([])

    def turn(planned: Planned) -> int:
        """An overview needs to know its game's tables, and a screen the overview's too."""
        scope = planned.scope
        return 2 * isinstance(planned.content, Generated) + (scope.id in site.rulesets)

    pages = {each.scope.id: _write(each, glossaries) for each in sorted(plan, key=turn)}
    output.pages = {each.scope.id: pages[each.scope.id] for each in plan}
    output.faults = sorted(set(output.faults))
    if not output.faults:
        output.embeds = {page.id: page for page in _embeds(build)}
        output.search_index = search.add_index(output, portable, memo)
        add_ways(output, site, portable=portable)
    return output


def _plan(build: Build) -> Iterator[Planned]:
    """Each page in reading order, entered among the targets of links."""
    site = build.site
    own = dict(site.pages)
    home = own.pop("index", None) or PageSource("index", "::games", NOWHERE)
    yield _parsed(build, "", None, home, site.title)
    for game in site.rulesets.values():
        blank = PageSource("index", "", game.place)
        yield _parsed(build, game.id, game, game.pages.get("index", blank), game.title)
        for topic in dict.fromkeys([*game.pages, *game.calculators]):
            calc = build.calculators.get(page := f"{game.id}/{topic}")
            source = game.pages.get(topic) or PageSource(topic, "", game.place)
            if topic != "index":
                yield _parsed(build, page, game, source, calc.title if calc else "")
        for topic, content in GAME_PAGES.items():
            yield _generated(build, f"{game.id}/{topic}", game, content)
    for page, content in SITE_PAGES.items():
        yield _generated(build, page, None, content)
    for page in own:
        yield _parsed(build, page, None, own[page], "")


def _parsed(
    build: Build, page: str, game: Ruleset | None, source: PageSource, untitled: str
) -> Planned:
    scope = Scope(build, page, game, source.place)
    is_overview = game is not None and game.id == page
    extra = dict(overview.ANCHORS) if is_overview else {}
    if page in build.site.codex.ids:
        extra[ANCHOR] = "Calculator"
    document = read_document(scope, source, untitled, set(extra))
    build.targets[page] = Target(document.title, extra | document.anchors())
    summary = (game and is_overview and game.summary) or source.summary
    build.summaries[page] = plain_figures(scope, summary, Place(source.place.file, 1))
    return Planned(scope, document)


def _generated(build: Build, page: str, game: Ruleset | None, content: Generated) -> Planned:
    anchors = {anchor: name for name, anchor in term_anchors(game.terms if game else []).items()}
    build.targets[page] = Target(content.title, anchors if page.endswith("/glossary") else {})
    build.summaries[page] = content.summary
    return Planned(Scope(build, page, game, game.place if game else NOWHERE), content)


def _write(planned: Planned, glossaries: dict[str, Glossary]) -> Page:
    scope, content = planned.scope, planned.content
    game = scope.game
    if isinstance(content, Generated):
        title = scope.heading(1, f"{slug(content.title)}-page", content.title)
        body = join(title, content.write(scope))
    elif game and game.id == scope.id:
        article = Article(scope, content, glossaries[game.id])
        opening = article.render(lambda: overview.contents(scope, game))
        body = join(opening, overview.appendix(scope, game))
    else:
        body = Article(scope, content, glossaries[game.id if game else ""]).render()
    badge = None
    if game and game.id != scope.id:
        badge = tag(
            "div", scope.link(game.id, listings.icon(game.icon), game.title), class_="dc-game"
        )
    html = tag(
        "div",
        badge,
        body,
        scope.card_templates(),
        id="dc-page",
        data_colour=game.colour if game else None,
    )
    texts = (section.text[:160] for section in scope.sections if section.kind == "section")
    summary = scope.build.summaries[scope.id] or next(texts, "")
    parent = scope.id.rpartition("/")[0]
    return Page(
        scope.id, content.title, html, summary, game, scope.headings, scope.sections, parent
    )


def _embeds(build: Build) -> Iterator[Page]:
    for key, calc in build.calculators.items():
        game = build.site.rulesets[key.partition("/")[0]]
        scope = Scope(build, f"embed/{key}", game, game.place)
        html = render_calculator(scope, calc, embedded=True)
        yield Page(scope.id, calc.title, html, build.summaries[key], game)
