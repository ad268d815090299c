"""Every command on a usual input and on one that is ten times as large. The inputs are made here, by chance."""

import random
import shutil
from collections.abc import Callable, Iterator
from pathlib import Path

from measure import SCRATCH, Word, run

SKILLS = ("climber", "floater", "bomber", "blocker", "builder", "basher", "miner", "digger")
Work = tuple[str, tuple[Word, ...]]


def write_level(path: Path, seed: int, lemmings: int = 50, width: int = 1280, height: int = 168) -> Path:
    """A walled field with boulders, as many for its area in every size."""
    dice = random.Random(seed)
    floor = height - 20
    pieces = [f"{{ plain = true, colour = 9, x = {x}, y = {y}, width = {w}, height = {h} }}"
              for x, y, w, h in ((0, floor, width, 20), (0, 0, 8, height), (width - 8, 0, 8, height))]
    for _ in range(width * height // 8000):
        x, y = dice.randrange(width), dice.randrange(floor - 30)
        pieces.append(f'{{ material = "rock", outline = "oval {x},{y} {dice.randint(8, 40)},{dice.randint(6, 16)}" }}')
    skills = ", ".join(f'{skill} = "unlimited"' for skill in SKILLS)
    path.write_text(f'lemmus-level = 1\ntitle = "Field {seed}"\nstyle = "meadow"\nwidth = {width}\nheight = {height}\n'
                    f"lemmings = {lemmings}\nneeded = {lemmings // 2}\nrate = 99\nminutes = 5\nskills = {{ {skills} }}\n"
                    f'objects = [{{ name = "hatch", x = 60, y = {floor - 10} }},'
                    f' {{ name = "home", x = {width // 2}, y = {floor - 24} }}]\n'
                    f"pieces = [{', '.join(pieces)}]\n")
    return path


def write_replay(path: Path, level: Path, seed: int, commands: int, lemmings: int = 50) -> Path:
    dice = random.Random(seed)
    ticks = sorted(dice.randrange(5000) for _ in range(commands))
    lines = (f"{tick} assign {dice.randrange(lemmings)} {dice.choice(SKILLS)}\n" for tick in ticks)
    path.write_text(f"lemmus-replay 1\nlevel {level.name}\n{''.join(lines)}")
    return path


def on_replay(replay: Path) -> Iterator[Work]:
    yield "verify", ("verify", replay)
    yield "trace", ("trace", replay)
    yield "diverge", ("diverge", replay, replay)
    yield "render PNG", ("render", replay, "--view", "physics", "-o", "out.png")
    yield "render GIF", ("render", replay, "--tick", 500, "--seconds", 5, "-o", "out.gif")


def lemmings(folder: Path, large: bool) -> Iterator[Work]:
    count = 999 if large else 100
    yield from on_replay(write_replay(folder / "a.replay", write_level(folder / "a.toml", 1, count), 1, 40, count))


def area(folder: Path, large: bool) -> Iterator[Work]:
    level = write_level(folder / "a.toml", 2, 50, *((4096, 1024) if large else (1296, 324)))
    yield "levels --json", ("levels", level, "--json")
    yield "convert", ("convert", level, "out.toml")
    yield "solve 0.1 s", ("solve", level, "--seconds", 0.1, "--jobs", 1, "-o", "out.replay")
    yield from on_replay(write_replay(folder / "a.replay", level, 2, 40))


def pack(folder: Path, large: bool) -> Iterator[Work]:
    names = [write_level(folder / f"{i}.toml", i, width=320).name for i in range(1000 if large else 100)]
    (folder / "pack.toml").write_text(f'lemmus-pack = 1\ntitle = "Fields"\n[[ratings]]\nname = "all"\nlevels = {names}\n')
    yield "levels", ("levels", folder)
    yield "levels --json", ("levels", folder, "--json")
    yield "pack move", ("pack", "move", folder, 1, "--end")
    yield "pack add", ("pack", "add", folder.with_suffix(".copy"), folder)
    yield "extract", ("extract", folder, "-o", folder.with_suffix(".dump"))


def replays(folder: Path, large: bool) -> Iterator[Work]:
    levels = [write_level(folder / f"{i}.toml", i) for i in range(20)]
    for i in range(10_000 if large else 1000):
        write_replay(folder / f"{i}.replay", levels[i % len(levels)], i, 8)
    yield "verify --json", ("verify", folder, "--json")


def commands(folder: Path, large: bool) -> Iterator[Work]:
    replay = write_replay(folder / "a.replay", write_level(folder / "a.toml", 3), 3, 1_000_000 if large else 100_000)
    yield "convert", ("convert", replay, "out.replay")
    yield from on_replay(replay)


CASES: dict[str, Callable[[Path, bool], Iterator[Work]]] = {
    "100 and 999 lemmings": lemmings,
    "1296 x 324 and 4096 x 1024 pixels": area,
    "100 and 1,000 levels in a pack": pack,
    "1,000 and 10,000 replays": replays,
    "100,000 and 1,000,000 commands": commands,
}


def report() -> bool:
    """Prints the table, and returns whether nothing grows more than tenfold."""
    met = True
    for title, case in CASES.items():
        print(f"{title:<36}{'Usual':>17}{'Ten times':>20}{'Time':>8}{'Memory':>8}")
        folders = [SCRATCH / "growth" / name for name in ("usual", "large")]
        for folder in folders:
            folder.mkdir(parents=True)
        for (name, usual), (_, large) in zip(case(folders[0], False), case(folders[1], True)):
            a, b = run(*usual), run(*large)
            time, memory = b.cpu_seconds / a.cpu_seconds, b.megabytes / a.megabytes
            met &= max(time, memory) <= 10
            print(f"  {name:<32}" + "".join(f"{r.cpu_seconds * 1e3:>9.0f} ms{r.megabytes:>5.0f} MB" for r in (a, b)) +
                  f"{time:>6.1f}x{memory:>7.1f}x{'' if max(time, memory) <= 10 else '  MISSED'}", flush=True)
        shutil.rmtree(SCRATCH / "growth")
    return met
