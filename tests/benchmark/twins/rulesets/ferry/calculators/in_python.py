"""The rule of in_yaml.yaml, with its odds worked out by hand."""

from fractions import Fraction

from rules_py import Choice, Dice, Form, Number, Record, Working, calculator, percent


class Water(Record):
    name: str
    difficulty: int
    price: int


class Rules(Record):
    waters: dict[str, Water]
    catch: Dice


class Inputs(Form):
    skill = Number("Skill", default=3, most=10)
    water = Choice("Where", lambda rules: rules.waters, default="river")


@calculator("Go fishing")
def fish(inputs: Inputs, rules: Rules, working: Working) -> None:
    cast, water = Dice(1, 20, plus=inputs.skill), rules.waters[inputs.water]

    def bites(where: Water) -> Fraction:
        return sum((p for n, p in cast.chances().items() if n >= where.difficulty), Fraction())

    chance = bites(water)
    working.chance("bites", chance, "Something bites")
    catches = {count: chance * p for count, p in rules.catch.chances().items()}
    working.distribution("fish", {0: 1 - chance} | catches, "Fish")
    rows = [
        (each.name, percent(bites(each)), bites(each) * rules.catch.mean * each.price)
        for each in rules.waters.values()
    ]
    current = list(rules.waters).index(inputs.water)
    working.compare("Where to fish", ["Where", "Bites", "Average pay"], rows, current=current)

    check, count = working.roll(cast, "the cast"), 0
    working.step(f"Your check is {check}, against {water.difficulty}.")
    if check >= water.difficulty:
        count = working.roll(rules.catch, "the catch")
        working.step(f"You land {count} fish.")
    working.value("pay", count * water.price, "You earn", main=True)
