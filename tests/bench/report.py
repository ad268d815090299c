"""The report of scripts/bench. It exits with 1 if a target is missed."""

import sys

import growth
import targets
from measure import benchmarks, require_reference


def parts() -> bool:
    require_reference()
    for name, result in benchmarks(".").items():
        print(f"{name:<44}{result['seconds'] * 1e3:>10.3f} ms")
    return True


def against_targets() -> bool:
    require_reference()
    return targets.report()


def main() -> int:
    reports = {"targets": against_targets, "growth": growth.report, "parts": parts}
    chosen = sys.argv[1:] or list(reports)
    if not set(chosen) <= set(reports):
        print("usage: scripts/bench [targets] [growth] [parts]", file=sys.stderr)
        return 2
    met = True
    for name in chosen:
        met &= reports[name]()
        print()
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
