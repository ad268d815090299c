"""Runs the solver on every level of a game, one core for each, and checks each win with `lemmus verify`."""

import argparse
import json
import statistics
from concurrent.futures import ThreadPoolExecutor
from itertools import groupby
from pathlib import Path

from measure import LEMMUS, REFERENCE, SCRATCH, Run, output_of, run, run_program

DATA = ("--data", REFERENCE / "dos") if (REFERENCE / "dos").is_dir() else ()


def solve(number: int, level: str, seconds: float) -> Run:
    replay = SCRATCH / f"{number}.replay"
    result = run(*DATA, "solve", level, "--seconds", seconds, "--jobs", 1, "-o", replay)
    if result.status == 0:
        run_program(LEMMUS, *DATA, "verify", replay, statuses=(0,))
    return result


def print_row(name: str, results: list[tuple[str, Run]]) -> None:
    times = [result.seconds for _, result in results if result.status == 0]
    median = f"{statistics.median(times):.2f} s" if times else "-"
    print(f"{name:<28}{len(times):>4} of {len(results):<4} median win {median:>7}, "
          f"at most {max(result.megabytes for _, result in results):.0f} MB", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench-solver", description=__doc__)
    parser.add_argument("games", nargs="*", default=["lemmings"], metavar="GAME",
                        help="a game's id, or a folder or pack; lemmings by default")
    parser.add_argument("--seconds", type=float, default=10, help="for each level; 10 by default")
    parser.add_argument("--at-once", type=int, default=1, metavar="N", help="levels to work on side by side")
    options = parser.parse_args()

    for game in options.games:
        path = Path(game).resolve() if Path(game).exists() else game
        levels = [level["id"] for level in json.loads(output_of(LEMMUS, *DATA, "levels", path, "--json"))]
        everything: list[tuple[str, Run]] = []
        with ThreadPoolExecutor(options.at_once) as pool:
            runs = pool.map(lambda job: solve(*job, options.seconds), enumerate(levels))
            for rating, group in groupby(zip(levels, runs), key=lambda pair: Path(pair[0]).parent.name):
                results = list(group)
                print_row(f"  {rating.strip()}", results)
                everything += results
        print_row(Path(game).name.strip(), everything)
        missed = ["/".join(Path(level).parts[-2:]) for level, result in everything if result.status != 0]
        print(f"Not won: {', '.join(missed) or 'none'}\n")


if __name__ == "__main__":
    main()
