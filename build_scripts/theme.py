"""How Material is set up for a codex, so that a GM's `mkdocs.yml` can stay a few lines long."""

import logging
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File

from rules_py.views.markup import escape

TEMPLATES = Path(__file__).parent.parent / "site_src" / "templates"
NEEDS_MATERIAL = "A codex needs the Material theme: write “theme: {name: material}”."
_PALETTE = [
    {
        "media": f"(prefers-color-scheme: {mode})",
        "scheme": scheme,
        "primary": "custom",
        "accent": "custom",
        "toggle": {"icon": f"material/{icon}", "name": f"Switch to {other} mode"},
    }
    for mode, scheme, icon, other in (
        ("light", "default", "weather-night", "dark"),
        ("dark", "slate", "weather-sunny", "light"),
    )
]
# Parts of the theme that a codex never loads: its own search, and source maps.
_UNUSED = ("assets/javascripts/lunr/", "assets/javascripts/workers/")


def configure(config: MkDocsConfig, *, portable: bool) -> None:
    theme = config.theme
    if theme.name != "material":
        raise PluginError(NEEDS_MATERIAL)
    # After the site's own templates, if it has any, and before Material's.
    theme.dirs.insert(1 if theme.custom_dir else 0, str(TEMPLATES))
    theme["font"] = False  # it would come from another host
    theme["palette"] = theme.get("palette") or _PALETTE
    theme["icon"] = {"logo": "material/campfire", **(theme.get("icon") or {})}
    # web/page/navigation.js does the work of Material's instant navigation.
    features = [each for each in theme["features"] if not each.startswith("navigation.instant")]
    theme["features"] = [*features, "navigation.prune"]
    config.site_name = escape(config.site_name)  # Material's templates take it for markup
    config.use_directory_urls = not portable


def drop_navigation(config: MkDocsConfig, *, home: str) -> None:
    """Pages bring their own menu, so MkDocs need know only which file is the home page."""
    config.nav = [{"Home": home}]
    config.validation.nav.omitted_files = logging.DEBUG


def is_wanted(file: File) -> bool:
    """Markdown is the compiler's to read; other files of the site's pages are copied."""
    path = file.src_uri
    unused = path.startswith(_UNUSED) or (path.startswith("assets/") and path.endswith(".map"))
    return not (unused or file.is_documentation_page())
