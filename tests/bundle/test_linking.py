"""Cutting Pyodide down. The browser's tests show that what is left runs."""

import pytest

from build_scripts.bundle import BundleError, linking
from build_scripts.bundle.stages import Checkout


def test_a_pyodide_whose_script_has_another_shape_fails_the_build(tmp_path):
    node = Checkout().node
    real = node.modules() / "pyodide"
    for name in ("pyodide.asm.wasm", "pyodide.mjs"):
        (tmp_path / name).write_bytes((real / name).read_bytes())
    script = (real / "pyodide.asm.mjs").read_text("utf-8")
    (tmp_path / "pyodide.asm.mjs").write_text(script.replace("wasmImports", "imports"), "utf-8")
    with pytest.raises(BundleError, match="wasmImports"):
        linking.unlinked(tmp_path, node, tmp_path / "cut.mjs")


def test_the_cut_keeps_what_pyodide_calls_and_drops_what_only_packages_would(tmp_path):
    node = Checkout().node
    wasm = linking.unlinked(node.modules() / "pyodide", node, tmp_path / "cut.mjs")
    script = (tmp_path / "cut.mjs").read_text("utf-8")
    assert b"PyRun_SimpleString" in wasm and "PyRun_SimpleString" in script
    assert b"BZ2_crc32Table" not in wasm and "SDL_MapRGB" not in script
