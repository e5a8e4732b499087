"""A Markdown page's blocks as HTML, and its sections for search."""

from collections.abc import Callable

from markdown_it.tree import SyntaxTreeNode

from build_scripts.compile import listings
from build_scripts.compile.calculators import ANCHOR, render_calculator
from build_scripts.compile.document import Document
from build_scripts.compile.examples import Example
from build_scripts.compile.inline import Inline
from build_scripts.compile.output import Section, plain_text, search_text
from build_scripts.compile.rolls import Cell, Grid, render_grid
from build_scripts.compile.scope import Scope, Unresolved
from build_scripts.compile.tables import render_data_table
from build_scripts.compile.terms import Glossary
from build_scripts.model import Place
from rules_py.core.errors import CalculatorFault, suggestion
from rules_py.core.links import to_query
from rules_py.views.markup import Html, join, tag

BOXES = ("rule", "note", "example")
DIRECTIVES = ("table", "calculator", "ruling", "games")


class Article:
    def __init__(self, scope: Scope, document: Document, glossary: Glossary) -> None:
        self.scope = scope
        self.document = document
        self.inline = Inline(scope, document.source, glossary)
        self.calc = scope.build.calculators.get(scope.id)
        self.calc_placed = False

    def render(self, contents: Callable[[], Html] | None = None) -> Html:
        """`contents` goes between the page's opening and its first section."""
        scope, document = self.scope, self.document
        parts = [scope.heading(1, document.anchor, document.title)]
        section = Section("section", "", document.title, "", document.source.keywords)
        for node in document.blocks:
            if contents and node.type == "heading":
                parts.append(contents())
                contents = None
            parts.append(html := self.block(node))
            if node.type == "heading":
                scope.sections.append(section)
                section = Section("section", scope.headings[-1].id, scope.headings[-1].title, "")
            elif node.type != "directive" or node.info in ("table", "ruling"):
                section = section._replace(text=f"{section.text} {search_text(html)}".lstrip())
        scope.sections.append(section)
        if contents:
            parts.append(contents())
        if self.calc and not self.calc_placed:
            parts.append(self.calculator())
        return join(parts)

    def blocks(self, node: SyntaxTreeNode) -> Html:
        return join(map(self.block, node.children))

    def block(self, node: SyntaxTreeNode) -> Html:
        try:
            return self._block(node)
        except Unresolved as error:
            start = self.document.source.place
            self.scope.fault(error, Place(start.file, start.line + (node.map or [0])[0]))
        return Html()

    def _block(self, node: SyntaxTreeNode) -> Html:
        match node.type:
            case "paragraph":
                html = self.inline.render(node.children[0])
                return html if node.hidden else tag("p", html)
            case "heading":
                self.inline.seen_terms.clear()
                html = self.inline.render(node.children[0], live=False)
                return self.scope.heading(*self.document.headings[node], html)
            case "list_item":  # pasted numbers are kept, even if they skip
                skips = (
                    node.info and node.previous_sibling and node.previous_sibling.info != node.info
                )
                return tag("li", self.blocks(node), value=node.info if skips else None)
            case "fence":
                return tag("pre", tag("code", node.content), tabindex=0)
            case "hr":
                return Html("<hr>")
            case "table":
                return self.pipe_table(node)
            case "directive":
                return self.directive(node.info, node.content)
            case "container_box":
                kind, _, rest = node.info.strip().partition(" ")
                return self.box(kind.lower(), rest.strip(), node)
        return tag(node.tag, self.blocks(node), start=node.attrs.get("start"))

    def pipe_table(self, node: SyntaxTreeNode) -> Html:
        def cells(row: SyntaxTreeNode, heading: bool) -> list[Cell]:
            htmls = (self.inline.render(cell, live=not heading) for cell in row.children)
            return [Cell(html, plain_text(html), heading) for html in htmls]

        head, *body = node.children
        grid = Grid([cells(head, True)], [cells(row, False) for row in body])
        return render_grid(grid, warn=lambda cause: None)

    def directive(self, name: str, line: str) -> Html:
        scope = self.scope
        if name == "table":
            html = render_data_table(scope, line, self.inline.prose)
            assert scope.game
            scope.build.tables.setdefault(scope.game.id, []).append(line)
            return html
        if name == "ruling":
            return listings.ruling_box(scope, line.strip())
        if name == "games":
            return listings.games(scope)
        if name != "calculator":
            raise Unresolved(f"There is no “::{name}”.{suggestion(name, DIRECTIVES)}")
        if self.calc_placed:
            raise Unresolved("The calculator is already on this page.")
        return self.calculator() if self.has_calculator() else Html()

    def has_calculator(self) -> bool:
        """False for one with faults of its own, which are reported where they are."""
        if self.scope.id not in self.scope.build.site.codex.ids:
            topic = self.document.source.topic
            raise Unresolved(f"This page has no calculator. Its file would be {topic}.py.")
        return self.calc is not None

    def calculator(self) -> Html:
        assert self.calc
        self.calc_placed = True
        labels = ". ".join(field.label for field in self.calc.fields.values())
        self.scope.sections.append(Section("calculator", ANCHOR, self.calc.title, labels))
        try:
            html = render_calculator(self.scope, self.calc)
        except CalculatorFault as fault:
            self.scope.build.output.faults.append(self.scope.build.site.fault_of(fault))
            html = Html()
        return join(self.scope.heading(2, ANCHOR, "Calculator"), html)

    def box(self, kind: str, rest: str, node: SyntaxTreeNode) -> Html:
        if kind not in BOXES:
            raise Unresolved(f"There is no “::: {kind}” box.{suggestion(kind, BOXES)}")
        if kind == "example":
            return self.example(rest, node) if self.has_calculator() else Html()
        return listings.box(kind, rest or {"rule": "The rule"}.get(kind, "Note"), self.blocks(node))

    def example(self, arguments: str, node: SyntaxTreeNode) -> Html:
        scope = self.scope
        assert self.calc and scope.game
        faults = scope.build.output.faults
        before = len(faults)
        html = Html()
        try:
            self.inline.example = Example.work(scope.build.site, self.calc, arguments)
            query = to_query(self.inline.example.request)
            link = scope.link(f"{scope.id}#{ANCHOR}", "Try it", query=query, data_example=True)
            html = listings.box("example", "Example", self.blocks(node), tag("p", link))
        except CalculatorFault as fault:
            faults.append(scope.build.site.fault_of(fault))
            return Html()
        except Unresolved:
            if not scope.game.changes:
                raise
        finally:
            self.inline.example = None
        if scope.game.changes and len(faults) > before:  # a house rule has outdated its story
            del faults[before:]
            return Html()
        return html
