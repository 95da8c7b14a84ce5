"""What each system must reach with its defaults, beside its target: `python -m tests.benchmarks.acceptance [MODULES]`.

Defaults are tuned on seeds under 1,000 only, so those of this benchmark have no part in that. Each module of this
folder gives the `figures` of one family.
"""

import argparse
import pkgutil
import sys
from importlib import import_module
from pathlib import Path

MODULES = [
    each.name for each in pkgutil.iter_modules([Path(__file__).parent]) if each.name not in ("__main__", "figure")
]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("modules", nargs="*", default=MODULES)
    parser.add_argument("--first-seed", type=int, default=1000)
    parser.add_argument("--seeds", type=int, default=10)
    options = parser.parse_args()
    seeds, missed = range(options.first_seed, options.first_seed + options.seeds), 0
    print("| System | Figure | Measured | Target | Met |\n| --- | --- | ---: | ---: | --- |")
    for module in options.modules:
        for each in import_module(f"{__package__}.{module}").figures(seeds):
            met = "yes" if each.is_met else "NO"
            print(f"| `{each.system}` | {each.what} | {each.measured} | {each.target} | {met} |", flush=True)
            missed += not each.is_met
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
