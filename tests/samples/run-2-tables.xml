<?xml version='1.0' encoding='UTF-8'?>
<!--
  What a learning agent found out about the task in <tables>, saved so that training can go on. A condition matches
  where each attribute that it names shows one of the values listed. The agent is at a node, Start at first. The first
  edge from there that matches gives its move and its next node. With none, it moves at random and stays at its node. At
  End it moves at random until the trial ends.
  The agent also sees coin1 and any further coins, which show heads or tails at random. A rule or edge with off="true"
  is switched off, and plays no part.
  Export it as XML to get the same rules with an explanation of what the agent does.
-->
<alcsviz-run version="2" system="optimal" seed="0" seconds="0.0" title="Altered from optimal (given the map)" slip="0.0" sensor-noise="0.01" irrelevant="1" reward-noise="0.5">
  <tables name="FrozenLake-v1" note="The agent has to cross a frozen lake from the start (S) to the goal (G). A hole (H) ends the trial. The ice is slippery: 33% of the moves go as intended, and the others go sideways." source="gym:FrozenLake-v1" limit="100">
    <terms task="lake" state="cell" goal="the goal" pit="hole"/>
    <attribute name="row" values="0 1 2 3"/>
    <attribute name="column" values="0 1 2 3"/>
    <action name="left" word="left" arrow="←" verb="move" offset="0,-1"/>
    <action name="down" word="down" arrow="↓" verb="move" offset="1,0"/>
    <action name="right" word="right" arrow="→" verb="move" offset="0,1"/>
    <action name="up" word="up" arrow="↑" verb="move" offset="-1,0"/>
    <grid>
      <row>S...</row>
      <row>.H.H</row>
      <row>...H</row>
      <row>H..G</row>
      <key symbol="S" meaning="the start"/>
      <key symbol="G" meaning="the goal"/>
      <key symbol="H" meaning="a hole"/>
      <key symbol="." meaning="ice"/>
    </grid>
    <state name="0,0" sees="0 0"/>
    <state name="0,1" sees="0 1"/>
    <state name="0,2" sees="0 2"/>
    <state name="0,3" sees="0 3"/>
    <state name="1,0" sees="1 0"/>
    <state name="1,1" sees="1 1"/>
    <state name="1,2" sees="1 2"/>
    <state name="1,3" sees="1 3"/>
    <state name="2,0" sees="2 0"/>
    <state name="2,1" sees="2 1"/>
    <state name="2,2" sees="2 2"/>
    <state name="2,3" sees="2 3"/>
    <state name="3,0" sees="3 0"/>
    <state name="3,1" sees="3 1"/>
    <state name="3,2" sees="3 2"/>
    <state name="3,3" sees="3 3"/>
    <starts>0,0</starts>
    <transition state="0,0" action="left" next="0,0" probability="0.6666666666666667"/>
    <transition state="0,0" action="left" next="1,0" probability="0.33333333333333337"/>
    <transition state="0,0" action="down" next="1,0" probability="0.3333333333333333"/>
    <transition state="0,0" action="down" next="0,0" probability="0.33333333333333337"/>
    <transition state="0,0" action="down" next="0,1" probability="0.33333333333333337"/>
    <transition state="0,0" action="right" next="0,1" probability="0.3333333333333333"/>
    <transition state="0,0" action="right" next="1,0" probability="0.33333333333333337"/>
    <transition state="0,0" action="right" next="0,0" probability="0.33333333333333337"/>
    <transition state="0,0" action="up" next="0,0" probability="0.6666666666666667"/>
    <transition state="0,0" action="up" next="0,1" probability="0.33333333333333337"/>
    <transition state="0,1" action="left" next="0,0" probability="0.3333333333333333"/>
    <transition state="0,1" action="left" next="0,1" probability="0.33333333333333337"/>
    <transition state="0,1" action="left" next="1,1" probability="0.33333333333333337" end="failure"/>
    <transition state="0,1" action="down" next="1,1" probability="0.3333333333333333" end="failure"/>
    <transition state="0,1" action="down" next="0,0" probability="0.33333333333333337"/>
    <transition state="0,1" action="down" next="0,2" probability="0.33333333333333337"/>
    <transition state="0,1" action="right" next="0,2" probability="0.3333333333333333"/>
    <transition state="0,1" action="right" next="1,1" probability="0.33333333333333337" end="failure"/>
    <transition state="0,1" action="right" next="0,1" probability="0.33333333333333337"/>
    <transition state="0,1" action="up" next="0,1" probability="0.3333333333333333"/>
    <transition state="0,1" action="up" next="0,2" probability="0.33333333333333337"/>
    <transition state="0,1" action="up" next="0,0" probability="0.33333333333333337"/>
    <transition state="0,2" action="left" next="0,1" probability="0.3333333333333333"/>
    <transition state="0,2" action="left" next="0,2" probability="0.33333333333333337"/>
    <transition state="0,2" action="left" next="1,2" probability="0.33333333333333337"/>
    <transition state="0,2" action="down" next="1,2" probability="0.3333333333333333"/>
    <transition state="0,2" action="down" next="0,1" probability="0.33333333333333337"/>
    <transition state="0,2" action="down" next="0,3" probability="0.33333333333333337"/>
    <transition state="0,2" action="right" next="0,3" probability="0.3333333333333333"/>
    <transition state="0,2" action="right" next="1,2" probability="0.33333333333333337"/>
    <transition state="0,2" action="right" next="0,2" probability="0.33333333333333337"/>
    <transition state="0,2" action="up" next="0,2" probability="0.3333333333333333"/>
    <transition state="0,2" action="up" next="0,3" probability="0.33333333333333337"/>
    <transition state="0,2" action="up" next="0,1" probability="0.33333333333333337"/>
    <transition state="0,3" action="left" next="0,2" probability="0.3333333333333333"/>
    <transition state="0,3" action="left" next="0,3" probability="0.33333333333333337"/>
    <transition state="0,3" action="left" next="1,3" probability="0.33333333333333337" end="failure"/>
    <transition state="0,3" action="down" next="1,3" probability="0.3333333333333333" end="failure"/>
    <transition state="0,3" action="down" next="0,2" probability="0.33333333333333337"/>
    <transition state="0,3" action="down" next="0,3" probability="0.33333333333333337"/>
    <transition state="0,3" action="right" next="0,3" probability="0.6666666666666667"/>
    <transition state="0,3" action="right" next="1,3" probability="0.33333333333333337" end="failure"/>
    <transition state="0,3" action="up" next="0,3" probability="0.6666666666666667"/>
    <transition state="0,3" action="up" next="0,2" probability="0.33333333333333337"/>
    <transition state="1,0" action="left" next="1,0" probability="0.3333333333333333"/>
    <transition state="1,0" action="left" next="0,0" probability="0.33333333333333337"/>
    <transition state="1,0" action="left" next="2,0" probability="0.33333333333333337"/>
    <transition state="1,0" action="down" next="2,0" probability="0.3333333333333333"/>
    <transition state="1,0" action="down" next="1,0" probability="0.33333333333333337"/>
    <transition state="1,0" action="down" next="1,1" probability="0.33333333333333337" end="failure"/>
    <transition state="1,0" action="right" next="1,1" probability="0.3333333333333333" end="failure"/>
    <transition state="1,0" action="right" next="2,0" probability="0.33333333333333337"/>
    <transition state="1,0" action="right" next="0,0" probability="0.33333333333333337"/>
    <transition state="1,0" action="up" next="0,0" probability="0.3333333333333333"/>
    <transition state="1,0" action="up" next="1,1" probability="0.33333333333333337" end="failure"/>
    <transition state="1,0" action="up" next="1,0" probability="0.33333333333333337"/>
    <transition state="1,2" action="left" next="1,1" probability="0.3333333333333333" end="failure"/>
    <transition state="1,2" action="left" next="0,2" probability="0.33333333333333337"/>
    <transition state="1,2" action="left" next="2,2" probability="0.33333333333333337"/>
    <transition state="1,2" action="down" next="2,2" probability="0.3333333333333333"/>
    <transition state="1,2" action="down" next="1,1" probability="0.33333333333333337" end="failure"/>
    <transition state="1,2" action="down" next="1,3" probability="0.33333333333333337" end="failure"/>
    <transition state="1,2" action="right" next="1,3" probability="0.3333333333333333" end="failure"/>
    <transition state="1,2" action="right" next="2,2" probability="0.33333333333333337"/>
    <transition state="1,2" action="right" next="0,2" probability="0.33333333333333337"/>
    <transition state="1,2" action="up" next="0,2" probability="0.3333333333333333"/>
    <transition state="1,2" action="up" next="1,3" probability="0.33333333333333337" end="failure"/>
    <transition state="1,2" action="up" next="1,1" probability="0.33333333333333337" end="failure"/>
    <transition state="2,0" action="left" next="2,0" probability="0.3333333333333333"/>
    <transition state="2,0" action="left" next="1,0" probability="0.33333333333333337"/>
    <transition state="2,0" action="left" next="3,0" probability="0.33333333333333337" end="failure"/>
    <transition state="2,0" action="down" next="3,0" probability="0.3333333333333333" end="failure"/>
    <transition state="2,0" action="down" next="2,0" probability="0.33333333333333337"/>
    <transition state="2,0" action="down" next="2,1" probability="0.33333333333333337"/>
    <transition state="2,0" action="right" next="2,1" probability="0.3333333333333333"/>
    <transition state="2,0" action="right" next="3,0" probability="0.33333333333333337" end="failure"/>
    <transition state="2,0" action="right" next="1,0" probability="0.33333333333333337"/>
    <transition state="2,0" action="up" next="1,0" probability="0.3333333333333333"/>
    <transition state="2,0" action="up" next="2,1" probability="0.33333333333333337"/>
    <transition state="2,0" action="up" next="2,0" probability="0.33333333333333337"/>
    <transition state="2,1" action="left" next="2,0" probability="0.3333333333333333"/>
    <transition state="2,1" action="left" next="1,1" probability="0.33333333333333337" end="failure"/>
    <transition state="2,1" action="left" next="3,1" probability="0.33333333333333337"/>
    <transition state="2,1" action="down" next="3,1" probability="0.3333333333333333"/>
    <transition state="2,1" action="down" next="2,0" probability="0.33333333333333337"/>
    <transition state="2,1" action="down" next="2,2" probability="0.33333333333333337"/>
    <transition state="2,1" action="right" next="2,2" probability="0.3333333333333333"/>
    <transition state="2,1" action="right" next="3,1" probability="0.33333333333333337"/>
    <transition state="2,1" action="right" next="1,1" probability="0.33333333333333337" end="failure"/>
    <transition state="2,1" action="up" next="1,1" probability="0.3333333333333333" end="failure"/>
    <transition state="2,1" action="up" next="2,2" probability="0.33333333333333337"/>
    <transition state="2,1" action="up" next="2,0" probability="0.33333333333333337"/>
    <transition state="2,2" action="left" next="2,1" probability="0.3333333333333333"/>
    <transition state="2,2" action="left" next="1,2" probability="0.33333333333333337"/>
    <transition state="2,2" action="left" next="3,2" probability="0.33333333333333337"/>
    <transition state="2,2" action="down" next="3,2" probability="0.3333333333333333"/>
    <transition state="2,2" action="down" next="2,1" probability="0.33333333333333337"/>
    <transition state="2,2" action="down" next="2,3" probability="0.33333333333333337" end="failure"/>
    <transition state="2,2" action="right" next="2,3" probability="0.3333333333333333" end="failure"/>
    <transition state="2,2" action="right" next="3,2" probability="0.33333333333333337"/>
    <transition state="2,2" action="right" next="1,2" probability="0.33333333333333337"/>
    <transition state="2,2" action="up" next="1,2" probability="0.3333333333333333"/>
    <transition state="2,2" action="up" next="2,3" probability="0.33333333333333337" end="failure"/>
    <transition state="2,2" action="up" next="2,1" probability="0.33333333333333337"/>
    <transition state="3,1" action="left" next="3,0" probability="0.3333333333333333" end="failure"/>
    <transition state="3,1" action="left" next="2,1" probability="0.33333333333333337"/>
    <transition state="3,1" action="left" next="3,1" probability="0.33333333333333337"/>
    <transition state="3,1" action="down" next="3,1" probability="0.3333333333333333"/>
    <transition state="3,1" action="down" next="3,0" probability="0.33333333333333337" end="failure"/>
    <transition state="3,1" action="down" next="3,2" probability="0.33333333333333337"/>
    <transition state="3,1" action="right" next="3,2" probability="0.3333333333333333"/>
    <transition state="3,1" action="right" next="3,1" probability="0.33333333333333337"/>
    <transition state="3,1" action="right" next="2,1" probability="0.33333333333333337"/>
    <transition state="3,1" action="up" next="2,1" probability="0.3333333333333333"/>
    <transition state="3,1" action="up" next="3,2" probability="0.33333333333333337"/>
    <transition state="3,1" action="up" next="3,0" probability="0.33333333333333337" end="failure"/>
    <transition state="3,2" action="left" next="3,1" probability="0.3333333333333333"/>
    <transition state="3,2" action="left" next="2,2" probability="0.33333333333333337"/>
    <transition state="3,2" action="left" next="3,2" probability="0.33333333333333337"/>
    <transition state="3,2" action="down" next="3,2" probability="0.3333333333333333"/>
    <transition state="3,2" action="down" next="3,1" probability="0.33333333333333337"/>
    <transition state="3,2" action="down" next="3,3" probability="0.33333333333333337" reward="1.0" end="success"/>
    <transition state="3,2" action="right" next="3,3" probability="0.3333333333333333" reward="1.0" end="success"/>
    <transition state="3,2" action="right" next="3,2" probability="0.33333333333333337"/>
    <transition state="3,2" action="right" next="2,2" probability="0.33333333333333337"/>
    <transition state="3,2" action="up" next="2,2" probability="0.3333333333333333"/>
    <transition state="3,2" action="up" next="3,3" probability="0.33333333333333337" reward="1.0" end="success"/>
    <transition state="3,2" action="up" next="3,1" probability="0.33333333333333337"/>
  </tables>
  <progress done="0" total="0" unit="" earlier="0"/>
  <parameters/>
  <measures/>
  <automaton nodes="2">
    <edge number="1" from="Start" to="Start" action="up">
      <condition row="2" column="0"/>
    </edge>
    <edge number="2" from="Start" to="Start" action="right">
      <condition row="3" column="1"/>
    </edge>
    <edge number="3" from="Start" to="Start" action="left">
      <condition column="0"/>
    </edge>
    <edge number="4" from="Start" to="Start" action="down">
      <condition row="3"/>
    </edge>
    <edge number="5" from="Start" to="Start" action="up">
      <condition row="0"/>
    </edge>
    <edge number="6" from="Start" to="Start" action="down">
      <condition column="1"/>
    </edge>
    <edge number="7" from="Start" to="Start" action="left">
      <condition/>
    </edge>
  </automaton>
  <curves/>
  <history digest="5d9a43bbf3fe3429">
    <training system="optimal" seed="0" done="0" total="0" environment-steps="0" rewound="false" picked="false" unit="" release="0.2.0" from-checkpoint="false" auto="" slip="0.0">
      <parameters/>
      <measures>
        <measure name="steps" value="54.56202068575102"/>
        <measure name="success" value="0.7401648977587048"/>
        <measure name="trial_limit" value="100.0"/>
      </measures>
    </training>
    <move origin="FrozenLake-v1" destination="FrozenLake-v1" is-new="false" left-out=""/>
  </history>
</alcsviz-run>
