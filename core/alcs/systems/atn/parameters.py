"""The parameters of both systems."""

from dataclasses import dataclass

from alcs.maze.world import World
from alcs.systems.parameters import Parameters, limit_parameter, parameter

MAX_CODONS = 1000
MAX_NODES = 32
_CODONS_PER_START = 6


@dataclass(frozen=True)
class AtnosferesParameters(Parameters):
    LENGTH, LIMIT, PUBLISHED_LIMIT = "generations", "step_limit", 20

    generations: int = parameter(10_000, "", "generations to evolve", 1, 10_000_000)
    codons: int | None = parameter(
        None, "", "length of the first genomes; auto is 6 for each start cell, from 100 to 300", 1, MAX_CODONS
    )
    individuals: int = parameter(300, "N", "genomes in the population", 2, 2000)
    survival: float = parameter(0.2, "", "share of the population that survives and breeds", 0.01, 0.99)
    mutation: float = parameter(0.01, "", "probability that a bit of an offspring flips")
    indel: float = parameter(0.005, "", "probability that an offspring gains or loses a codon")
    step_limit: int | None = limit_parameter(PUBLISHED_LIMIT)

    def _sizes(self, world: World) -> dict[str, int]:
        return {"codons": min(max(_CODONS_PER_START * len(world.starts), 100), 300)}


@dataclass(frozen=True)
class PlusParameters(Parameters):
    LENGTH, LIMIT, PUBLISHED_LIMIT = "rounds", "step_limit", 100

    rounds: int = parameter(400, "", "rounds of learning, each of about a million steps in the maze", 1, 1_000_000)
    max_nodes: int = parameter(16, "", "the most nodes that it may use, Start included; 1 is no memory", 1, MAX_NODES)
    temperature: float = parameter(
        0.6, "T", "how bad a change may be and still be kept, in steps summed over the starts", 0, 100
    )
    parsimony: float = parameter(0.3, "λ", "what a use of memory must save, in steps summed over the starts", 0, 100)
    step_limit: int | None = limit_parameter(PUBLISHED_LIMIT)
