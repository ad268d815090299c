"""Runs the built programs, and measures them."""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LEMMUS = ROOT / "build" / "lemmus"
REFERENCE = Path(os.environ.get("LEMMUS_REFERENCE", ROOT.parent / "shared")).resolve()

_home = tempfile.TemporaryDirectory(prefix="lemmus-bench-")
SCRATCH = Path(_home.name)
# The user's own data and settings must neither change the figures nor be changed.
ENVIRONMENT = {"PATH": os.environ["PATH"], "HOME": str(SCRATCH), "LEMMUS_REFERENCE": str(REFERENCE)}

Word = str | Path | int | float


@dataclass(frozen=True)
class Run:
    status: int
    seconds: float
    cpu_seconds: float
    megabytes: float


def require_reference() -> None:
    if not (REFERENCE / "conformance").is_dir():
        sys.exit(f"There is no reference data in {REFERENCE}. LEMMUS_REFERENCE names its folder.")


def run_program(*words: Word, statuses: tuple[int, ...] = (0, 1)) -> Run:
    """Runs a program once. Its output is thrown away."""
    with tempfile.NamedTemporaryFile("r") as memory, tempfile.TemporaryFile("w+") as messages:
        began = time.perf_counter()
        process = subprocess.Popen(["time", "-q", "-f", "%M", "-o", memory.name, *map(str, words)],
                                   env=ENVIRONMENT, cwd=SCRATCH, stdout=subprocess.DEVNULL, stderr=messages)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - began
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode not in statuses:
            messages.seek(0)
            sys.exit(f"{' '.join(map(str, words))} failed:\n{messages.read()}")
        return Run(process.returncode, seconds, usage.ru_utime + usage.ru_stime, int(memory.read()) / 1024)


def run(*arguments: Word, times: int = 1) -> Run:
    """The median, by the clock, of some runs of lemmus."""
    return sorted((run_program(LEMMUS, *arguments) for _ in range(times)), key=lambda r: r.seconds)[times // 2]


def output_of(*words: Word) -> str:
    return subprocess.run(list(map(str, words)), env=ENVIRONMENT, cwd=SCRATCH, text=True, check=True,
                          stdout=subprocess.PIPE).stdout


def instructions(*arguments: Word) -> float:
    """Those of the whole process, in thousands of millions."""
    profile = SCRATCH / "callgrind.out"
    run_program("valgrind", "--tool=callgrind", f"--callgrind-out-file={profile}", LEMMUS, *arguments)
    return int(re.findall(r"^summary: (\d+)", profile.read_text(), re.MULTILINE)[0]) / 1e9


def benchmarks(pattern: str) -> dict[str, dict[str, float]]:
    """The results of the C++ benchmarks whose names match. Each has its mean time under "seconds"."""
    text = output_of(LEMMUS.with_name("lemmus_bench"), f"--benchmark_filter={pattern}", "--benchmark_format=json")
    units = {"ns": 1e-9, "us": 1e-6, "ms": 1e-3, "s": 1}
    results = {}
    for result in json.loads(text)["benchmarks"]:
        if result.get("error_occurred"):
            sys.exit(f"{result['name']}: {result['error_message']}")
        name = re.sub(r"/iterations:\d+", "", result["name"])
        results[name] = {**result, "seconds": result["real_time"] * units[result["time_unit"]]}
    return results
