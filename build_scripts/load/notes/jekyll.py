"""What a Jekyll site's `_config.yml` keeps out of that site."""

from pathlib import Path

from build_scripts.load.notes.boundary import Boundary, JekyllPatterns
from build_scripts.load.notes.front_matter import says_private
from build_scripts.load.read.files import Files
from build_scripts.load.read.forms import part_of
from build_scripts.load.read.nodes import Node
from build_scripts.load.read.yaml_text import read_yaml

# Parts of the machinery, and Jekyll's own output.
_NOT_PAGES = ("_site/", "_includes/", "_layouts/", "_sass/", "_data/", "vendor/")
_SCOPE = ("path", "type")


def heed_jekyll(files: Files, folder: Path, boundary: Boundary) -> None:
    """A file that cannot be read is a fault, since it may be what keeps a note private."""
    for path in filter(Path.is_file, (folder / "_config.yml", folder / "_config.yaml")):
        settings = read_yaml(files, path, ("exclude",))
        listed = part_of(settings, "exclude") or Node([], settings.place)
        names = listed.value.split(",") if isinstance(listed.value, str) else _texts(listed)
        try:
            boundary.excluded.append(JekyllPatterns(folder, [*map(str.strip, names), *_NOT_PAGES]))
            boundary.drafts.append(JekyllPatterns(folder, _private_by_default(settings)))
        except ValueError as error:
            files.fault(listed.place, f"A pattern cannot be read: {error}")


def _texts(node: Node) -> list[str]:
    return [part.value for part in node.parts.values() if isinstance(part.value, str)]


def _private_by_default(settings: Node) -> list[str]:
    """The paths whose notes are given `published: false` by `defaults`."""
    paths = []
    for entry in settings.parts.get("defaults", Node([], settings.place)).parts.values():
        scope, values = (entry.parts.get(key, Node({}, entry.place)) for key in ("scope", "values"))
        path, kind = (str(scope.parts.get(key, Node("", scope.place)).value) for key in _SCOPE)
        if says_private(values):
            paths.append(path or ("*" if kind in ("", "pages") else f"_{kind}/"))
    return paths
