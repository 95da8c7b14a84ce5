<?xml version='1.0' encoding='UTF-8'?>
<!--
  An agent that looks for food in a maze, as a set of rules. Read <explanation> first: it says how the agent decides,
  how well it does, and what it does in each cell.
  The explanation, and each rule's sentence, decides, bridges and used, were worked out from the rest. alcsviz ignores
  them when it reads the file, so after an edit, export it again to bring them up to date.
-->
<alcsviz-run version="2" system="atnosferes-plus" seed="0" seconds="0.09694601700000005" title="ATNoSFERES+" exported="true" slip="0.1">
  <maze wrap="false" name="Pond" note="" moves="heading" senses="4">
    <row>S.H.</row>
    <row>.#..</row>
    <row>..SF</row>
  </maze>
  <explanation>
    <summary>
      <p>
        ATNoSFERES+ on Pond with a heading, four senses and slip 0.1, with 4 edges. The agent reaches food in 5.91 steps
        on average. Its decisions rest on 4 of its edges.
      </p>
      <p>
        The agent was trained on Pond with a heading, four senses and slip 0.1 for 10 rounds.
      </p>
    </summary>
    <task>
      <p>
        In `maze`, . is path, # is wall, F is food and H is pit. S is a start: a path like any other, which the agent
        sees as path. Cells are named (row,column), counted from 0 at the top left. N is up, one row less, and E is
        right, one column more. What lies beyond the border counts as wall.
      </p>
      <p>
        The agent has a heading: it faces N, E, S or W. It is never told which, nor which cell it is in. It sees only
        the tile in each of the directions ahead, right, behind and left, and that of its own cell, which is called
        here. The directions go clockwise and turn with it: when it faces E, ahead is E and right is S. It has three
        moves. With forward it goes to the cell ahead. With turn-left (from N to W) and turn-right (from N to E) it
        makes a quarter turn where it stands. Every move costs one step, and so does a turn. A move into a wall leaves
        the agent where it is. A pit is no wall: nothing keeps the agent from entering one.
      </p>
      <p>
        What the agent sees and does depends on the way that it faces, so that is added to a cell's name: (1,2,E) is
        (1,2), facing E. This is called a pose. From here on, the word cell stands for a pose too.
      </p>
      <p>
        Moves slip: with probability 0.1, each move is replaced by one drawn evenly from all 3, the intended one
        included. The agent is not told, and goes on as it would have.
      </p>
      <p>
        A trial begins in one of 2 starts, all equally likely: the cells marked S. The agent then faces N. It succeeds,
        and ends at once, when the agent enters food. It has failed if that has not happened within 100 steps. When the
        agent enters a pit, it falls: the trial ends at once, and has failed too. The agent learns nothing during these
        trials.
      </p>
      <p>
        Without slips, the shortest way to food takes 5 steps on average. The best possible agent that sees only what
        this one sees, but remembers everything, needs 5 steps.
      </p>
      <p>The maze again, with each cell that looks like another shown by its group, after the S if it is a start:</p>
      <map>
        Facing N:
            0  1  2  3
         0 SA  .  H  .
         1  E  #  .  .
         2  B  I  S  F
        Facing E:
            0  1  2  3
         0 SB  .  H  .
         1  I  #  .  .
         2  C  E  S  F
        Facing S:
            0  1  2  3
         0 SC  .  H  .
         1  E  #  .  .
         2  D  I  S  F
        Facing W:
            0  1  2  3
         0 SD  .  H  .
         1  I  #  .  .
         2  A  E  S  F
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
        is drawn evenly from all 3 moves, those into walls included.
      </p>
      <p>
        Other mazes have tiles that this one lacks. Should the agent be put in one, second-wall counts as wall and
        second-food counts as food.
      </p>
    </method>
    <score success="0.999314" steps-when-fed="5.8471" limit="100" starts="2" stuck-starts="0" falls="0.000683343" falling-starts="0">
      <p>
        The agent reaches food in 5.91 steps on average. This is worked out over all starts, not sampled.
      </p>
      <p>
        Without slips it reaches food in 5 steps on average.
      </p>
      <p>
        It falls into a pit only after a slip.
      </p>
    </score>
    <look-alikes>
      <p>
        The cells of a group show the agent the same tiles, so it cannot tell them apart by sight. It decides the same
        in all of them unless its memory differs.
      </p>
      <group name="A" count="2" cells="(0,0,N) (2,0,W)"/>
      <group name="B" count="2" cells="(0,0,E) (2,0,N)"/>
      <group name="C" count="2" cells="(0,0,S) (2,0,E)"/>
      <group name="D" count="2" cells="(0,0,W) (2,0,S)"/>
      <group name="E" count="4" cells="(1,0,N) (1,0,S) (2,1,E) (2,1,W)"/>
      <group name="I" count="4" cells="(1,0,E) (1,0,W) (2,1,N) (2,1,S)"/>
    </look-alikes>
    <cells>
      <p>
        To trace a trial, find the `cell` where it starts and take its `decision` with memory="Start". `rules` gives the
        edge that decides, `actions` the move, and `to` the cell that it leads to unless it slips. Go on in that cell,
        at the decision whose memory is this one's `next-memory`, until a decision has fed="true", or fell="true" for a
        fall into a pit. A move at random has no `to`: go on in whichever cell it reaches. The runner-up is the
        strongest rival that would make other moves or leave another memory. A cell lists only the memories with which
        the agent can come to be there.
      </p>
      <p>
        Of the trials that start in a cell, `success` is the share that reach food, and `steps-when-fed` their mean
        length. `stuck` says whether they can get stuck for good if no move slips. `shortest` is the fewest steps from
        there to food. `falls` is the share that end in a pit. Only a start has `success` and `stuck`. Another cell is
        listed if this agent can come to decide there.
      </p>
      <cell at="(0,0,N)" group="A" stuck="false" success="0.999866" steps-when-fed="9.31891" falls="0.000133532" shortest="8">
        <sees ahead="wall" right="path" behind="path" left="wall" here="path"/>
        <decision memory="Start" rules="4" actions="turn-left" to="(0,0,W)" next-memory="Start">Edge 4 decides to turn left, as the first edge that matches.</decision>
      </cell>
      <cell at="(0,0,E)" group="B" shortest="7">
        <sees ahead="path" right="path" behind="wall" left="wall" here="path"/>
        <decision memory="Start" rules="3" actions="turn-right" to="(0,0,S)" next-memory="Start">Edge 3 decides to turn right, as the first edge that matches. The runner-up, edge 4, matches too and would turn left; it lost because it comes later.</decision>
      </cell>
      <cell at="(0,0,S)" group="C" shortest="6">
        <sees ahead="path" right="wall" behind="wall" left="path" here="path"/>
        <decision memory="Start" rules="2" actions="forward" to="(1,0,S)" next-memory="Start">Edge 2 decides to move forward, as the first edge that matches. The runner-up, edge 3, matches too and would turn right; it lost because it comes later.</decision>
      </cell>
      <cell at="(0,0,W)" group="D" shortest="7">
        <sees ahead="wall" right="wall" behind="path" left="path" here="path"/>
        <decision memory="Start" rules="4" actions="turn-left" to="(0,0,S)" next-memory="Start">Edge 4 decides to turn left, as the first edge that matches.</decision>
      </cell>
      <cell at="(0,1,N)" shortest="9">
        <sees ahead="wall" right="pit" behind="wall" left="path" here="path"/>
        <decision memory="Start" rules="4" actions="turn-left" to="(0,1,W)" next-memory="Start">Edge 4 decides to turn left, as the first edge that matches.</decision>
      </cell>
      <cell at="(0,1,E)" shortest="10">
        <sees ahead="pit" right="wall" behind="path" left="wall" here="path"/>
        <decision memory="Start" rules="4" actions="turn-left" to="(0,1,N)" next-memory="Start">Edge 4 decides to turn left, as the first edge that matches.</decision>
      </cell>
      <cell at="(0,1,S)" shortest="9">
        <sees ahead="wall" right="path" behind="wall" left="pit" here="path"/>
        <decision memory="Start" rules="4" actions="turn-left" to="(0,1,E)" next-memory="Start">Edge 4 decides to turn left, as the first edge that matches.</decision>
      </cell>
      <cell at="(0,1,W)" shortest="8">
        <sees ahead="path" right="wall" behind="pit" left="wall" here="path"/>
        <decision memory="Start" rules="2" actions="forward" to="(0,0,W)" next-memory="Start">Edge 2 decides to move forward, as the first edge that matches. The runner-up, edge 4, matches too and would turn left; it lost because it comes later.</decision>
      </cell>
      <cell at="(0,3,N)" shortest="4">
        <sees ahead="wall" right="wall" behind="path" left="pit" here="path"/>
        <decision memory="Start" rules="4" actions="turn-left" to="(0,3,W)" next-memory="Start">Edge 4 decides to turn left, as the first edge that matches.</decision>
      </cell>
      <cell at="(0,3,E)" shortest="3">
        <sees ahead="wall" right="path" behind="pit" left="wall" here="path"/>
        <decision memory="Start" rules="4" actions="turn-left" to="(0,3,N)" next-memory="Start">Edge 4 decides to turn left, as the first edge that matches.</decision>
      </cell>
      <cell at="(0,3,S)" shortest="2">
        <sees ahead="path" right="pit" behind="wall" left="wall" here="path"/>
        <decision memory="Start" rules="3" actions="turn-right" to="(0,3,W)" next-memory="Start">Edge 3 decides to turn right, as the first edge that matches. The runner-up, edge 4, matches too and would turn left; it lost because it comes later.</decision>
      </cell>
      <cell at="(0,3,W)" shortest="3">
        <sees ahead="pit" right="wall" behind="wall" left="path" here="path"/>
        <decision memory="Start" rules="4" actions="turn-left" to="(0,3,S)" next-memory="Start">Edge 4 decides to turn left, as the first edge that matches.</decision>
      </cell>
      <cell at="(1,0,N)" group="E" shortest="7">
        <sees ahead="path" right="wall" behind="path" left="wall" here="path"/>
        <decision memory="Start" rules="2" actions="forward" to="(0,0,N)" next-memory="Start">Edge 2 decides to move forward, as the first edge that matches. The runner-up, edge 4, matches too and would turn left; it lost because it comes later.</decision>
      </cell>
      <cell at="(1,0,E)" group="I" shortest="6">
        <sees ahead="wall" right="path" behind="wall" left="path" here="path"/>
        <decision memory="Start" rules="4" actions="turn-left" to="(1,0,N)" next-memory="Start">Edge 4 decides to turn left, as the first edge that matches.</decision>
      </cell>
      <cell at="(1,0,S)" group="E" shortest="5">
        <sees ahead="path" right="wall" behind="path" left="wall" here="path"/>
        <decision memory="Start" rules="2" actions="forward" to="(2,0,S)" next-memory="Start">Edge 2 decides to move forward, as the first edge that matches. The runner-up, edge 4, matches too and would turn left; it lost because it comes later.</decision>
      </cell>
      <cell at="(1,0,W)" group="I" shortest="6">
        <sees ahead="wall" right="path" behind="wall" left="path" here="path"/>
        <decision memory="Start" rules="4" actions="turn-left" to="(1,0,S)" next-memory="Start">Edge 4 decides to turn left, as the first edge that matches.</decision>
      </cell>
      <cell at="(1,2,N)" shortest="4">
        <sees ahead="pit" right="path" behind="path" left="wall" here="path"/>
        <decision memory="Start" rules="4" actions="turn-left" to="(1,2,W)" next-memory="Start">Edge 4 decides to turn left, as the first edge that matches.</decision>
      </cell>
      <cell at="(1,2,E)" shortest="3">
        <sees ahead="path" right="path" behind="wall" left="pit" here="path"/>
        <decision memory="Start" rules="3" actions="turn-right" to="(1,2,S)" next-memory="Start">Edge 3 decides to turn right, as the first edge that matches. The runner-up, edge 4, matches too and would turn left; it lost because it comes later.</decision>
      </cell>
      <cell at="(1,2,S)" shortest="3">
        <sees ahead="path" right="wall" behind="pit" left="path" here="path"/>
        <decision memory="Start" rules="2" actions="forward" to="(2,2,S)" next-memory="Start">Edge 2 decides to move forward, as the first edge that matches. The runner-up, edge 4, matches too and would turn left; it lost because it comes later.</decision>
      </cell>
      <cell at="(1,2,W)" shortest="4">
        <sees ahead="wall" right="pit" behind="path" left="path" here="path"/>
        <decision memory="Start" rules="4" actions="turn-left" to="(1,2,S)" next-memory="Start">Edge 4 decides to turn left, as the first edge that matches.</decision>
      </cell>
      <cell at="(1,3,N)" shortest="3">
        <sees ahead="path" right="wall" behind="food" left="path" here="path"/>
        <decision memory="Start" rules="2" actions="forward" to="(0,3,N)" next-memory="Start">Edge 2 decides to move forward, as the first edge that matches. The runner-up, edge 4, matches too and would turn left; it lost because it comes later.</decision>
      </cell>
      <cell at="(1,3,E)" shortest="2">
        <sees ahead="wall" right="food" behind="path" left="path" here="path"/>
        <decision memory="Start" rules="4" actions="turn-left" to="(1,3,N)" next-memory="Start">Edge 4 decides to turn left, as the first edge that matches.</decision>
      </cell>
      <cell at="(1,3,S)" shortest="1">
        <sees ahead="food" right="path" behind="path" left="wall" here="path"/>
        <decision memory="Start" rules="1" actions="forward" to="(2,3,S)" fed="true" next-memory="Start">Edge 1 decides to move forward, as the first edge that matches. The runner-up, edge 4, matches too and would turn left; it lost because it comes later.</decision>
      </cell>
      <cell at="(1,3,W)" shortest="2">
        <sees ahead="path" right="path" behind="wall" left="food" here="path"/>
        <decision memory="Start" rules="3" actions="turn-right" to="(1,3,N)" next-memory="Start">Edge 3 decides to turn right, as the first edge that matches. The runner-up, edge 4, matches too and would turn left; it lost because it comes later.</decision>
      </cell>
      <cell at="(2,0,N)" group="B" shortest="4">
        <sees ahead="path" right="path" behind="wall" left="wall" here="path"/>
        <decision memory="Start" rules="3" actions="turn-right" to="(2,0,E)" next-memory="Start">Edge 3 decides to turn right, as the first edge that matches. The runner-up, edge 4, matches too and would turn left; it lost because it comes later.</decision>
      </cell>
      <cell at="(2,0,E)" group="C" shortest="3">
        <sees ahead="path" right="wall" behind="wall" left="path" here="path"/>
        <decision memory="Start" rules="2" actions="forward" to="(2,1,E)" next-memory="Start">Edge 2 decides to move forward, as the first edge that matches. The runner-up, edge 3, matches too and would turn right; it lost because it comes later.</decision>
      </cell>
      <cell at="(2,0,S)" group="D" shortest="4">
        <sees ahead="wall" right="wall" behind="path" left="path" here="path"/>
        <decision memory="Start" rules="4" actions="turn-left" to="(2,0,E)" next-memory="Start">Edge 4 decides to turn left, as the first edge that matches.</decision>
      </cell>
      <cell at="(2,0,W)" group="A" shortest="5">
        <sees ahead="wall" right="path" behind="path" left="wall" here="path"/>
        <decision memory="Start" rules="4" actions="turn-left" to="(2,0,S)" next-memory="Start">Edge 4 decides to turn left, as the first edge that matches.</decision>
      </cell>
      <cell at="(2,1,N)" group="I" shortest="3">
        <sees ahead="wall" right="path" behind="wall" left="path" here="path"/>
        <decision memory="Start" rules="4" actions="turn-left" to="(2,1,W)" next-memory="Start">Edge 4 decides to turn left, as the first edge that matches.</decision>
      </cell>
      <cell at="(2,1,E)" group="E" shortest="2">
        <sees ahead="path" right="wall" behind="path" left="wall" here="path"/>
        <decision memory="Start" rules="2" actions="forward" to="(2,2,E)" next-memory="Start">Edge 2 decides to move forward, as the first edge that matches. The runner-up, edge 4, matches too and would turn left; it lost because it comes later.</decision>
      </cell>
      <cell at="(2,1,S)" group="I" shortest="3">
        <sees ahead="wall" right="path" behind="wall" left="path" here="path"/>
        <decision memory="Start" rules="4" actions="turn-left" to="(2,1,E)" next-memory="Start">Edge 4 decides to turn left, as the first edge that matches.</decision>
      </cell>
      <cell at="(2,1,W)" group="E" shortest="4">
        <sees ahead="path" right="wall" behind="path" left="wall" here="path"/>
        <decision memory="Start" rules="2" actions="forward" to="(2,0,W)" next-memory="Start">Edge 2 decides to move forward, as the first edge that matches. The runner-up, edge 4, matches too and would turn left; it lost because it comes later.</decision>
      </cell>
      <cell at="(2,2,N)" stuck="false" success="0.998762" steps-when-fed="2.37145" falls="0.00123315" shortest="2">
        <sees ahead="path" right="food" behind="wall" left="path" here="path"/>
        <decision memory="Start" rules="3" actions="turn-right" to="(2,2,E)" next-memory="Start">Edge 3 decides to turn right, as the first edge that matches. The runner-up, edge 4, matches too and would turn left; it lost because it comes later.</decision>
      </cell>
      <cell at="(2,2,E)" shortest="1">
        <sees ahead="food" right="wall" behind="path" left="path" here="path"/>
        <decision memory="Start" rules="1" actions="forward" to="(2,3,E)" fed="true" next-memory="Start">Edge 1 decides to move forward, as the first edge that matches. The runner-up, edge 4, matches too and would turn left; it lost because it comes later.</decision>
      </cell>
      <cell at="(2,2,S)" shortest="2">
        <sees ahead="wall" right="path" behind="path" left="food" here="path"/>
        <decision memory="Start" rules="4" actions="turn-left" to="(2,2,E)" next-memory="Start">Edge 4 decides to turn left, as the first edge that matches.</decision>
      </cell>
      <cell at="(2,2,W)" shortest="3">
        <sees ahead="path" right="path" behind="food" left="wall" here="path"/>
        <decision memory="Start" rules="4" actions="turn-left" to="(2,2,S)" next-memory="Start">Edge 4 decides to turn left, as the first edge that matches.</decision>
      </cell>
    </cells>
    <reading>
      <p>
        Below, each edge begins with a `sentence` that says it in words. It is `used` if it decides in some cell, if
        only after a slip. `decides` then says where, and `decisions` counts those places. Its `number` is only its
        name.
      </p>
      <p>
        `nodes` counts Start, End and the numbered nodes.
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
  <progress done="10" total="10" unit="round" earlier="0"/>
  <parameters>
    <parameter name="rounds" value="10"/>
    <parameter name="max_nodes" value="16"/>
    <parameter name="temperature" value="0.6"/>
    <parameter name="parsimony" value="0.3"/>
    <parameter name="step_limit" value="100"/>
  </parameters>
  <measures>
    <measure name="steps" value="5.91166073526675"/>
    <measure name="success" value="0.9993143123478224"/>
    <measure name="trial_limit" value="100.0"/>
  </measures>
  <automaton nodes="2" counts-as="second-wall=wall second-food=food">
    <edge number="1" used="true" decisions="2" from="Start" to="Start" action="forward">
      <sentence>At node Start, if you see food ahead: move forward.</sentence>
      <decides memory="Start" cells="(1,3,S) (2,2,E)"/>
      <condition ahead="food"/>
    </edge>
    <edge number="2" used="true" decisions="9" from="Start" to="Start" action="forward">
      <sentence>At node Start, if you see a path ahead and a wall to the right: move forward.</sentence>
      <decides memory="Start" cells="(0,0,S) (0,1,W) (1,0,N) (1,0,S) (1,2,S) (1,3,N) (2,0,E) (2,1,E) (2,1,W)"/>
      <condition ahead="path" right="wall"/>
    </edge>
    <edge number="3" used="true" decisions="6" from="Start" to="Start" action="turn-right">
      <sentence>At node Start, if you see a path ahead and a wall behind: turn right.</sentence>
      <decides memory="Start" cells="(0,0,E) (0,3,S) (1,2,E) (1,3,W) (2,0,N) (2,2,N)"/>
      <condition ahead="path" behind="wall"/>
    </edge>
    <edge number="4" used="true" decisions="19" from="Start" to="Start" action="turn-left">
      <sentence>At node Start, whatever you see: turn left.</sentence>
      <decides memory="Start" cells="(0,0,N) (0,0,W) (0,1,N) (0,1,E) (0,1,S) (0,3,N) (0,3,E) (0,3,W) (1,0,E) (1,0,W) (1,2,N) (1,2,W) (1,3,E) (2,0,S) (2,0,W) (2,1,N) (2,1,S) (2,2,S) (2,2,W)"/>
      <condition/>
    </edge>
  </automaton>
  <curves>
    <curve name="steps">
      <x>1 4 5 6 7 9 10</x>
      <y>6.6473388671875 6.6473388671875 6.07586669921875 6.07586669921875 5.9901123046875 5.9901123046875 5.96917724609375</y>
    </curve>
  </curves>
  <history digest="83c95db0842fdd82">
    <training system="atnosferes-plus" seed="0" done="10" total="10" unit="round" release="0.2.0" from-checkpoint="false" auto="max_nodes step_limit" slip="0.1">
      <maze wrap="false" name="Pond" note="" moves="heading" senses="4">
        <row>S.H.</row>
        <row>.#..</row>
        <row>..SF</row>
      </maze>
      <parameters>
        <parameter name="rounds" value="10"/>
        <parameter name="max_nodes" value="16"/>
        <parameter name="temperature" value="0.6"/>
        <parameter name="parsimony" value="0.3"/>
        <parameter name="step_limit" value="100"/>
      </parameters>
      <measures>
        <measure name="steps" value="5.91166073526675"/>
        <measure name="success" value="0.9993143123478224"/>
        <measure name="trial_limit" value="100.0"/>
      </measures>
    </training>
  </history>
</alcsviz-run>
