<?xml version='1.0' encoding='UTF-8'?>
<!--
  What a learning agent found out about a maze (# wall, . path, F food; Q and G are a second wall and food), saved so
  that training can go on. A condition matches where each neighbour that it names (N is up) shows one of the tiles
  listed. A rule only says what the agent will see after an action. A whole effect names all that changes, and a partial
  one the next value of one attribute. Each situation is a perception that the agent has met, with the actions that it
  tried there and those that paid a reward or ended a trial. The agent plans over these with its rules, and takes the
  action that leads to the most reward, discounted by gamma for each step.
  A rule or edge with off="true" is switched off, and plays no part.
  Export it as XML to get the same rules with an explanation of what the agent does.
-->
<alcsviz-run version="2" system="yacs" seed="0" seconds="0.014360463000000934" title="YACS" slip="0.0">
  <maze wrap="false" name="Corridor" note="" moves="4" senses="4">
    <row>#####</row>
    <row>#..F#</row>
    <row>#####</row>
  </maze>
  <progress done="34" total="34" unit="trial" earlier="0"/>
  <parameters>
    <parameter name="trials" value="30"/>
    <parameter name="test_trials" value="4"/>
    <parameter name="step_limit" value="100"/>
    <parameter name="population_limit" value="5000"/>
    <parameter name="situation_limit" value="500"/>
    <parameter name="beta" value="0.1"/>
    <parameter name="gamma" value="0.9"/>
    <parameter name="trace_length" value="5"/>
  </parameters>
  <measures>
    <measure name="steps" value="1.25"/>
    <measure name="success" value="1.0"/>
    <measure name="population" value="6.0"/>
    <measure name="reliable" value="6.0"/>
    <measure name="specificity" value="0.16666666666666666"/>
    <measure name="knowledge" value="100.0"/>
    <measure name="trial_limit" value="100.0"/>
  </measures>
  <model-rules effects="whole" gamma="0.9" theta="5">
    <rule number="1" action="N" successes="5" failures="0">
      <condition/>
      <effect/>
    </rule>
    <rule number="2" action="S" successes="5" failures="0">
      <condition/>
      <effect/>
    </rule>
    <rule number="3" action="W" successes="5" failures="0">
      <condition W="path"/>
      <effect E="path" W="wall"/>
    </rule>
    <rule number="4" action="W" successes="5" failures="0">
      <condition W="wall"/>
      <effect/>
    </rule>
    <rule number="5" action="E" successes="5" failures="0">
      <condition E="path"/>
      <effect E="food" W="path"/>
    </rule>
    <rule number="6" action="E" successes="5" failures="0">
      <condition E="food"/>
      <effect E="wall"/>
    </rule>
    <situation tried="N E S W">
      <sees N="wall" E="path" S="wall" W="wall"/>
    </situation>
    <situation tried="N E S W">
      <sees N="wall" E="food" S="wall" W="path"/>
      <outcome action="E" reward="1000.0" ends="true"/>
    </situation>
  </model-rules>
  <curves>
    <curve name="steps">
      <x>2 4 6 8 10 12 14 16 18 20 22 24 26 28 30 32 34</x>
      <y>12.0 13.0 4.0 2.0 5.5 8.5 5.0 8.5 8.0 21.0 14.0 16.0 8.0 17.0 26.0 1.5 1.0</y>
    </curve>
    <curve name="population">
      <x>2 4 6 8 10 12 14 16 18 20 22 24 26 28 30 32 34</x>
      <y>6.0 10.0 9.0 8.0 7.0 7.0 7.0 7.0 6.0 6.0 6.0 6.0 6.0 6.0 6.0 6.0 6.0</y>
    </curve>
    <curve name="knowledge">
      <x>1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 34</x>
      <y>0.0 0.0 0.0 0.0 0.0 0.0 0.0 33.333333333333336 66.66666666666667 66.66666666666667 66.66666666666667 66.66666666666667 66.66666666666667 66.66666666666667 66.66666666666667 66.66666666666667 66.66666666666667 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0</y>
    </curve>
  </curves>
  <history digest="c8323dd7cf04fd85">
    <training system="yacs" seed="0" done="34" total="34" environment-steps="342" rewound="false" picked="false" unit="trial" release="0.2.0" from-checkpoint="false" auto="step_limit population_limit situation_limit gamma" slip="0.0">
      <maze wrap="false" name="Corridor" note="" moves="4" senses="4">
        <row>#####</row>
        <row>#..F#</row>
        <row>#####</row>
      </maze>
      <parameters>
        <parameter name="trials" value="30"/>
        <parameter name="test_trials" value="4"/>
        <parameter name="step_limit" value="100"/>
        <parameter name="population_limit" value="5000"/>
        <parameter name="situation_limit" value="500"/>
        <parameter name="beta" value="0.1"/>
        <parameter name="gamma" value="0.9"/>
        <parameter name="trace_length" value="5"/>
      </parameters>
      <measures>
        <measure name="steps" value="1.25"/>
        <measure name="success" value="1.0"/>
        <measure name="population" value="6.0"/>
        <measure name="reliable" value="6.0"/>
        <measure name="specificity" value="0.16666666666666666"/>
        <measure name="knowledge" value="100.0"/>
        <measure name="trial_limit" value="100.0"/>
      </measures>
    </training>
  </history>
</alcsviz-run>
