import random

from alcs.systems.numbering import NO_ROOM, Numbering, number_of


def test_patterns_are_numbered_as_a_dict_would_until_there_is_no_room():
    chance, numbering, known = random.Random(0), Numbering.empty(50), {}
    patterns = [chance.getrandbits(63) for _ in range(70)]
    for pattern in chance.choices(patterns, k=500):
        expected = known.setdefault(pattern, len(known)) if len(known) < 50 else known.get(pattern, NO_ROOM)
        assert number_of(numbering, pattern) == expected
    assert numbering.patterns.tolist() == list(known)
