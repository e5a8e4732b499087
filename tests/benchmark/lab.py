"""The sites under comparison, their hosts, and the browser that visits them."""

import os
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path
from tempfile import mkdtemp

from playwright.sync_api import sync_playwright

from build_scripts.dev import ROOT, find_chromium
from build_scripts.load import load_site
from tests.benchmark.plain import write_plain
from tests.benchmark.stock import make_stock
from tests.browser.conftest import PHONE
from tests.browser.hosting import Host

PROBE = Path(__file__).with_name("probe.js")
TWINS = Path(__file__).with_name("twins")  # a GM's site with one rule in both kinds of calculator
MAX_AGE = 600  # as GitHub Pages sends
SETTLE_MS = 1000


class Lab(ExitStack):
    """Each part is made when it is first used, under `scratch`, and closed on exit."""

    def __init__(self, scratch: Path, notes: Path | None = None, count: int = 2000) -> None:
        """`notes` is a folder to measure, and `count` the size of those that are made up."""
        super().__init__()
        self.scratch, self.notes, self.count = scratch, notes, count
        # Python's bytecode is cached, as an installed copy has it.
        self.environment = os.environ | {
            "PYTHONDONTWRITEBYTECODE": "",
            "PYTHONPYCACHEPREFIX": str(scratch / "bytecode"),
        }

    def python(self, *arguments) -> str:
        command = [sys.executable, *map(str, arguments)]
        done = subprocess.run(
            command, cwd=ROOT, env=self.environment, capture_output=True, text=True
        )
        if done.returncode:
            raise RuntimeError(done.stdout + done.stderr)
        return done.stdout

    def host(self, name: str) -> Host:
        return self.enter_context(Host(self.scratch / name, gzip=True, max_age=MAX_AGE))

    @cached_property
    def codex(self):
        return load_site(None).codex

    @cached_property
    def ours(self) -> Host:
        host = self.host("ours")
        self.python("-m", "build_scripts", "build", "--out", host.folder, "--site-url", host.url)
        return host

    @cached_property
    def twins(self) -> Host:
        host = self.host("twins")
        options = ["--out", host.folder, "--site-url", host.url]
        self.python("-m", "build_scripts", "build", TWINS, *options)
        return host

    @cached_property
    def stock(self) -> Host:
        host = self.host("stock")
        make_stock(self.ours.folder, self.ours.url, host.folder, host.url)
        return host

    @cached_property
    def plain_config(self) -> Path:
        write_plain(self.scratch / "plain-source")
        return self.scratch / "plain-source/mkdocs.yml"

    @cached_property
    def plain(self) -> Host:
        host = self.host("plain")
        self.python("-m", "mkdocs", "build", "-f", self.plain_config, "-d", host.folder)
        return host

    @cached_property
    def chromium(self):
        return self.enter_context(sync_playwright()).chromium

    def new_profile(self) -> str:
        return mkdtemp(dir=self.scratch)

    @contextmanager
    def browser(self, profile: str | None = None, **options):
        """The tab of a newly started browser. Its caches are on disk, as a reader's are."""
        with self.chromium.launch_persistent_context(
            profile or self.new_profile(), executable_path=find_chromium(), **(PHONE | options)
        ) as context:
            context.set_default_timeout(120_000)
            context.add_init_script(path=PROBE)
            page = context.pages[0]
            page.wait_for_timeout(SETTLE_MS)  # the browser's own start is not the page's
            yield page
