"""`downtime serve`: build into a temporary folder, and again after each edit."""

import logging
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import click
from mkdocs.livereload import LiveReloadServer

from build_scripts.cli.building import running, write
from build_scripts.cli.settings import settings_for
from build_scripts.edition import prepare
from build_scripts.memo import Memo
from build_scripts.model import Options

HOST = "127.0.0.1"


def serve_site(source: Path | None, options: Options, *, port: int, strict: bool) -> None:
    memo = Memo()

    def build() -> None:
        with settings_for(source, site_dir=folder, site_url=server.url) as config:
            write(prepare(source, options, memo=memo), config, strict=strict)

    with (
        TemporaryDirectory(prefix="downtime-") as folder,
        settings_for(source, site_dir=folder) as first,
        running(first, "serve"),
    ):
        mount = urlsplit(first.site_url or "/").path
        server = LiveReloadServer(build, HOST, port, folder, mount)
        logging.getLogger("mkdocs.livereload").setLevel(logging.INFO)
        click.echo("Building…", err=True)
        build()
        first.plugins.on_serve(server, config=first, builder=build)
        try:
            with suppress(KeyboardInterrupt):
                server.serve()  # type: ignore[no-untyped-call]
        except OSError as error:
            raise click.ClickException(f"Cannot serve on port {port}: {error}") from error
        finally:
            server.shutdown()
