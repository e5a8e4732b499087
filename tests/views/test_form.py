"""A calculator's form, as a phone gets it."""

import re

from rules_py.core.editing import edited
from rules_py.core.links import from_query
from tests.views.test_views import CODEX, view


def test_a_field_that_takes_negatives_asks_for_a_keyboard_with_a_minus_sign():
    keyboards = {
        (int(least) < 0, mode)
        for key in CODEX.ids
        for mode, least in re.findall(r'inputmode="(\w+)" data-least="(.+?)"', view(key)["html"])
    }
    assert keyboards == {(True, "text"), (False, "numeric"), (False, "decimal")}


def added(key, query, what):
    return edited(CODEX, from_query(CODEX.calculator(key), query), [("!add", what)])["inputs"]


def test_a_new_test_does_not_copy_the_successes_of_the_last():
    tests = added("marks/craft", "tests.0.action=daily&tests.0.successes=4", "tests=weekly")[
        "tests"
    ]
    assert tests[1] == {"action": "weekly", "successes": "0"}


def test_a_new_action_is_taken_by_whoever_took_the_last():
    actions = added("cursebearer/carouse", "actions.0.who=Cy", "actions=coin")["actions"]
    assert actions[1] == {"who": "Cy", "action": "coin"}
