"""How long a Project takes: who works in each Minor Time, and when a Major Time must pass."""

from collections.abc import Sequence
from typing import NamedTuple

from rules_py import (
    Choice,
    Count,
    Flag,
    Form,
    Invalid,
    Maybe,
    Number,
    Positive,
    Record,
    Rows,
    Text,
    Working,
    calculator,
    listed,
    plural,
)
from rules_py.rulesets.projects._common import MOST_PROGRESS, ProjectRules, progress_needed

MOST_FATIGUE = 99


class Rank(Record):
    name: str
    tokens: Positive


class Rules(ProjectRules):
    training: dict[str, Rank]
    tokens_per_minor_time: Positive
    push_fatigue: Positive
    key_progress: Count


class Hero(Form):
    name = Text("Name")
    training = Choice("Skill Training", lambda rules: rules.training)
    tokens = Maybe(Number("Tokens (blank: full)"))
    key = Flag("Key Symbol")
    push = Number("Fatigue to accept", most=MOST_FATIGUE)
    fatigue = Number("Fatigue so far", most=MOST_FATIGUE)


def two_novices(rules: Rules) -> list[dict[str, object]]:
    ranks = reversed(list(rules.training)[:2])
    return [{"name": n, "training": rank} for n, rank in zip(("Ash", "Bo"), ranks, strict=False)]


class Inputs(Form):
    complexity = Choice("Complexity", lambda rules: rules.complexity, default="standard")
    progress = Number("Progress so far", most=MOST_PROGRESS)
    heroes = Rows("Heroes", Hero, item="Hero", default=two_novices, least=1, most=12)
    played = Number(
        "Minor Times to carry on by",
        default=1,
        most=MOST_PROGRESS,
        help="How much of the schedule you have played.",
    )
    has_resources = Flag("Has the Resources it needs", default=True, more=True)


class Worker(NamedTuple):
    """A Hero, at some point in the schedule."""

    name: str
    full: int
    key: bool
    accepts: int
    tokens: int
    fatigue: int = 0
    made: int = 0


class Turn(NamedTuple):
    """A contribution. `hero` and `progress` are as it leaves them."""

    hero: Worker
    spent: int
    pushed: int
    progress: int


class MinorTime(NamedTuple):
    """`heroes` and `progress` are as it leaves them."""

    after_major_time: bool
    turns: list[Turn]
    heroes: list[Worker]
    progress: int


@calculator("Project Plan")
def plan(inputs: Inputs, rules: Rules, working: Working) -> None:
    heroes = [at_start(place, hero, rules) for place, hero in enumerate(inputs.heroes)]
    if rules.complexity[inputs.complexity] > MOST_PROGRESS:
        raise Invalid("complexity", f"A plan can cover {MOST_PROGRESS} Progress at most.")
    with working.requirements("resources") as need:
        need(inputs.has_resources, "The Project cannot advance until it has its Resources.")

    needed = progress_needed(inputs.complexity, rules, working)
    start = min(inputs.progress, needed)
    for hero in inputs.heroes:
        working.light("training", hero.training)
    holdings = (f"{hero.name} has {hero.tokens} of {plural(hero.full, 'token')}" for hero in heroes)
    working.step(f"{listed(holdings)}.", "tokens")

    times = schedule(heroes, start, needed, rules)
    at_end = times[-1].heroes if times else heroes
    working.value("minor_times", len(times), "Work", shown=minors(times), main=True)
    working.value("major_times", refills(times), "Refills", shown=majors(times), main=True)
    working.value("progress", start, "Progress so far", shown=f"{start} of {needed}", out_of=needed)
    tired = ", ".join(f"{hero.name} {hero.fatigue}" for hero in at_end if hero.fatigue)
    working.value(
        "fatigue",
        [hero.fatigue for hero in at_end],
        "Fatigue",
        shown=tired or "None",
        quiet=not tired,
    )
    if not times:
        working.note("The Project is already complete.")
        return

    tell_schedule(times, needed, working)
    working.compare(
        "Each Hero at the end",
        ["Hero", "Progress", "Tokens", "Fatigue"],
        [(each.name, each.made, f"{each.tokens} of {each.full}", each.fatigue) for each in at_end],
    )
    if any(turn.pushed for time in times for turn in time.turns):
        unwilling = [hero._replace(accepts=hero.fatigue) for hero in heroes]
        unhurried = schedule(unwilling, start, needed, rules)
        working.note(f"With no pushing it takes {minors(unhurried)} and {majors(unhurried)}.")
    if inputs.played:
        carry_on(times[: inputs.played], inputs, needed, working)


def at_start(place: int, hero: Hero, rules: Rules) -> Worker:
    rank = rules.training[hero.training]
    tokens = rank.tokens if hero.tokens is None else hero.tokens
    if tokens > rank.tokens:
        most = plural(rank.tokens, "token")
        raise Invalid(f"heroes.{place}.tokens", f"{rank.name} allows {most} at most.")
    if (accepts := hero.fatigue + hero.push) > MOST_FATIGUE:
        raise Invalid(f"heroes.{place}.push", f"A plan counts {MOST_FATIGUE} Fatigue at most.")
    name = hero.name or f"Hero {place + 1}"
    return Worker(name, rank.tokens, hero.key, accepts, tokens, hero.fatigue)


def schedule(heroes: list[Worker], progress: int, needed: int, rules: Rules) -> list[MinorTime]:
    times = []
    while progress < needed:
        stuck = not any(hero.tokens or pushes_left(hero, rules) for hero in heroes)
        heroes = [hero._replace(tokens=hero.full) if stuck else hero for hero in heroes]
        turns = []
        for place, hero in enumerate(heroes):
            if progress < needed and (hero.tokens or pushes_left(hero, rules)):
                turn = contribute(hero, progress, needed, rules)
                heroes[place], progress = turn.hero, turn.progress
                turns.append(turn)
        times.append(MinorTime(stuck, turns, heroes, progress))
    return times


def contribute(hero: Worker, progress: int, needed: int, rules: Rules) -> Turn:
    """Tokens go first, then pushes, and no more of either than the Project needs."""
    bonus = rules.key_progress if hero.key else 0
    wanted = min(rules.tokens_per_minor_time, max(1, needed - progress - bonus))
    spent = min(wanted, hero.tokens)
    pushed = min(wanted - spent, pushes_left(hero, rules))
    gain = min(spent + pushed + bonus, needed - progress)
    after = hero._replace(
        tokens=hero.tokens - spent,
        fatigue=hero.fatigue + pushed * rules.push_fatigue,
        made=hero.made + gain,
    )
    return Turn(after, spent, pushed, progress + gain)


def pushes_left(hero: Worker, rules: Rules) -> int:
    return (hero.accepts - hero.fatigue) // rules.push_fatigue


def tell_schedule(times: Sequence[MinorTime], needed: int, working: Working) -> None:
    rows = []
    for number, time in enumerate(times, 1):
        if time.after_major_time:
            working.step("Nobody can act, so a Major Time refills all tokens.", "tokens#major-time")
            rows.append(("Major", "All", "Refill", "–"))
        for turn in time.turns:
            hero, so_far = turn.hero, f"{turn.progress} of {needed}"
            means = {"Token": turn.spent, "Push": turn.pushed, "Key": hero.key}
            used = " + ".join(name for name, count in means.items() if count)
            rows.append((f"Minor {number}", hero.name, used, so_far))
            deeds = {
                f"spends {plural(turn.spent, 'token')}": turn.spent,
                f"pushes to {hero.fatigue} Fatigue": turn.pushed,
                "invokes a Key Symbol": hero.key,
            }
            working.step(
                f"Minor Time {number}: {hero.name} "
                f"{listed(deed for deed, done in deeds.items() if done)}. Progress is {so_far}.",
                "tokens#push-yourself" if turn.pushed else "tokens#minor-time",
            )
    working.compare("The schedule", ["Time", "Hero", "Action", "Progress"], rows)


def carry_on(played: Sequence[MinorTime], inputs: Inputs, needed: int, working: Working) -> None:
    now = played[-1]
    holdings = listed(f"{hero.name} has {plural(hero.tokens, 'token')}" for hero in now.heroes)
    finished = now.progress == needed
    state = "a new Project starts" if finished else f"Progress is {now.progress} of {needed}"
    working.note(f"Carry on to just after Minor Time {len(played)}: {state}; {holdings}.")
    working.carry(
        progress=0 if finished else now.progress,
        played=1,
        heroes=[
            {
                "name": given.name,
                "training": given.training,
                "tokens": hero.tokens,
                "key": given.key,
                "push": hero.accepts - hero.fatigue,
                "fatigue": hero.fatigue,
            }
            for given, hero in zip(inputs.heroes, now.heroes, strict=True)
        ],
    )


def refills(times: Sequence[MinorTime]) -> int:
    return sum(time.after_major_time for time in times)


def minors(times: Sequence[MinorTime]) -> str:
    return plural(len(times), "Minor Time")


def majors(times: Sequence[MinorTime]) -> str:
    return plural(refills(times), "Major Time")
