"""Firefox and WebKit, driven by Selenium. A browser that is missing is an error."""

import shutil
import subprocess
import sys

import pytest
from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from build_scripts.dev import find_geckodriver
from tests.browser.hosting import Host
from tests.cross_browser.reader import KEEP_ERRORS, Reader

ADVICE = "is missing: run `python3 -m build_scripts.dev browsers`"


def program(name, path):
    assert path, f"{name} {ADVICE}"
    return path


def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = program("Firefox", shutil.which("firefox"))
    service = webdriver.FirefoxService(program("geckodriver", find_geckodriver()))
    return webdriver.Firefox(options, service)


def webkit():
    service = WebKitService(program("WebKitWebDriver", shutil.which("WebKitWebDriver")))
    return webdriver.WebKitGTK(options=webdriver.WebKitGTKOptions(), service=service)


@pytest.fixture(scope="session", params=[firefox, webkit])
def driver(request):
    with request.param() as started:
        started.set_window_size(500, 900)
        yield started


@pytest.fixture
def reader(driver):
    reader = Reader(driver)
    yield reader
    try:
        reader.check_errors()
    finally:
        driver.execute_script("try { localStorage.clear(); sessionStorage.clear(); } catch {}")
        driver.get("about:blank")


def build(folder, *options):
    """WebKit's driver reports no page errors, so each page is made to keep its own."""
    command = [sys.executable, "-m", "build_scripts", "build", "--out", str(folder), *options]
    subprocess.run(command, check=True)
    for page in folder.rglob("*.html"):
        page.write_text(page.read_text("utf-8").replace("<head>", f"<head>{KEEP_ERRORS}"), "utf-8")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    with Host(tmp_path_factory.mktemp("hosted") / "site") as host:
        build(host.folder, "--site-url", host.url)
        yield host.url


@pytest.fixture(scope="session")
def portable(tmp_path_factory):
    folder = tmp_path_factory.mktemp("portable") / "site"
    build(folder, "--portable")
    return folder.as_uri()
