"""JSON Schemas, which give an editor completion and hints. `downtime check` is the stricter."""

from typing import Any

from build_scripts.load.games import RULINGS
from build_scripts.load.read.forms import (
    SCALAR_TYPES,
    Form,
    GlanceForm,
    RulesetForm,
    RulingForm,
    TermForm,
)
from build_scripts.model import ACTIVITIES, Ruleset, Site
from rules_py.core.rulings import ruling_field

Schema = dict[str, Any]
_DRAFT = "http://json-schema.org/draft-07/schema#"


def json_schemas(site: Site) -> dict[str, Schema]:
    """Each schema by the name of its file."""
    ruleset = _form(RulesetForm)
    ruleset["properties"][RULINGS] |= _mapping(additionalProperties=_form(RulingForm, short=True))
    glances = {activity: _form(GlanceForm) for activity in ACTIVITIES}
    ruleset["properties"]["compare"] |= _mapping(properties=glances, additionalProperties=False)
    games = {game.id: _game(game) for game in site.rulesets.values()}
    schemas = {
        "ruleset": ruleset,
        "glossary": _mapping(additionalProperties=_form(TermForm, short=True)),
        "house-rules": _mapping(properties=games),
    }
    return {
        f"{name}.schema.json": {"$schema": _DRAFT, "title": f"{name}.yaml", **schema}
        for name, schema in schemas.items()
    }


def _mapping(**rest: object) -> Schema:
    """A key with nothing under it yet is null to an editor."""
    return {"type": ["object", "null"], **rest}


def _form(form: type[Form], short: bool = False) -> Schema:
    """`short` lets one value stand for the whole form."""
    properties = {
        name: {word: value for word, value in field.items() if word not in ("title", "default")}
        for name, field in form.model_json_schema()["properties"].items()
    }
    return {
        "type": ["object", *(SCALAR_TYPES if short else ["null"])],
        "properties": properties,
        "patternProperties": {"[A-Z -]": {}},  # another spelling of a key
        "additionalProperties": False,
    }


def _game(game: Ruleset) -> Schema:
    rulings = {name: _ruling(spec) for name, spec in game.rulings.items()}
    figures = {key: _figure(value) for key, value in game.data.items()}
    properties = figures | {RULINGS: _mapping(properties=rulings)}
    return _mapping(description=game.title, properties=properties)


def _ruling(spec: dict[str, Any]) -> Schema:
    wanted = ruling_field(spec).describe(None)
    return {
        "type": [*SCALAR_TYPES, "object"],
        "description": f"{spec['label']}: {wanted}. Now: {spec['default']}",
        "examples": list(spec.get("options", [spec["default"]])),
    }


def _figure(value: object) -> Schema:
    if not isinstance(value, dict):
        kinds = ["array", "string"] if isinstance(value, list) else SCALAR_TYPES
        return {"type": kinds, "description": f"Now: {_in_brief(value)}"}
    schema: Schema = {
        "type": ["object", "string", "null"],  # the text is “remove”
        "description": f"Now: {_in_brief(value)}",
        "properties": {key: _figure(part) for key, part in value.items()},
    }
    if value and all(isinstance(row, dict) for row in value.values()):
        parts: Schema = {key: {} for row in value.values() for key in row}
        schema["additionalProperties"] = {"description": "A new row.", "properties": parts}
    return schema


def _in_brief(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(
            f"{key}: {part}" if isinstance(part, str) else key for key, part in value.items()
        )
    return "; ".join(map(_in_brief, value)) if isinstance(value, list) else str(value)
