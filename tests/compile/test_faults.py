import pytest

CALCULATOR = """\
from rules_py import Form, Number, Record, calculator
class Rules(Record):
    wage: int
class Inputs(Form):
    weeks = Number("Weeks")
@calculator("Pay")
def pay(inputs: Inputs, rules: Rules, working):
    working.value("pay", rules.wage * inputs.weeks, "Pay")
"""


def faults_of(compiled, files):
    own = {"ruleset.yaml": "title: Port", "data/d.yaml": "wage: 3\n"} | files
    output = compiled({f"rulesets/port/{k}": v for k, v in own.items()})
    return list(map(str, sorted(output.faults + output.warnings)))


def test_every_fault_is_listed_with_its_line_in_one_run(compiled):
    page = """\
        ---
        summary: Fine.
        ---
        First line,
        then {{ wages }} and
        [[nowhere]].

        [far](mine.md#lost)

        ::table nothing
        ::tabel wage
        ::calculator

        ::: rul
        Text
        :::
        """
    files = {"pages/mine.md": page, "glossary.yaml": "Grog:\n  text: Rum\n  see: gone\n"}
    files["data/t.yaml"] = "luck:\n  roll: d6\n  1-2: bad\n  4-6: good\n"
    found = [text.removeprefix("rulesets/port/") for text in faults_of(compiled, files)]
    expected = [
        "data/t.yaml:4: There is a gap",
        "glossary.yaml:1: Broken link",
        "pages/mine.md:5: Unknown figure “wages”. Did you mean “wage”?",
        "pages/mine.md:6: Broken link: there is no page “nowhere”",
        "pages/mine.md:8: Broken link: “Mine” has no heading “lost”",
        "pages/mine.md:10: Unknown figure “nothing”",
        "pages/mine.md:11: There is no “::tabel”. Did you mean “table”?",
        "pages/mine.md:12: This page has no calculator",
        "pages/mine.md:14: There is no “::: rul” box",
    ]
    assert [text[: len(start)] for text, start in zip(found, expected, strict=True)] == expected


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("rules.wage *", "rules.wage /", "pay.py:8: ZeroDivisionError"),
        ("class Inputs(Form):", "class Inputs(Form)", "pay.py:4: SyntaxError"),
        ("from rules_py", "from rules_pie", "pay.py:1: ModuleNotFoundError"),
        ("weeks = Number", "q = Number", "pay.py:6: An input may not be named “q”"),
        ('"Weeks"', '"Weeks", mots=3', "pay.py:5: TypeError: Number has no setting “mots”"),
        ('@calculator("Pay")', "", "pay.py:1: The file must hold exactly one"),
        ("class Rules", "import yaml\nclass Rules", "pay.py:2: The browser's Python has no “yaml”"),
        ("wage: int", "wage: bool", "d.yaml:1: “3” does not fit here."),
        (
            "rules_py import",
            "sys import exit; exit(3); from rules_py import",
            "pay.py:1: SystemExit",
        ),
    ],
)
def test_a_fault_in_a_calculator_has_its_file_and_line(compiled, old, new, fault):
    [found] = faults_of(compiled, {"calculators/pay.py": CALCULATOR.replace(old, new)})
    assert fault in found


def test_an_example_that_the_calculator_refuses_is_a_fault(compiled):
    files = {"calculators/pay.py": CALCULATOR, "pages/pay.md": "::: example weeks=-1\nx\n:::"}
    [found] = faults_of(compiled, files)
    assert "pay.md:1: The calculator refuses this example. weeks:" in found


def test_each_calculator_that_never_ends_is_stopped_at_its_line(compiled, monkeypatch):
    monkeypatch.setattr("build_scripts.compile.own_code.MOST_SECONDS", 1)
    endless = CALCULATOR + "    while inputs.weeks == 0: inputs.weeks + 1\n"
    found = faults_of(compiled, {"calculators/a.py": endless, "calculators/b.py": endless})
    assert [text.partition("calculators/")[2][:20] for text in found] == [
        "a.py:9: TimeoutError",
        "b.py:9: TimeoutError",
    ]


def test_a_folders_index_links_to_its_own_pages_first(compiled):
    files = {"docs/lore/index.md": "[[compare]]", "docs/lore/compare.md": "Text"}
    assert 'href="../lore/compare/"' in compiled(files).pages["lore"].html
