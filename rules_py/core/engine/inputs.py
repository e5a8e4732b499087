"""A calculator's form, and the names that its inputs give the steps."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

from rules_py.core.engine.figures import Group, simplest
from rules_py.core.engine.formulas import Formulas, Names, Run, Tree, within_limits
from rules_py.core.engine.functions import keys_of, name_of
from rules_py.core.errors import CalculatorFault, Invalid, Unreadable
from rules_py.core.fields import Choice, Field, Flag, Maybe, Measure, Money, Number, Percent, Text
from rules_py.core.forms import Form, applies
from rules_py.core.lists import Rows, Several
from rules_py.core.wording import show, titled

_PLAIN_FIELDS: dict[str, Callable[..., Field[Any]]] = {
    "flag": Flag,
    "percent": Percent,
    "text": Text,
}


class Inputs:
    def __init__(self, specs: dict[str, Any], formulas: Formulas) -> None:
        self._specs, self._formulas = specs, formulas
        self._rules = formulas.figures.rules
        self.fields = {name: self._field(spec) for name, spec in specs.items()}
        self.form: type[Form] = type("Inputs", (Form,), dict(self.fields))
        # The bounds that other inputs set.
        self._bounds = [
            (name, end, formulas.of(spec[end]))
            for name, spec in specs.items()
            for end in ("at_least", "at_most")
            if end in spec
        ]

    def names(self, inputs: Form) -> Names:
        return {name: value_of(spec, vars(inputs)[name]) for name, spec in self._specs.items()}

    def checked(self, inputs: Form, run: Run) -> Names:
        """The same, but an input that passes a bound set by another raises `Invalid`."""
        names = self.names(inputs)
        for name, end, formula in self._bounds:
            if names[name] is not None and applies(self.fields[name], inputs, self._rules):
                bound = formula(names, run)
                if names[name] < bound if end == "at_least" else names[name] > bound:
                    raise Invalid(name, f"Enter {end.replace('_', ' ')} {show(bound)}.")
        return names

    def with_other(self, inputs: Form, name: str, raw: object) -> Form:
        """The inputs with one changed. Any that then does not apply has its default."""
        other, rules = self.form(), self._rules
        vars(other).update(vars(inputs), **{name: self.fields[name].read(raw, rules)})
        for key, field in self.fields.items():
            if not applies(field, other, rules):
                vars(other)[key] = field.take(field.start(rules), rules, key, {})
        return other

    def _fixed(self, placed: Tree) -> Any:
        with within_limits(*self._formulas.place(placed)):
            return self._formulas.of(placed)({}, Run(None))

    def _field(self, spec: dict[str, Any]) -> Field[Any]:
        settings: dict[str, Any] = {key: spec[key] for key in ("more", "keeps_dice") if key in spec}
        for key in ("help", "default", "least", "most"):
            if key in spec:
                settings[key] = self._fixed(spec[key])
        if "if" in spec:
            test = self._formulas.of(spec["if"])
            settings["when"] = lambda inputs, rules: test(self.names(inputs), Run(None))
        field = self._of_kind(spec, self._fixed(spec["label"]), settings)
        if spec.get("optional"):
            field = Maybe(field, default=settings.get("default"))
        faults: dict[str, str] = {}
        try:
            field.take(field.start(self._rules), self._rules, "", faults)
        except Unreadable as error:
            faults[""] = str(error)
        for cause in faults.values():
            place = self._formulas.place(spec.get("default", spec["label"]))
            raise CalculatorFault(*place, f"The default does not fit this input. {cause}")
        return field

    def _of_kind(self, spec: dict[str, Any], label: str, settings: dict[str, Any]) -> Field[Any]:
        kind = spec["kind"]
        if kind in ("number", "decimal"):
            return (Number if kind == "number" else Measure)(label, **settings)
        if kind == "money":
            return Money(label, self._formulas.figures.coins, **settings)
        if kind == "choice":
            table = self._fixed(spec["options"])
            keys = map(str, keys_of(table))
            return Choice(label, {k: name_of(table, k) or titled(k) for k in keys}, **settings)
        if kind == "list":
            return Several(label, self._field(spec["each"]), **settings)
        if kind == "rows":
            row = Inputs(spec["parts"], self._formulas).form
            default = spec.get("rows", [{}] * settings.get("least", 0))
            return Rows(label, row, item=spec["item"], default=default, **settings)
        return _PLAIN_FIELDS[kind](label, **settings)


def value_of(spec: dict[str, Any], value: Any) -> Any:
    """What a field has read, as a formula sees it."""
    if value is None:
        return None
    if spec["kind"] == "list":
        return tuple(value_of(spec["each"], item) for item in value)
    if spec["kind"] == "rows":
        parts = spec["parts"].items()
        return tuple(
            Group("", {name: value_of(part, vars(row)[name]) for name, part in parts})
            for row in value
        )
    if spec.get("numbered"):
        return int(value)
    return simplest(value) if isinstance(value, Fraction) else value
