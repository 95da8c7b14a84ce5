"""The numbers along a logarithmic axis, of counts that may reach many millions or of returns of either sign."""

import math

_SUFFIXES = (10**9, "G"), (10**6, "M"), (10**3, "k")
_MOST_IN_FULL = 10_000


def _short(value: float) -> str:
    """For instance 500, 20k or 100M."""
    size, suffix = next((each for each in _SUFFIXES if value >= each[0] - 0.5), (1, ""))
    return f"{value / size:,.4g}{suffix}"


def signed_ticks(low: float, high: float, most: float) -> list[float]:
    """Round numbers for an axis that is scaled by asinh: even near 0, and logarithmic on both sides of that."""
    apart = (math.asinh(high) - math.asinh(low)) / max(most, 2)
    powers = range(math.ceil(math.log10(max(abs(low), abs(high), 1))) + 1)
    sizes = [digit * 10.0**power for digit in (1, 2, 5) for power in powers]  # the roundest first
    ticks: list[float] = []
    for tick in (0.0, *(sign * size for size in sizes for sign in (1, -1))):
        if low <= tick <= high and all(abs(math.asinh(tick) - math.asinh(other)) >= apart for other in ticks):
            ticks.append(tick)
    return sorted(ticks)


def log_ticks(low: float, high: float, most: float) -> dict[float, str]:
    """Round numbers between the two, with their texts. They lie no closer than `most` would if evenly spread."""
    apart = math.log10(high / low) / max(most, 2)  # in powers of ten
    choices = (range(1, 10), 0.045), ((1, 2, 5), 0.3), ((1, 3), 0.47)
    digits = next((digits for digits, least in choices if least >= apart), (1,))
    powers = range(math.floor(math.log10(low)), math.ceil(math.log10(high)) + 1)
    ticks = [digit * 10.0**power for power in powers for digit in digits if low <= digit * 10.0**power <= high]
    ticks = ticks[:: math.ceil(apart)] or [float(f"{math.sqrt(low * high):.3g}")]
    return {tick: _short(tick) if ticks[-1] > _MOST_IN_FULL else f"{tick:,.10g}" for tick in ticks}
