"""ATNoSFERES's tokens, and the genetic code that spells them in six bits (Landau and Sigaud, tables 1 and 2).

Half of the codons are instructions. Of the others, 8 cycle through the task's actions and 24 through its conditions.
"""

from enum import IntEnum
from functools import cache
from itertools import cycle, islice
from typing import NamedTuple

from alcs.world.domain import Domain, Pattern

ACTION_CODONS, CONDITION_CODONS = 8, 24
CODON_BITS = 6


class Operation(IntEnum):
    CONDITION = 0
    ACTION = 1
    NODE = 2
    CONNECT = 3
    SELF_CONNECT = 4
    START_CONNECT = 5
    END_CONNECT = 6
    DEFAULT_SELF_CONNECT = 7
    SWAP = 8
    DUP = 9
    DUP_NODE = 10
    DEL = 11
    DEL_NODE = 12
    POP_ROLL = 13
    PUSH_ROLL = 14
    NOP = 15


class Token(NamedTuple):
    name: str  # as the paper spells it
    operation: Operation
    rejected: Pattern = 0  # the values with which a condition fails
    action: int | None = None


def _instruction(operation: Operation) -> Token:
    first, *rest = operation.name.lower().split("_")
    return Token(first + "".join(map(str.title, rest)), operation)


_PAPERS_WORDS = {"path": "free", "wall": "occupied", "move": "go"}
_REPEATS = {
    "swap": 4,
    "dup": 2,
    "dupNode": 2,
    "del": 2,
    "delNode": 2,
    "popRoll": 2,
    "pushRoll": 2,
    "node": 4,
    "connect": 4,
    "selfConnect": 3,
    "startConnect": 3,
    "endConnect": 2,
}
INSTRUCTIONS = {token.name: token for token in (_instruction(each) for each in Operation if each > Operation.ACTION)}


class GeneticCode(NamedTuple):
    actions: tuple[Token, ...]
    conditions: tuple[Token, ...]  # for each attribute in turn, one for each category of its values
    firsts: tuple[int, ...]  # where each attribute's conditions begin, and the last one's end

    @property
    def by_codon(self) -> tuple[Token, ...]:
        """Table 2 gives none to nop and defaultSelfConnect."""
        instructions = (INSTRUCTIONS[name] for name, count in _REPEATS.items() for _ in range(count))
        labels = *islice(cycle(self.actions), ACTION_CODONS), *islice(cycle(self.conditions), CONDITION_CODONS)
        return *instructions, *labels


@cache
def genetic_code(domain: Domain) -> GeneticCode:
    def rank(name: str) -> int:
        return domain.token_order.index(name) if name in domain.token_order else len(domain.token_order)

    def camel(word: str) -> str:
        return "".join(word.title().replace("-", " ").split())

    actions = sorted(enumerate(domain.actions), key=lambda each: rank(each[1].name))
    conditions, firsts = [], [0]
    for attribute, shift in sorted(
        zip(domain.attributes, domain.shifts, strict=True), key=lambda each: rank(each[0].name)
    ):
        for values in attribute.categories:
            value = attribute.names(values)[0]
            name = f"{_PAPERS_WORDS.get(value, value)}{camel(attribute.word)}?"
            conditions.append(Token(name, Operation.CONDITION, rejected=(attribute.every & ~values) << shift))
        firsts.append(len(conditions))
    moves = tuple(
        Token(f"{_PAPERS_WORDS.get(each.verb, each.verb)}{camel(each.word)}!", Operation.ACTION, action=number)
        for number, each in actions
    )
    return GeneticCode(moves, tuple(conditions), tuple(firsts))


def codons_of(genome: str) -> list[int]:
    """The codons of a bit string. Bits left over at the end spell nothing."""
    return [int(genome[end - CODON_BITS : end], 2) for end in range(CODON_BITS, len(genome) + 1, CODON_BITS)]


def genome_of(codons: list[int]) -> str:
    return "".join(f"{codon:0{CODON_BITS}b}" for codon in codons)
