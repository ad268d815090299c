"""Each figure that has a target, beside that and its peer."""

from collections.abc import Iterator
from dataclasses import dataclass

from measure import LEMMUS, REFERENCE, benchmarks, instructions, run, run_program

DOS = ("--data", REFERENCE / "dos")
LONG_GAME = REFERENCE / "conformance/holiday93/flurry-06-0.replay"


@dataclass(frozen=True)
class Figure:
    work: str
    value: float
    unit: str
    target: float
    peer: str = ""
    more_is_better: bool = False

    def is_met(self) -> bool:
        return self.value >= self.target if self.more_is_better else self.value <= self.target


def counted() -> Iterator[Figure]:
    one_core = ("--jobs", 1)
    ds = REFERENCE / "conformance-ds"
    real = sorted(p for p in ds.iterdir() if p.is_dir() and p.name not in ("rules", "shapes", "levels"))
    yield Figure("verify, DOS conformance", instructions(*DOS, "verify", REFERENCE / "conformance", *one_core),
                 "G instructions", 3.5, "Lemmix 39.2")
    yield Figure("verify, ds conformance", instructions("verify", ds, *one_core), "G instructions", 2.1,
                 "Lemmings DS 42.4")
    yield Figure("verify, the real ds levels", instructions("verify", *real, *one_core), "G instructions", 0.95)


def commands() -> Iterator[Figure]:
    listing = run("levels", REFERENCE / "dos/lemmings", "--json", times=9)
    yield Figure("levels --json, 120 DOS levels", listing.cpu_seconds * 1e3, "ms of CPU", 50, "Lemmings.ts 800")
    listing = run("levels", REFERENCE / "ds/real/LemmingsDS", "--json", times=9)
    yield Figure("levels --json, 292 ds levels", listing.seconds * 1e3, "ms", 500)

    everything = (*DOS, "verify", *(REFERENCE / name for name in ("conformance", "conformance-ds", "solutions")))
    one, two = (run(*everything, "--jobs", jobs, times=9) for jobs in (1, 2))
    yield Figure("verify, two cores against one", one.seconds / two.seconds, "times", 1.8, more_is_better=True)
    yield Figure("verify, memory", two.megabytes, "MB", 64)


def game() -> Iterator[Figure]:
    results = benchmarks("^(frameDs$|startToFirstFrame|screenChange|secondOfIdleMenu|stepBack|seekAnywhere|editorDrag/400/)")

    def slowest(prefix: str) -> float:
        return max(result["seconds"] for name, result in results.items() if name.startswith(prefix))

    history = results["stepBack"]["historyBytes"] / 2**20
    playing = run_program("env", "SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy", "timeout", 3, LEMMUS, *DOS,
                          LONG_GAME, statuses=(124,))
    loading = run("--version", times=9).seconds
    yield Figure("A frame with 100 lemmings", slowest("frameDs") * 1e6, "µs", 100)
    yield Figure("Start to first frame", (loading + slowest("startToFirstFrame")) * 1e3, "ms", 100)
    yield Figure("The slowest change of screen", slowest("screenChange") * 1e3, "ms", 50)
    yield Figure("A menu at rest", slowest("secondOfIdleMenu") * 100, "% of a core", 3)
    yield Figure("A step back from tick 9000", slowest("stepBack") * 1e6, "µs", 150, "Lemmix 17,000")
    yield Figure("A seek to any tick", slowest("seekAnywhere") * 1e6, "µs", 1000)
    yield Figure("The history of those ticks", history, "MB", 32)
    yield Figure("Play with that history, memory", playing.megabytes + history, "MB", 64)
    yield Figure("Dragging a piece among 400", slowest("editorDrag") * 1e3, "ms", 2)


def report() -> bool:
    """Prints the table, and returns whether every target is met."""
    print(f"{'Work':<34}{'Figure':>8} {'':<15}{'Target':>7}  {'':<7}Peer")
    met = True
    for part in (counted, commands, game):
        for figure in part():
            met &= figure.is_met()
            print(f"{figure.work:<34}{figure.value:>8.3g} {figure.unit:<15}{figure.target:>7}  "
                  f"{'met' if figure.is_met() else 'MISSED':<7}{figure.peer}", flush=True)
    return met
