"""A folder of made-up notes, in the Markdown that Obsidian's users write."""

from pathlib import Path
from random import Random

from tests.support import write_files

NOTES_A_FOLDER = 50
SYLLABLES = [first + second for first in "bdfghklmnprstvw" for second in ("a", "en", "ir", "o")]
NOTE = """\
---
tags: [{tag}]
aliases: [{alias}]
---
# {title}

{0} See [[{near}]] and [[{far}|the other place]]. It deals 2d6 + {bonus} damage.

> [!note] Rumour
> {1}

## Encounters

| d4 | Encounter |
|---|---|
| 1–2 | {2} |
| 3 | **1d4** of them, from [[{far}#Encounters]] |
| 4 | {rare} |

## History

{3} %%{4}%%

- [x] {5}
- ==Ask== at [the next place](<{near}.md>)

> [!secret]
> {6}
"""


def write_vault(folder: Path, count: int) -> None:
    """A few words are common and most are rare, as in real text."""
    random = Random(count)
    words = ["".join(random.choices(SYLLABLES, k=random.randint(1, 3))) for _ in range(20_000)]

    def text(length: int) -> str:
        chosen = (words[int(len(words) ** random.random()) - 1] for _ in range(length))
        return " ".join(chosen).capitalize() + "."

    titles = [f"{random.choice(words).title()} {number}" for number in range(count)]
    notes = {"index.md": f"# The campaign\n\nStart at [[{titles[0]}]].\n"}
    for number, title in enumerate(titles[: count - 1]):
        shelf = number // NOTES_A_FOLDER
        notes[f"Region {shelf // 8}/District {shelf}/{title}.md"] = NOTE.format(
            *map(text, (120, 30, 8, 150, 10, 12, 20)),
            title=title,
            tag=f"kind-{number % 20}",
            alias=f"Place {number}",
            near=titles[min(shelf * NOTES_A_FOLDER + random.randrange(NOTES_A_FOLDER), count - 2)],
            far=titles[random.randrange(count - 1)],
            bonus=number % 5 + 1,
            rare=random.choice(["A fireball", "A red dragon", text(4), text(5), text(6)]),
        )
    write_files(folder, notes)
