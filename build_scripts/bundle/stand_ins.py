"""Small modules that go into the cut library to shorten Python's start.

Pyodide imports an event loop, a package installer and terminal colours, none of which the rules
use. Each stand-in has just what the pinned Pyodide asks of it; cutting the library starts Pyodide
with them, so a version that asks for more fails the build. They import from JavaScript what the
real ones do, since Pyodide makes a snapshot only if it finds those objects in their usual order.
"""

STAND_INS = {
    "asyncio/__init__.py": b"",
    "pyodide/webloop.py": b"""
from pyodide_js._api import scheduleCallback

def _initialize_event_loop():
    pass
""",
    "pyodide/_package_loader.py": b"""
from collections import UserString
from site import getsitepackages

from pyodide_js import loadedPackages

SITE_PACKAGES = UserString(getsitepackages()[0])
DSO_DIR = UserString("/usr/lib")

def init_loaded_packages():
    pass
""",
    "_colorize.py": b"""
class _NoColours:
    def __getattr__(self, name):
        return self if name == "traceback" else ""

def get_theme(**options):
    return _NoColours()

def can_colorize(**options):
    return False
""",
    # zipimport learns a module's path by loading its code, and then loads that code again.
    "sitecustomize.py": b"""
from zipimport import zipimporter

def get_filename(self, name):
    ending = "/__init__.pyc" if self.is_package(name) else ".pyc"
    return f"{self.archive}/{self.prefix}{name.rpartition('.')[2]}{ending}"

zipimporter.get_filename = get_filename
""",
}
