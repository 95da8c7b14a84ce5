<?xml version='1.0' encoding='UTF-8'?>
<!--
  An agent that looks for food in a maze, as a set of rules. Read <explanation> first: it says how the agent decides,
  how well it does, and what it does in each cell.
  The explanation, and each rule's sentence, decides, bridges and used, were worked out from the rest. alcsviz ignores
  them when it reads the file, so after an edit, export it again to bring them up to date.
-->
<alcsviz-run version="2" system="q-learning" seed="0" seconds="0.00050542599999992" title="Q-learning" exported="true" slip="0.0">
  <maze wrap="false" name="Short" note="" moves="4" senses="4">
    <row>S.F</row>
  </maze>
  <explanation>
    <summary>
      <p>
        Q-learning on Short with four moves and four senses, without slip, with 8 rules. The agent reaches food in 2
        steps on average. Its decisions rest on 2 of its rules.
      </p>
      <p>
        The agent was trained on Short with four moves and four senses for 60 trials.
      </p>
    </summary>
    <task>
      <p>
        In `maze`, . is path, # is wall and F is food. S is a start: a path like any other, which the agent sees as
        path. Cells are named (row,column), counted from 0 at the top left. N is up, one row less, and E is right, one
        column more. What lies beyond the border counts as wall.
      </p>
      <p>
        The agent is never told which cell it is in. It sees only the tile in each of the directions N, E, S and W. Its
        moves are in the same directions, one cell at a time. Every move costs one step. A move into a wall leaves the
        agent where it is.
      </p>
      <p>
        Moves never slip: the agent always makes the move that it chose.
      </p>
      <p>
        A trial begins in the cell marked S, its only start. It succeeds, and ends at once, when the agent enters food.
        It has failed if that has not happened within 100 steps. The agent learns nothing during these trials.
      </p>
      <p>
        Without slips, the shortest way to food takes 2 steps. The best possible agent that sees only what this one
        sees, but remembers everything, needs 2 steps.
      </p>
      <p>The maze again, with each cell that looks like another shown by its group:</p>
      <map>
            0  1  2
         0  S  .  F
      </map>
    </task>
    <method>
      <p>
        1. The agent has no memory. To decide, take the rules whose condition matches what it sees.
      </p>
      <p>
        2. The agent makes the `action` of the one with the highest `value`, and on a tie of that which comes first in
        the file. If no rule matches, it moves at random.
      </p>
      <p>
        A `condition` matches if every neighbour that it names shows one of the tiles listed for it. Neighbours that it
        does not name may show anything, so an empty one always matches. An empty list never matches. A move at random
        is drawn evenly from all 4 moves, those into walls included.
      </p>
      <p>
        Any rule with off="true" is switched off: leave it out of all the above, as if it were not in the file. You may
        add that to one yourself.
      </p>
      <p>
        Other mazes have tiles that this one lacks. Should the agent be put in one, second-wall or second-food fits only
        a condition that lists it or does not name that neighbour.
      </p>
    </method>
    <score success="1" steps-when-fed="2" limit="100" starts="1" stuck-starts="0">
      <p>
        The agent reaches food in 2 steps on average. This is worked out over all starts, not sampled.
      </p>
    </score>
    <look-alikes>
      <p>
        No two cells look alike.
      </p>
    </look-alikes>
    <cells>
      <p>
        To trace a trial, find the `cell` where it starts and take its `decision`. `rules` gives the rule that decides,
        `actions` the move, and `to` the cell that it leads to. Go on in that cell, until a decision has fed="true". A
        move at random has no `to`: go on in whichever cell it reaches. The runner-up is the strongest rival that would
        make other moves.
      </p>
      <p>
        Of the trials that start in a cell, `success` is the share that reach food, and `steps-when-fed` their mean
        length. `stuck` says whether they can get stuck for good. `shortest` is the fewest steps from there to food.
        Only a start has `success` and `stuck`. Another cell is listed if this agent can come to decide there.
      </p>
      <cell at="(0,0)" stuck="false" success="1" steps-when-fed="2" shortest="2">
        <sees N="wall" E="path" S="wall" W="wall"/>
        <decision rules="2" actions="E" to="(0,1)">Rule 2, whose value is the highest of the 4 that apply, decides to move east. The runner-up, to move north (rule 1), is worth 810 against 900, so it lost by 90.</decision>
      </cell>
      <cell at="(0,1)" shortest="1">
        <sees N="wall" E="food" S="wall" W="path"/>
        <decision rules="6" actions="E" to="(0,2)" fed="true">Rule 6, whose value is the highest of the 4 that apply, decides to move east. The runner-up, to move north (rule 5), is worth 900 against 1000, so it lost by 100.</decision>
      </cell>
    </cells>
    <reading>
      <p>
        Below, each rule begins with a `sentence` that says it in words. It is `used` if it decides in some cell.
        `decides` then says where, and `decisions` counts those places. Its `number` is only its name.
      </p>
      <p>
        `value` is the payoff that a rule expects: food pays 1000, and less the more steps away it is. `visits` is how
        often it was tried, and plays no part in deciding.
      </p>
      <p>
        `progress`, `parameters`, `measures`, `curves` and `history` record the training, and play no part in deciding.
        Their steps count a failed trial as its limit, and may differ from the score above, since they were often
        sampled while the agent still learnt.
      </p>
      <p>
        Any list of cells or rules stops at 100, and so do one rule's `decides` and `bridges`.
      </p>
    </reading>
  </explanation>
  <progress done="60" total="60" unit="trial" earlier="0"/>
  <parameters>
    <parameter name="trials" value="50"/>
    <parameter name="test_trials" value="10"/>
    <parameter name="step_limit" value="100"/>
    <parameter name="gamma" value="0.9"/>
    <parameter name="optimistic" value="true"/>
    <parameter name="epsilon" value="0.3"/>
    <parameter name="beta" value="1.0"/>
    <parameter name="decay" value="0.0"/>
    <parameter name="least_beta" value="0.001"/>
  </parameters>
  <measures>
    <measure name="steps" value="2.0"/>
    <measure name="success" value="1.0"/>
    <measure name="population" value="8.0"/>
    <measure name="trial_limit" value="100.0"/>
  </measures>
  <value-table>
    <rule number="1" used="false" action="N" value="810.0" visits="9">
      <sentence>If you see a path to the east, and walls to the north, south and west: move north, which has the value 810.</sentence>
      <condition N="wall" E="path" S="wall" W="wall"/>
    </rule>
    <rule number="2" used="true" decisions="1" action="E" value="900.0" visits="68">
      <sentence>If you see a path to the east, and walls to the north, south and west: move east, which has the value 900.</sentence>
      <decides cells="(0,0)"/>
      <condition N="wall" E="path" S="wall" W="wall"/>
    </rule>
    <rule number="3" used="false" action="S" value="810.0" visits="9">
      <sentence>If you see a path to the east, and walls to the north, south and west: move south, which has the value 810.</sentence>
      <condition N="wall" E="path" S="wall" W="wall"/>
    </rule>
    <rule number="4" used="false" action="W" value="810.0" visits="8">
      <sentence>If you see a path to the east, and walls to the north, south and west: move west, which has the value 810.</sentence>
      <condition N="wall" E="path" S="wall" W="wall"/>
    </rule>
    <rule number="5" used="false" action="N" value="900.0" visits="8">
      <sentence>If you see food to the east, a path to the west, and walls to the north and south: move north, which has the value 900.</sentence>
      <condition N="wall" E="food" S="wall" W="path"/>
    </rule>
    <rule number="6" used="true" decisions="1" action="E" value="1000.0" visits="60">
      <sentence>If you see food to the east, a path to the west, and walls to the north and south: move east, which has the value 1,000.</sentence>
      <decides cells="(0,1)"/>
      <condition N="wall" E="food" S="wall" W="path"/>
    </rule>
    <rule number="7" used="false" action="S" value="900.0" visits="12">
      <sentence>If you see food to the east, a path to the west, and walls to the north and south: move south, which has the value 900.</sentence>
      <condition N="wall" E="food" S="wall" W="path"/>
    </rule>
    <rule number="8" used="false" action="W" value="810.0" visits="8">
      <sentence>If you see food to the east, a path to the west, and walls to the north and south: move west, which has the value 810.</sentence>
      <condition N="wall" E="food" S="wall" W="path"/>
    </rule>
  </value-table>
  <curves>
    <curve name="steps">
      <x>2 4 6 8 10 12 14 16 18 20 22 24 26 28 30 32 34 36 38 40 42 44 46 48 50 52 54 56 58 60</x>
      <y>6.5 3.5 4.5 3.5 3.0 2.0 4.5 3.5 2.5 2.0 3.0 2.5 2.5 2.5 2.5 3.5 4.5 4.0 3.5 3.0 4.5 2.5 2.0 2.5 2.5 2.0 2.0 2.0 2.0 2.0</y>
    </curve>
    <curve name="population">
      <x>2 4 6 8 10 12 14 16 18 20 22 24 26 28 30 32 34 36 38 40 42 44 46 48 50 52 54 56 58 60</x>
      <y>8.0 8.0 8.0 8.0 8.0 8.0 8.0 8.0 8.0 8.0 8.0 8.0 8.0 8.0 8.0 8.0 8.0 8.0 8.0 8.0 8.0 8.0 8.0 8.0 8.0 8.0 8.0 8.0 8.0 8.0</y>
    </curve>
  </curves>
  <history digest="3e3abda60eb7ccef">
    <training system="q-learning" seed="0" done="60" total="60" environment-steps="182" rewound="false" picked="false" unit="trial" release="0.2.0" from-checkpoint="false" auto="step_limit gamma beta decay" slip="0.0">
      <maze wrap="false" name="Short" note="" moves="4" senses="4">
        <row>S.F</row>
      </maze>
      <parameters>
        <parameter name="trials" value="50"/>
        <parameter name="test_trials" value="10"/>
        <parameter name="step_limit" value="100"/>
        <parameter name="gamma" value="0.9"/>
        <parameter name="optimistic" value="true"/>
        <parameter name="epsilon" value="0.3"/>
        <parameter name="beta" value="1.0"/>
        <parameter name="decay" value="0.0"/>
        <parameter name="least_beta" value="0.001"/>
      </parameters>
      <measures>
        <measure name="steps" value="2.0"/>
        <measure name="success" value="1.0"/>
        <measure name="population" value="8.0"/>
        <measure name="trial_limit" value="100.0"/>
      </measures>
    </training>
  </history>
</alcsviz-run>
