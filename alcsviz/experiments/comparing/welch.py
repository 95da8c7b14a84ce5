"""The BEACS paper's test, of each measure's means."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import combinations
from math import isclose
from typing import NamedTuple

from alcs.explain.measures import LIMITS, MARGINS, MEASURES, TRIALS_OF
from alcsviz.experiments.comparing.methods import holm
from alcsviz.experiments.plan import Setup
from alcsviz.experiments.results import Sample, margin_of

_ROUNDING = 1e-6  # means that differ by a smaller share are equal


class Welch(NamedTuple):
    """A two-sided test of whether two set-ups differ in a measure's mean."""

    a: Setup
    b: Setup
    measure: str
    mean_a: float
    mean_b: float
    t: float | None  # None where neither set-up's runs vary
    degrees_of_freedom: float | None
    p: float
    p_holm: float = 1.0  # corrected for all the tests of this measure
    margin_a: float = 0.0  # the mean of the runs' margins, if the measure is sampled
    margin_b: float = 0.0


def welch_tests(samples: Mapping[Setup, Mapping[str, Sample]]) -> list[Welch]:
    tests = [
        Welch(a, b, name, samples[a][name].mean, samples[b][name].mean, *welch(samples[a][name], samples[b][name]))
        for a, b in rivals(list(samples))
        for name in MEASURES
        if is_comparable(name, a, b) and all(name in samples[each] and samples[each][name].runs > 1 for each in (a, b))
    ]
    corrected = {name: iter(holm([test.p for test in tests if test.measure == name])) for name in MEASURES}
    return [
        test._replace(
            p_holm=next(corrected[test.measure]),
            margin_a=margin_of(test.measure, samples[test.a]),
            margin_b=margin_of(test.measure, samples[test.b]),
        )
        for test in tests
    ]


def is_comparable(name: str, a: Setup, b: Setup) -> bool:
    """Under different limits, the system whose trials are cut sooner would seem the quicker."""
    if name in TRIALS_OF:
        return a.limits[TRIALS_OF[name].limit] == b.limits[TRIALS_OF[name].limit]
    return name not in (*LIMITS, *MARGINS.values())


def welch(a: Sample, b: Sample) -> tuple[float | None, float | None, float]:
    from scipy.special import stdtr  # scipy.stats gives no degrees of freedom from means

    error_a, error_b = (a.sd or 0) ** 2 / a.runs, (b.sd or 0) ** 2 / b.runs
    are_equal = isclose(a.mean, b.mean, rel_tol=_ROUNDING)
    if not error_a + error_b or (are_equal and (error_a + error_b) ** 0.5 <= _ROUNDING * abs(a.mean)):
        return None, None, float(are_equal)
    t = (a.mean - b.mean) / (error_a + error_b) ** 0.5
    freedom = (error_a + error_b) ** 2 / (error_a**2 / (a.runs - 1) + error_b**2 / (b.runs - 1))
    return t, freedom, 2 * float(stdtr(freedom, -abs(t)))


def rivals(setups: list[Setup]) -> Iterator[tuple[Setup, Setup]]:
    """On each maze: two systems wherever they agree on what is varied, and each varied value against the first."""
    mazes: dict[str, dict[str, list[Setup]]] = defaultdict(lambda: defaultdict(list))
    for setup in setups:
        mazes[setup.base.name][setup.system].append(setup)
    for systems in mazes.values():
        for ours, theirs in combinations(systems.values(), 2):
            shared = sorted(dict(ours[0].varied).keys() & dict(theirs[0].varied).keys())
            alike = _grouped(theirs, shared)
            for values, group in _grouped(ours, shared).items():
                yield from ((a, b) for a in group for b in alike.get(values, ()))
        for own in systems.values():
            names = list(dict(own[0].varied))
            for name in names:
                for first, *others in _grouped(own, [other for other in names if other != name]).values():
                    yield from ((first, other) for other in others)


def _grouped(setups: list[Setup], names: list[str]) -> dict[tuple[object, ...], list[Setup]]:
    groups: dict[tuple[object, ...], list[Setup]] = defaultdict(list)
    for setup in setups:
        groups[tuple(map(dict(setup.varied).get, names))].append(setup)
    return groups
