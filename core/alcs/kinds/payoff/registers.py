"""A register in words. Its bits are flags that the agent turns on and off."""

from alcs.wording import listing


def register_text(register: int, bits: int) -> str:
    """As rules spell it, flag 1 first."""
    return "".join(str(register >> bit & 1) for bit in range(bits))


def spaced(symbols: str, either: str) -> str:
    """As files hold it, with a word for #. Without the spaces, a spreadsheet would read 010 as ten."""
    return " ".join(symbols).replace("#", either)


def _flags(symbols: str, wanted: str) -> str:
    numbers = [number for number, symbol in enumerate(symbols, 1) if symbol == wanted]
    return f"flag{'s' if len(numbers) > 1 else ''} {listing(numbers)}" if numbers else ""


def register_words(register: int, bits: int) -> str:
    """For instance "all flags off" or "flags 1 and 3 on"."""
    if not register:
        return "flag 1 off" if bits == 1 else "all flags off"
    return f"{_flags(register_text(register, bits), '1')} on"


def register_condition_words(symbols: str) -> str:
    """For instance "flag 1 on and flag 2 off", or "only flag 3 on"; empty if any register will do."""
    if len(symbols) > 2 and "#" not in symbols and "0" in symbols:
        return f"only {_flags(symbols, '1')} on" if "1" in symbols else "all flags off"
    return listing(f"{flags} {to}" for symbol, to in (("1", "on"), ("0", "off")) if (flags := _flags(symbols, symbol)))


def register_action_words(symbols: str) -> str:
    """For instance "turn flag 1 on and flag 2 off"; empty if it writes nothing."""
    written = register_condition_words(symbols)
    return written and f"{'leave' if written.startswith('only') else 'turn'} {written}"
