import re

import pytest
import yaml

from build_scripts.load import json_schemas
from tests.support import ROOT, built_in

TYPES = {dict: "object", list: "array", str: "string", bool: "boolean", type(None): "null"}


def accepts(schema, value):
    """Validation by the few keywords that our schemas use."""
    if schema is False or value not in schema.get("enum", [value]):
        return False
    if TYPES.get(type(value), "number") not in schema.get("type", [*TYPES.values(), "number"]):
        return False
    if "pattern" in schema and not re.search(schema["pattern"], value):
        return False
    if isinstance(value, dict):
        return all(accepts(part_schema(schema, str(key)), part) for key, part in value.items())
    if isinstance(value, list):
        return all(accepts(schema.get("items", {}), item) for item in value)
    return "anyOf" not in schema or any(accepts(option, value) for option in schema["anyOf"])


def part_schema(schema, key):
    patterns = schema.get("patternProperties", {})
    others = [each for pattern, each in patterns.items() if re.search(pattern, key)]
    fallback = others[0] if others else schema.get("additionalProperties", {})
    return schema.get("properties", {}).get(key, fallback)


@pytest.mark.parametrize("name", ["ruleset", "glossary", "house-rules"])
def test_valid_files_pass_as_an_editor_parses_them(name):
    schema = json_schemas(built_in())[f"{name}.schema.json"]
    folders = (ROOT / "site_src/rulesets", ROOT / "tests/load/format_1")
    files = [file for folder in folders for file in folder.rglob(f"{name}.yaml")]
    assert files
    assert [file for file in files if not accepts(schema, yaml.safe_load(file.read_bytes()))] == []


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("ruleset", "titel: Port"),
        ("ruleset", "colour: mauve"),
        ("ruleset", "rulings: {a: {defualt: 1}}"),
        ("glossary", "A: {text: [B]}"),
        ("house-rules", "operations: {upgrade_costs: {2: [1]}}"),
    ],
)
def test_an_editor_can_flag_a_wrong_key_or_form(name, text):
    assert not accepts(json_schemas(built_in())[f"{name}.schema.json"], yaml.safe_load(text))


def test_a_house_rules_key_is_described_by_its_present_value():
    schema = json_schemas(built_in())["house-rules.schema.json"]
    for key in ("operations", "upgrade_costs", "2"):
        schema = schema["properties"][key]
    assert (
        schema["description"]
        == f"Now: {built_in().rulesets['operations'].data['upgrade_costs']['2']}"
    )
