"""Putting a site together: the built-in games and pages, then the GM's own, then house rules."""

from collections.abc import Collection
from pathlib import Path

from build_scripts.load.config import Config, read_config
from build_scripts.load.files import Files
from build_scripts.load.games import GameFolder
from build_scripts.load.house_rules import apply_house_rules
from build_scripts.load.layout import game_folders, site_parts
from build_scripts.load.names import GENERATED, INDEX, RESERVED, hint, nearest, quoted, slug
from build_scripts.load.pages import site_pages
from build_scripts.load.tables import table_faults
from build_scripts.load.yaml_text import read_yaml
from build_scripts.memo import Memo
from build_scripts.model import Options, Site

_ROOT = Path(__file__).resolve().parents[2]
SITE_SRC = _ROOT / "site_src"


def load_site(
    config_file: Path | None, options: Options | None = None, memo: Memo | None = None
) -> Site:
    """The site of a mkdocs.yml, or the built-in one. Bad sources give `faults`, not exceptions."""
    files = Files()
    config, parts = Config(), {}
    if config_file is not None:
        config_file = config_file.parent.resolve() / config_file.name
        config = read_config(files, config_file)
        if config.readable and config_file.parent.is_dir():
            parts = site_parts(files, config_file.parent)
    site = Site(config.title, {}, {}, options=options or Options())
    if config_file is not None:
        site.folder = Path(files.place(config_file.parent).file)
    order = read_yaml(files, Path(__file__).with_name("order.yaml")).plain()
    built_in = _built_in_folders(files, order["games"])
    own = _own_folders(files, parts.get("rulesets"), built_in)
    partial = set()
    for game_id in _game_order(files, config, built_in, own):
        folders = [own[game_id]] if game_id in own else []
        if game_id in built_in and not (folders and folders[0].form.title):
            base = GameFolder(files, game_id, built_in[game_id])
            site.rulesets[game_id] = base.new_game(built_in=True)
            for additions in folders:
                additions.add_to(site.rulesets[game_id])
            folders.append(base)
        else:
            site.rulesets[game_id] = folders[0].new_game()
        if not all(folder.whole for folder in folders):
            partial.add(game_id)
    if "house-rules" in parts:
        rules = read_yaml(files, parts["house-rules"])
        apply_house_rules(files, rules, site.rulesets, hidden=built_in, partial=partial)
    for game in site.rulesets.values():
        for path, cause in table_faults(game.data):
            files.fault(game.place_of(path), cause)
    page_folders = _add_pages(files, site, config.docs_dir if config.readable else None)
    site.pages = {key: site.pages[key] for key in _page_order(site.pages, order["guide"])}
    watched = (SITE_SRC / "rulesets", *page_folders, *config.sources, *parts.values())
    site.sources = [path for path in dict.fromkeys(watched) if path.exists()]
    site.faults = sorted(set(files.faults))
    return site


def _built_in_folders(files: Files, order: list[str]) -> dict[str, Path]:
    folders = game_folders(files, SITE_SRC / "rulesets")
    return {name: folders[name] for name in (*order, *folders) if name in folders}


def _own_folders(
    files: Files, rulesets: Path | None, built_in: Collection[str]
) -> dict[str, GameFolder]:
    found = {}
    for game_id, path in game_folders(files, rulesets).items() if rulesets else ():
        if game_id in RESERVED or game_id == INDEX:
            files.fault(
                path, f"The site keeps the name “{game_id}” for itself. Rename this folder."
            )
            continue
        found[game_id] = folder = GameFolder(files, game_id, path)
        if not folder.form.title and game_id not in built_in and folder.head_is_sound:
            add = "Add" if "ruleset" in folder.parts else "Add a ruleset.yaml with"
            near = nearest(game_id, built_in)
            other = f" To add to a built-in game, name the folder “{near}”." if near else ""
            cause = f"This game has no title. {add} a line such as “title: {path.name}”.{other}"
            files.fault(folder.head.place, cause)
    return found


def _game_order(
    files: Files, config: Config, built_in: Collection[str], own: dict[str, GameFolder]
) -> list[str]:
    """The games to show. Additions to a built-in game are hidden with it."""
    known = list(dict.fromkeys((*built_in, *own)))
    if config.games is None:
        return known
    chosen = []
    for name, place in config.games.items():
        if slug(name) in known:
            chosen.append(slug(name))
        else:
            files.fault(place, f"There is no game {quoted(name)}.{hint(name, known)}")
            # Show the game that was meant, or every link to it would be a fault too.
            chosen += filter(None, [nearest(name, known)])
    always = [name for name, folder in own.items() if name not in built_in or folder.form.title]
    return list(dict.fromkeys((*chosen, *always)))


def _page_order(pages: Collection[str], guide: list[str]) -> list[str]:
    """A GM's own pages by name, then the guide."""
    listed = ["guide", *(f"guide/{name}" for name in guide)]
    own = sorted(page for page in pages if page.partition("/")[0] != "guide")
    return [page for page in dict.fromkeys((*own, *listed, *sorted(pages))) if page in pages]


def _add_pages(files: Files, site: Site, docs_dir: Path | None) -> list[Path]:
    """Add the pages of no one game, and return the folders that they come from."""
    guide = SITE_SRC / "guide" if (SITE_SRC / "guide").is_dir() else _ROOT / "docs" / "guide"
    folders: dict[Path, tuple[str, ...]] = {SITE_SRC / "pages": (), guide: ("guide",)}
    if docs_dir:
        folders.setdefault(docs_dir, ())
    for folder, under in folders.items():
        for key, page in site_pages(files, folder, under).items() if folder.is_dir() else ():
            first = key.partition("/")[0]
            if first in site.rulesets:
                cause = f"“{first}” is a game. Rename this, or move it to rulesets/{first}/pages/."
            elif first in GENERATED:
                cause = f"The site keeps the address “{first}” for itself. Rename or move this."
            else:
                site.pages[key] = page
                continue
            files.fault(page.place._replace(line=1), cause)
    return list(folders)
