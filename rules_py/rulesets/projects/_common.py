"""What grading a Project and planning one share: its Complexity and its Progress."""

from rules_py import Choice, Number, Positive, Record, Working, titled

MOST_PROGRESS = 999


class ProjectRules(Record):
    complexity: dict[str, Positive]


def complexity_input() -> Choice:
    return Choice(
        "Complexity",
        lambda rules: rules.complexity,
        default="standard",
        stat="project.complexity_level",
    )


def progress_input() -> Number:
    return Number("Progress so far", most=MOST_PROGRESS, stat="project.progress")


def progress_needed(complexity: str, rules: ProjectRules, working: Working) -> int:
    needed = rules.complexity[complexity]
    working.light("complexity", complexity)
    working.step(f"{titled(complexity)} Complexity needs {needed} Progress.", "quality#progress")
    return needed
