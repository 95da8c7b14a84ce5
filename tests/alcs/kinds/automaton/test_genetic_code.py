from alcs.kinds.automaton.genetic_code import codons_of, genetic_code, genome_of
from alcs.maze.neighbours import neighbours
from tests.patterns import EIGHT, SW, N, parse

TABLE_2 = """
swap swap swap swap dup dup dupNode dupNode del del delNode delNode popRoll popRoll pushRoll pushRoll
node node node node connect connect connect connect
selfConnect selfConnect selfConnect startConnect startConnect startConnect endConnect endConnect
goNorth! goSouth! goWest! goEast! goNorthEast! goSouthEast! goNorthWest! goSouthWest!
freeNorth? foodNorth? occupiedNorth? freeSouth? foodSouth? occupiedSouth? freeWest? foodWest? occupiedWest?
freeEast? foodEast? occupiedEast? freeNorthEast? foodNorthEast? occupiedNorthEast?
freeSouthEast? foodSouthEast? occupiedSouthEast? freeNorthWest? foodNorthWest? occupiedNorthWest?
freeSouthWest? foodSouthWest? occupiedSouthWest?
"""


INSTRUCTIONS, ACTIONS, CONDITIONS = TABLE_2.split()[:32], TABLE_2.split()[32:40], TABLE_2.split()[40:]


def names(domain):
    return [token.name for token in genetic_code(domain).by_codon]


def test_the_code_is_table_2():
    assert names(EIGHT) == TABLE_2.split()


def test_four_moves_and_four_senses_each_go_twice_through_their_codons():
    assert names(neighbours(4, 8)) == INSTRUCTIONS + ACTIONS[:4] * 2 + CONDITIONS
    assert names(neighbours(8, 4)) == INSTRUCTIONS + ACTIONS + CONDITIONS[:12] * 2
    assert names(neighbours(4, 4)) == INSTRUCTIONS + ACTIONS[:4] * 2 + CONDITIONS[:12] * 2


def test_an_action_goes_where_its_name_says():
    eight, four = ({each.name: each.action for each in genetic_code(neighbours(n, 8)).actions} for n in (8, 4))
    assert (eight["goSouthWest!"], eight["goNorth!"]) == (SW, N)
    assert four == {"goNorth!": 0, "goEast!": 1, "goSouth!": 2, "goWest!": 3}


def true_in(perception, domain=EIGHT):
    return {token.name for token in genetic_code(domain).conditions if not token.rejected & parse(perception, domain)}


def test_a_condition_looks_where_its_name_says_with_four_senses():
    assert true_in("F#.Q", neighbours(8, 4)) == {"foodNorth?", "occupiedEast?", "freeSouth?", "occupiedWest?"}


def test_conditions_do_not_tell_second_kinds_from_first():
    assert true_in("F#..#..#") == true_in("GQ..Q..#")
    assert {"foodNorth?", "occupiedNorthEast?", "freeEast?"} < true_in("F#..#..#")
    assert len(true_in("F#..#..#")) == 8


def test_bits_left_over_spell_nothing():
    assert codons_of("010000" + "111111" + "10") == [16, 63]
    assert genome_of([16, 1]) == "010000" + "000001"
