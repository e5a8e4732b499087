"""The MkDocs adapter: it hands the compiler's finished pages and files to the theme."""

import logging
from fnmatch import fnmatch
from pathlib import Path
from typing import Any

from jinja2 import Environment
from mkdocs.config import base, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import AnchorLink, TableOfContents

from build_scripts import offline, theme
from build_scripts.bundle import BundleError, theme_styles
from build_scripts.edition import Edition, prepare, summed_up
from build_scripts.model import Faults, Options
from build_scripts.output_folder import NotOurFolder, claim
from rules_py.views.addresses import page_file
from rules_py.views.markup import escape

log = logging.getLogger("mkdocs.plugins.downtime")
THEME_FAVICON = "assets/images/favicon.png"


class PluginOptions(base.Config):  # type: ignore[no-untyped-call]
    """The loader reads and checks these itself, to give their faults a line."""

    format = config_options.Optional(config_options.Type(object))
    games = config_options.Optional(config_options.Type(object))


class DowntimePlugin(BasePlugin[PluginOptions]):  # type: ignore[no-untyped-call]
    given: Edition | None = None  # by the `downtime` command
    portable = False
    serving = False
    server: LiveReloadServer | None = None

    @property
    def hosted(self) -> bool:
        """Whether readers can install and save the site. A saved copy would hide live edits."""
        return not (self.portable or self.serving)

    def on_startup(self, *, command: str, **_: Any) -> None:
        self.serving = command == "serve"

    def on_config(self, config: MkDocsConfig) -> None:
        """Do all that can fail here, before MkDocs empties the last good site."""
        try:
            edition = self.given or _own_edition(config)
            claim(Path(config.site_dir))
        except (Faults, BundleError, NotOurFolder) as error:
            raise PluginError(str(error)) from error
        self.site, self.compiled, self.assets = edition.site, edition.compiled, edition.assets
        self.portable = edition.portable
        self._watch_sources()
        config.site_name = self.site.title
        self.pages = {self._source(page.id): page for page in self.compiled.pages.values()}
        theme.configure(config, portable=self.portable)
        own_nav = bool(config.nav)
        if not own_nav:
            theme.drop_navigation(config, home=self._source(""))
        self.icons = {
            file.name: self.compiled.add_asset(file.name, file.read_bytes())
            for file in sorted(offline.ICONS.glob("icon*"))
        }
        if config.theme["favicon"] == THEME_FAVICON:
            config.theme["favicon"] = self.icons["icon.svg"]
        config.extra["downtime"] = {
            "gm": self.site.options.gm,
            "hosted": self.hosted,
            "own_nav": own_nav,
            "icons": self.icons,
            "entries": self.assets.entries,
            "setup": {
                **self.compiled.entries,
                "portable": self.portable,
                "runtime": self.assets.runtime,
                "search": self.compiled.search_index,
                "engine": self.assets.entries.get("search-engine.js"),
            },
        }

    def _source(self, page: str) -> str:
        """The Markdown file from which MkDocs would make the page's address."""
        return page_file(page, self.portable).removesuffix("html") + "md"

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        kept = Files(file for file in files if theme.is_wanted(file))
        for file in kept:
            if fnmatch(file.src_uri, theme_styles.SHEET):
                file.content_string = theme_styles.trimmed(file.content_string)
        for source in self.pages:
            kept.append(File.generated(config, source, content=""))
        made = {**self.compiled.files, **self.assets.files}
        worker = made.pop(self.assets.entries[offline.WORKER])
        if self.hosted:
            made[offline.WORKER] = worker
            made[offline.MANIFEST] = offline.manifest(self.site.title, self.icons).encode()
        for path, content in made.items():
            if isinstance(content, Path):
                kept.append(File.generated(config, path, abs_src_path=str(content)))
            else:
                kept.append(File.generated(config, path, content=content))
        for file in kept:
            if file.generated_by == "downtime":  # or MkDocs would drop a folder named "templates"
                file.inclusion = InclusionLevel.INCLUDED
        return kept

    def on_page_content(self, html: str, /, *, page: Page, **_: Any) -> str:
        """Python-Markdown has seen only an empty page; the real one takes its place here."""
        ours = self.pages.get(page.file.src_uri)
        if ours is None:
            return html
        game = f" · {ours.game.title}" if ours.game and ours.game.id != ours.id else ""
        page.meta["description"] = escape(ours.summary)
        page.meta["title"] = escape(ours.title + game) if ours.id else ""
        page.meta["nav"] = ours.nav
        # Only for the link that skips to the title: Material's contents are slow on a long page.
        page.toc = TableOfContents([AnchorLink("", each.id, 1) for each in ours.headings[:1]])
        return ours.html

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        """Embeds do without the theme, and stay out of the sitemap."""
        template = env.get_template("embed.html")
        for page in self.compiled.embeds.values():
            path = page_file(page.id, self.portable)
            rule = page_file(page.id.removeprefix("embed/"), self.portable)
            html = template.render(
                embed=page,
                root="../" * path.count("/"),
                rule=rule.removesuffix("index.html"),
                config=config,
            )
            files.append(File.generated(config, path, content=html))

    @event_priority(-100)  # after any other plugin has changed the files
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        if self.hosted:
            offline.write_list(Path(config.site_dir), self.assets.script_only)
        else:
            offline.write_empty_list(Path(config.site_dir))

    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, **_: Any) -> None:
        self.server = server
        if config.config_file_path:
            server.watch(config.config_file_path)
        if self.site.folder:  # for a house-rules.yaml or a rulesets/ that is yet to be made
            server.watch(str(self.site.folder), recursive=False)
        self._watch_sources()

    def _watch_sources(self) -> None:
        if self.server:
            for path in self.site.sources:
                self.server.watch(str(path))


def _own_edition(config: MkDocsConfig) -> Edition:
    edition = prepare(Path(config.config_file_path) if config.config_file_path else None, Options())
    if edition.compiled.warnings:
        log.warning(summed_up(edition.compiled.warnings))
    for line in edition.report():
        log.info(line)
    return edition
