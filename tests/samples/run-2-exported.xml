<?xml version='1.0' encoding='UTF-8'?>
<!--
  An agent that looks for food in a maze, as a set of rules. Read <explanation> first: it says how the agent decides,
  how well it does, and what it does in each cell.
  The explanation, and each rule's sentence, decides, bridges and used, were worked out from the rest. alcsviz ignores
  them when it reads the file, so after an edit, export it again to bring them up to date.
-->
<alcsviz-run version="2" system="atnosferes" seed="0" seconds="4.979202214999995" title="ATNoSFERES" selection="5 of 21 edges: the most used" exported="true" slip="0.0">
  <maze wrap="false" name="Maze10" note="As described in Zang, Li and Wang 2015." moves="8" senses="8">
    <row>#########</row>
    <row>#.......#</row>
    <row>#.#.#.#.#</row>
    <row>#.#.#.#.#</row>
    <row>#.#F#.#.#</row>
    <row>#########</row>
  </maze>
  <explanation>
    <summary>
      <p>
        ATNoSFERES on Maze10 without slip, with 5 edges. The agent reaches food in 3% of trials, in 5 steps when it
        does. It can get stuck from 18 of 18 starts. Its decisions rest on 4 of its edges.
      </p>
      <p>
        The agent was trained on Maze10 for 10,000 generations; then cut down to 5 of 21 edges: the most used.
      </p>
      <p>
        These edges are a selection. All of this explanation is about an agent that has only them, and which may do
        worse than the whole agent did. `curves` and `history` are those of the whole agent.
      </p>
    </summary>
    <task>
      <p>
        In `maze`, . is path, # is wall and F is food. Cells are named (row,column), counted from 0 at the top left. N
        is up, one row less, and E is right, one column more. What lies beyond the border counts as wall.
      </p>
      <p>
        The agent is never told which cell it is in. It sees only the tile in each of the directions N, NE, E, SE, S,
        SW, W and NW. Its moves are in the same directions, one cell at a time. Every move costs one step. A move into a
        wall leaves the agent where it is. A diagonal move succeeds even between two walls.
      </p>
      <p>
        Moves never slip: the agent always makes the move that it chose.
      </p>
      <p>
        A trial begins in one of 18 starts, all equally likely: the path cells from which food can be reached. It
        succeeds, and ends at once, when the agent enters food. It has failed if that has not happened within 100 steps.
        The agent learns nothing during these trials.
      </p>
      <p>
        Without slips, the shortest way to food takes 4.56 steps on average. The best possible agent that sees only what
        this one sees, but remembers everything, needs 5.06 steps.
      </p>
      <p>The maze again, with each cell that looks like another shown by its group:</p>
      <map>
            0  1  2  3  4  5  6  7  8
         0  #  #  #  #  #  #  #  #  #
         1  #  .  A  B  A  B  A  .  #
         2  #  .  #  C  #  C  #  .  #
         3  #  D  #  .  #  D  #  D  #
         4  #  E  #  F  #  E  #  E  #
         5  #  #  #  #  #  #  #  #  #
      </map>
    </task>
    <method>
      <p>
        1. The agent is an automaton, whose rules are called edges. Its only memory is the node that it is at, which is
        Start when a trial starts. A node is no place in the maze.
      </p>
      <p>
        2. Of the edges `from` that node whose condition matches what it sees, the first in the file decides. If none
        matches, the agent moves at random and stays at its node.
      </p>
      <p>
        3. The agent makes the edge's `action`, which may be `random`, and is then at the node `to`, even if the move
        ran into a wall.
      </p>
      <p>
        4. At the node End it stops for good, so the trial fails unless that last move reached food.
      </p>
      <p>
        A `condition` matches if every neighbour that it names shows one of the tiles listed for it. Neighbours that it
        does not name may show anything, so an empty one always matches. An empty list never matches. A move at random
        is drawn evenly from all 8 moves, those into walls included.
      </p>
      <p>
        Other mazes have tiles that this one lacks. Should the agent be put in one, second-wall counts as wall and
        second-food counts as food.
      </p>
    </method>
    <score success="0.0277778" steps-when-fed="5" limit="100" starts="18" stuck-starts="18">
      <p>
        The agent reaches food in 3% of trials, in 5 steps when it does. A trial that would take over 100 steps counts
        as failed. This is worked out over all starts, not sampled.
      </p>
      <p>
        Each `stuck` is one way to fail: from its `starts`, the agent comes to its `cells` and never leaves them. If it
        moves at random on the way, that is only one thing that can happen, and a start that can lead to several is
        listed once.
      </p>
      <stuck count="18" starts="(1,1) (1,2) (1,3) (1,4) (1,5) (1,6) (1,7) (2,1) (2,3) (2,5) (2,7) (3,1) (3,3) (3,5) (3,7) (4,1) (4,5) (4,7)" cells="(1,1) (1,2) (1,3) (1,4) (1,5) (1,6) (1,7) (2,1) (2,3) (2,5) (2,7) (3,1) (4,1)">
        It wanders for ever in (1,1), (1,2), (1,3), (1,4), (1,5), (1,6), (1,7), (2,1) and 5 more. Some of its moves
        there are at random, but none leads out.
      </stuck>
    </score>
    <look-alikes>
      <p>
        The cells of a group show the agent the same tiles, so it cannot tell them apart by sight. It decides the same
        in all of them unless its memory differs.
      </p>
      <group name="A" count="3" cells="(1,2) (1,4) (1,6)"/>
      <group name="B" count="2" cells="(1,3) (1,5)"/>
      <group name="C" count="2" cells="(2,3) (2,5)"/>
      <group name="D" count="3" cells="(3,1) (3,5) (3,7)"/>
      <group name="E" count="3" cells="(4,1) (4,5) (4,7)"/>
    </look-alikes>
    <cells>
      <p>
        To trace a trial, find the `cell` where it starts and take its `decision` with memory="Start". `rules` gives the
        edge that decides, `actions` the move, and `to` the cell that it leads to. Go on in that cell, at the decision
        whose memory is this one's `next-memory`, until a decision has fed="true". A move at random has no `to`: go on
        in whichever cell it reaches. A cell lists only the memories with which the agent can come to be there.
      </p>
      <p>
        Of the trials that start in a cell, `success` is the share that reach food, and `steps-when-fed` their mean
        length. `stuck` says whether they can get stuck for good. `shortest` is the fewest steps from there to food.
      </p>
      <cell at="(1,1)" stuck="true" success="0" shortest="4">
        <sees N="wall" NE="wall" E="path" SE="wall" S="path" SW="wall" W="wall" NW="wall"/>
        <decision memory="Start" rules="16" actions="W" to="(1,1)" next-memory="3">Edge 16 decides to move west and switch to node 3, as the first edge that matches. The runner-up, edge 18, matches too and would move north-west and switch to node 3; it lost because it comes later. The agent bumps into a wall.</decision>
        <decision memory="3" actions="random" next-memory="3">No edge applies, so the agent moves at random and keeps its node.</decision>
      </cell>
      <cell at="(1,2)" group="A" stuck="true" success="0" shortest="3">
        <sees N="wall" NE="wall" E="path" SE="path" S="wall" SW="path" W="path" NW="wall"/>
        <decision memory="Start" rules="13" actions="N" to="(1,2)" next-memory="3">Edge 13 decides to move north and switch to node 3, as the first edge that matches. The runner-up, edge 16, matches too and would move west and switch to node 3; it lost because it comes later. The agent bumps into a wall.</decision>
        <decision memory="3" actions="random" next-memory="3">No edge applies, so the agent moves at random and keeps its node.</decision>
      </cell>
      <cell at="(1,3)" group="B" stuck="true" success="0" shortest="3">
        <sees N="wall" NE="wall" E="path" SE="wall" S="path" SW="wall" W="path" NW="wall"/>
        <decision memory="Start" rules="16" actions="W" to="(1,2)" next-memory="3">Edge 16 decides to move west and switch to node 3, as the first edge that matches. The runner-up, edge 18, matches too and would move north-west and switch to node 3; it lost because it comes later.</decision>
        <decision memory="3" actions="random" next-memory="3">No edge applies, so the agent moves at random and keeps its node.</decision>
      </cell>
      <cell at="(1,4)" group="A" stuck="true" success="0" shortest="3">
        <sees N="wall" NE="wall" E="path" SE="path" S="wall" SW="path" W="path" NW="wall"/>
        <decision memory="Start" rules="13" actions="N" to="(1,4)" next-memory="3">Edge 13 decides to move north and switch to node 3, as the first edge that matches. The runner-up, edge 16, matches too and would move west and switch to node 3; it lost because it comes later. The agent bumps into a wall.</decision>
        <decision memory="3" actions="random" next-memory="3">No edge applies, so the agent moves at random and keeps its node.</decision>
      </cell>
      <cell at="(1,5)" group="B" stuck="true" success="0" shortest="4">
        <sees N="wall" NE="wall" E="path" SE="wall" S="path" SW="wall" W="path" NW="wall"/>
        <decision memory="Start" rules="16" actions="W" to="(1,4)" next-memory="3">Edge 16 decides to move west and switch to node 3, as the first edge that matches. The runner-up, edge 18, matches too and would move north-west and switch to node 3; it lost because it comes later.</decision>
        <decision memory="3" actions="random" next-memory="3">No edge applies, so the agent moves at random and keeps its node.</decision>
      </cell>
      <cell at="(1,6)" group="A" stuck="true" success="0" shortest="5">
        <sees N="wall" NE="wall" E="path" SE="path" S="wall" SW="path" W="path" NW="wall"/>
        <decision memory="Start" rules="13" actions="N" to="(1,6)" next-memory="3">Edge 13 decides to move north and switch to node 3, as the first edge that matches. The runner-up, edge 16, matches too and would move west and switch to node 3; it lost because it comes later. The agent bumps into a wall.</decision>
        <decision memory="3" actions="random" next-memory="3">No edge applies, so the agent moves at random and keeps its node.</decision>
      </cell>
      <cell at="(1,7)" stuck="true" success="0" shortest="6">
        <sees N="wall" NE="wall" E="wall" SE="wall" S="path" SW="wall" W="path" NW="wall"/>
        <decision memory="Start" rules="16" actions="W" to="(1,6)" next-memory="3">Edge 16 decides to move west and switch to node 3, as the first edge that matches. The runner-up, edge 18, matches too and would move north-west and switch to node 3; it lost because it comes later.</decision>
        <decision memory="3" actions="random" next-memory="3">No edge applies, so the agent moves at random and keeps its node.</decision>
      </cell>
      <cell at="(2,1)" stuck="true" success="0" shortest="4">
        <sees N="path" NE="path" E="wall" SE="wall" S="path" SW="wall" W="wall" NW="wall"/>
        <decision memory="Start" rules="16" actions="W" to="(2,1)" next-memory="3">Edge 16 decides to move west and switch to node 3, as the first edge that matches. The runner-up, edge 18, matches too and would move north-west and switch to node 3; it lost because it comes later. The agent bumps into a wall.</decision>
        <decision memory="3" actions="random" next-memory="3">No edge applies, so the agent moves at random and keeps its node.</decision>
      </cell>
      <cell at="(2,3)" group="C" stuck="true" success="0" shortest="2">
        <sees N="path" NE="path" E="wall" SE="wall" S="path" SW="wall" W="wall" NW="path"/>
        <decision memory="Start" rules="18" actions="NW" to="(1,2)" next-memory="3">Edge 18 decides to move north-west and switch to node 3, as the first edge that matches.</decision>
        <decision memory="3" rules="17" actions="NW" to="(1,2)" next-memory="3">Edge 17 decides to move north-west, as the node's only edge.</decision>
      </cell>
      <cell at="(2,5)" group="C" stuck="true" success="0" shortest="4">
        <sees N="path" NE="path" E="wall" SE="wall" S="path" SW="wall" W="wall" NW="path"/>
        <decision memory="Start" rules="18" actions="NW" to="(1,4)" next-memory="3">Edge 18 decides to move north-west and switch to node 3, as the first edge that matches.</decision>
        <decision memory="3" rules="17" actions="NW" to="(1,4)" next-memory="3">Edge 17 decides to move north-west, as the node's only edge.</decision>
      </cell>
      <cell at="(2,7)" stuck="true" success="0" shortest="6">
        <sees N="path" NE="wall" E="wall" SE="wall" S="path" SW="wall" W="wall" NW="path"/>
        <decision memory="Start" rules="18" actions="NW" to="(1,6)" next-memory="3">Edge 18 decides to move north-west and switch to node 3, as the first edge that matches.</decision>
        <decision memory="3" rules="17" actions="NW" to="(1,6)" next-memory="3">Edge 17 decides to move north-west, as the node's only edge.</decision>
      </cell>
      <cell at="(3,1)" group="D" stuck="true" success="0" shortest="5">
        <sees N="path" NE="wall" E="wall" SE="wall" S="path" SW="wall" W="wall" NW="wall"/>
        <decision memory="Start" rules="16" actions="W" to="(3,1)" next-memory="3">Edge 16 decides to move west and switch to node 3, as the first edge that matches. The runner-up, edge 18, matches too and would move north-west and switch to node 3; it lost because it comes later. The agent bumps into a wall.</decision>
        <decision memory="3" actions="random" next-memory="3">No edge applies, so the agent moves at random and keeps its node.</decision>
      </cell>
      <cell at="(3,3)" stuck="true" success="0.5" steps-when-fed="5" shortest="1">
        <sees N="path" NE="wall" E="wall" SE="wall" S="food" SW="wall" W="wall" NW="wall"/>
        <decision memory="Start" rules="16" actions="W" to="(3,3)" next-memory="3">Edge 16 decides to move west and switch to node 3, as the first edge that matches. The runner-up, edge 18, matches too and would move north-west and switch to node 3; it lost because it comes later. The agent bumps into a wall.</decision>
        <decision memory="3" actions="random" next-memory="3">No edge applies, so the agent moves at random and keeps its node.</decision>
      </cell>
      <cell at="(3,5)" group="D" stuck="true" success="0" shortest="5">
        <sees N="path" NE="wall" E="wall" SE="wall" S="path" SW="wall" W="wall" NW="wall"/>
        <decision memory="Start" rules="16" actions="W" to="(3,5)" next-memory="3">Edge 16 decides to move west and switch to node 3, as the first edge that matches. The runner-up, edge 18, matches too and would move north-west and switch to node 3; it lost because it comes later. The agent bumps into a wall.</decision>
        <decision memory="3" actions="random" next-memory="3">No edge applies, so the agent moves at random and keeps its node.</decision>
      </cell>
      <cell at="(3,7)" group="D" stuck="true" success="0" shortest="7">
        <sees N="path" NE="wall" E="wall" SE="wall" S="path" SW="wall" W="wall" NW="wall"/>
        <decision memory="Start" rules="16" actions="W" to="(3,7)" next-memory="3">Edge 16 decides to move west and switch to node 3, as the first edge that matches. The runner-up, edge 18, matches too and would move north-west and switch to node 3; it lost because it comes later. The agent bumps into a wall.</decision>
        <decision memory="3" actions="random" next-memory="3">No edge applies, so the agent moves at random and keeps its node.</decision>
      </cell>
      <cell at="(4,1)" group="E" stuck="true" success="0" shortest="6">
        <sees N="path" NE="wall" E="wall" SE="wall" S="wall" SW="wall" W="wall" NW="wall"/>
        <decision memory="Start" rules="13" actions="N" to="(3,1)" next-memory="3">Edge 13 decides to move north and switch to node 3, as the first edge that matches. The runner-up, edge 16, matches too and would move west and switch to node 3; it lost because it comes later.</decision>
        <decision memory="3" actions="random" next-memory="3">No edge applies, so the agent moves at random and keeps its node.</decision>
      </cell>
      <cell at="(4,5)" group="E" stuck="true" success="0" shortest="6">
        <sees N="path" NE="wall" E="wall" SE="wall" S="wall" SW="wall" W="wall" NW="wall"/>
        <decision memory="Start" rules="13" actions="N" to="(3,5)" next-memory="3">Edge 13 decides to move north and switch to node 3, as the first edge that matches. The runner-up, edge 16, matches too and would move west and switch to node 3; it lost because it comes later.</decision>
        <decision memory="3" actions="random" next-memory="3">No edge applies, so the agent moves at random and keeps its node.</decision>
      </cell>
      <cell at="(4,7)" group="E" stuck="true" success="0" shortest="8">
        <sees N="path" NE="wall" E="wall" SE="wall" S="wall" SW="wall" W="wall" NW="wall"/>
        <decision memory="Start" rules="13" actions="N" to="(3,7)" next-memory="3">Edge 13 decides to move north and switch to node 3, as the first edge that matches. The runner-up, edge 16, matches too and would move west and switch to node 3; it lost because it comes later.</decision>
        <decision memory="3" actions="random" next-memory="3">No edge applies, so the agent moves at random and keeps its node.</decision>
      </cell>
    </cells>
    <reading>
      <p>
        Below, each edge begins with a `sentence` that says it in words. It is `used` if it decides in some cell.
        `decides` then says where, and `decisions` counts those places. Its `number` is only its name.
      </p>
      <p>
        `nodes` counts Start, End and the numbered nodes. `genome` is the string of bits from which the edges were
        built; it plays no part in deciding.
      </p>
      <p>
        `progress`, `parameters`, `measures`, `curves` and `history` record the training, and play no part in deciding.
        Their steps count a failed trial as its limit, and may differ from the score above, since they were often
        sampled while the agent still learnt.
      </p>
      <p>
        Any list of cells or edges stops at 100, and so do one edge's `decides` and `bridges`.
      </p>
    </reading>
  </explanation>
  <progress done="10000" total="10000" unit="generation" earlier="0"/>
  <parameters>
    <parameter name="generations" value="10000"/>
    <parameter name="codons" value="108"/>
    <parameter name="individuals" value="300"/>
    <parameter name="survival" value="0.2"/>
    <parameter name="mutation" value="0.01"/>
    <parameter name="indel" value="0.005"/>
    <parameter name="step_limit" value="20"/>
  </parameters>
  <measures/>
  <automaton nodes="5" counts-as="second-wall=wall second-food=food">
    <edge number="4" used="false" from="2" to="2" action="S">
      <sentence>At node 2, if you see a wall to the south-west: move south.</sentence>
      <condition SW="wall"/>
    </edge>
    <edge number="13" used="true" decisions="6" from="Start" to="3" action="N">
      <sentence>At node Start, if you see a wall to the south: move north and switch to node 3.</sentence>
      <decides memory="Start" cells="(1,2) (1,4) (1,6) (4,1) (4,5) (4,7)"/>
      <condition S="wall"/>
    </edge>
    <edge number="16" used="true" decisions="9" from="Start" to="3" action="W">
      <sentence>At node Start, if you see a wall to the north-west: move west and switch to node 3.</sentence>
      <decides memory="Start" cells="(1,1) (1,3) (1,5) (1,7) (2,1) (3,1) (3,3) (3,5) (3,7)"/>
      <condition NW="wall"/>
    </edge>
    <edge number="17" used="true" decisions="3" from="3" to="3" action="NW">
      <sentence>At node 3, if you see a path to the north-west: move north-west.</sentence>
      <decides memory="3" cells="(2,3) (2,5) (2,7)"/>
      <condition NW="path"/>
    </edge>
    <edge number="18" used="true" decisions="3" from="Start" to="3" action="NW">
      <sentence>At node Start, whatever you see: move north-west and switch to node 3.</sentence>
      <decides memory="Start" cells="(2,3) (2,5) (2,7)"/>
      <condition/>
    </edge>
    <genome>110000 001100 000111 001011 010110 000011 000100 010100 001000 000011 111111 111001 000101 010000 100110 011010 010100 000001 100010 001011 110011 010001 100001 101100 011100 100101 110100 100100 111100 011100 100001 000111 111111 010101 100101 011001 111011 011011 000100 011010 101010 111001 110000 100011 111100 011011 110111 101100 111111 011101 011001 000010 001111 111110 001110 111110 111001 101111 100011 010000 111110 110111 010100 101010 000101 001100 100111 011001 110110 111100 000110 100000 000000 100101 100000 100000 101101 011011 010110 100100 100111 001100 111100 101011 001010 010101 111100 100010 100111 001001 011101 110000 110110 110111 100110 101011 100101 100010 110100 000111 000110 100110 111010 010111 100110 011101 111110 011011 100110 111010</genome>
  </automaton>
  <curves>
    <curve name="steps">
      <x>1 2 3 4 15 16 29 30 1248 1249 1301 1302 1319 1320 1321 1393 1394 1405 1406 1413 1414 1537 1538 1589 1590 1641 1642 1661 1662 1720 1721 1726 1727 1965 1966 1980 1981 2183 2184 2303 2304 2629 2630 2777 2778 2801 2802 3661 3662 4342 4343 4955 4956 6369 6370 6373 6374 6379 6380 6394 6395 6398 6399 6403 6404 6443 6444 6450 6451 6455 6456 6460 6461 6471 6472 6473 6474 6475 6482 6483 6499 6500 6507 6508 6518 6519 6525 6526 6571 6572 6584 6585 6649 6650 6666 6667 6691 6692 6699 6700 6711 6712 10000</x>
      <y>17.15972222222222 17.10575104614616 16.7435298185954 16.738945321490366 16.738945321490366 16.531604206810396 16.531604206810396 16.19444317287869 16.19444317287869 15.653926307445637 15.653926307445637 15.492205722099381 15.492205722099381 15.34084558698847 15.283323004336157 15.283323004336157 15.263214160349905 15.263214160349905 15.165442553697792 15.165442553697792 15.016886367893356 15.016886367893356 14.9613308123378 14.9613308123378 14.689348949336612 14.689348949336612 14.449989671002818 14.449989671002818 14.122452252446088 14.122452252446088 12.944444444444445 12.944444444444445 12.719696117202197 12.719696117202197 12.718379459517777 12.718379459517777 12.64397846613712 12.64397846613712 12.642661808452699 12.642661808452699 12.417187017944332 12.417187017944332 12.35484121558664 12.35484121558664 12.3414601063568 12.3414601063568 12.341460106356799 12.341460106356799 12.23050319288799 12.23050319288799 12.230503192887989 12.230503192887989 12.22510036328877 12.22510036328877 11.708267825848289 11.708267825848289 11.464684189503908 11.464684189503908 11.358375426860793 11.358375426860793 10.944444444444445 10.944444444444445 10.88888888888889 10.88888888888889 10.836277123999835 10.836277123999835 10.318020698142291 10.318020698142291 10.241033692300038 10.241033692300038 10.210211532445104 10.210211532445104 9.864867509334644 9.864867509334644 9.722222222222221 9.722222222222221 9.666666666666671 9.444444444444445 9.444444444444445 9.333333333333334 9.333333333333334 9.222222222222221 9.222222222222221 9.166666666666666 9.166666666666666 9.11111111111111 9.11111111111111 9.090277777777779 9.090277777777779 9.055555555555555 9.055555555555555 9.0 9.0 8.777777777777779 8.777777777777779 8.555555555555555 8.555555555555555 8.5 8.5 7.666666666666667 7.666666666666667 7.611111111111111 7.611111111111111</y>
    </curve>
  </curves>
  <history digest="561f6fd443f577a5">
    <training system="atnosferes" seed="0" done="10000" total="10000" unit="generation" release="0.2.0" from-checkpoint="false" auto="codons step_limit" slip="0.0">
      <maze wrap="false" name="Maze10" note="As described in Zang, Li and Wang 2015." moves="8" senses="8">
        <row>#########</row>
        <row>#.......#</row>
        <row>#.#.#.#.#</row>
        <row>#.#.#.#.#</row>
        <row>#.#F#.#.#</row>
        <row>#########</row>
      </maze>
      <parameters>
        <parameter name="generations" value="10000"/>
        <parameter name="codons" value="108"/>
        <parameter name="individuals" value="300"/>
        <parameter name="survival" value="0.2"/>
        <parameter name="mutation" value="0.01"/>
        <parameter name="indel" value="0.005"/>
        <parameter name="step_limit" value="20"/>
      </parameters>
      <measures>
        <measure name="steps" value="7.611111111111111"/>
        <measure name="success" value="1.0"/>
        <measure name="trial_limit" value="20.0"/>
      </measures>
    </training>
    <filter selection="5 of 21 edges: the most used"/>
  </history>
</alcsviz-run>
