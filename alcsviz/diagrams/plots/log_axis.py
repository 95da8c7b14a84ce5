"""The numbers along a logarithmic axis of counts, which may reach many millions."""

import math

_SUFFIXES = (10**9, "G"), (10**6, "M"), (10**3, "k")
_MOST_IN_FULL = 10_000


def _short(value: float) -> str:
    """For instance 500, 20k or 100M."""
    size, suffix = next((each for each in _SUFFIXES if value >= each[0] - 0.5), (1, ""))
    return f"{value / size:,.4g}{suffix}"


def log_ticks(low: float, high: float, most: float) -> dict[float, str]:
    """Round numbers between the two, with their texts. They lie no closer than `most` would if evenly spread."""
    apart = math.log10(high / low) / max(most, 2)  # in powers of ten
    choices = (range(1, 10), 0.045), ((1, 2, 5), 0.3), ((1, 3), 0.47)
    digits = next((digits for digits, least in choices if least >= apart), (1,))
    powers = range(math.floor(math.log10(low)), math.ceil(math.log10(high)) + 1)
    ticks = [digit * 10.0**power for power in powers for digit in digits if low <= digit * 10.0**power <= high]
    ticks = ticks[:: math.ceil(apart)] or [float(f"{math.sqrt(low * high):.3g}")]
    return {tick: _short(tick) if ticks[-1] > _MOST_IN_FULL else f"{tick:,.10g}" for tick in ticks}
