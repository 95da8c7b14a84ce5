<?xml version='1.0' encoding='UTF-8'?>
<!--
  What a learning agent found out about a maze (# wall, . path, F food; Q and G are a second wall and food), saved so
  that training can go on. A condition matches where each neighbour that it names (N is up) shows one of the tiles
  listed. Of the rules that match, that with the highest value decides, and on a tie the first. With no rule, the agent
  moves at random.
  A rule or edge with off="true" is switched off, and plays no part.
  Export it as XML to get the same rules with an explanation of what the agent does.
-->
<alcsviz-run version="2" system="sarsa" seed="0" seconds="0.010913071000000052" title="SARSA" slip="0.0">
  <maze wrap="false" name="Woods100" note="As described in Métivier and Lattaud 2002." moves="8" senses="8">
    <row>#########</row>
    <row>#...F...#</row>
    <row>#########</row>
  </maze>
  <own-system title="SARSA" summary="Learns what each move is worth under the policy that it follows." package="my-sarsa" kind="values" code="c6817a0db1c3" trials="2000">
    <own-parameter name="epsilon" default="0.2" meaning="Chance of a random move" low="0" high="1"/>
    <own-parameter name="beta" default="0.2" meaning="Learning rate" low="0" high="1"/>
    <own-parameter name="gamma" default="0.9" meaning="Discount of a reward for each step that it lies ahead" low="0" high="1"/>
  </own-system>
  <progress done="20" total="20" unit="trial" earlier="0"/>
  <parameters>
    <parameter name="trials" value="20"/>
    <parameter name="step_limit" value="100"/>
    <parameter name="epsilon" value="0.2"/>
    <parameter name="beta" value="0.2"/>
    <parameter name="gamma" value="0.9"/>
  </parameters>
  <measures>
    <measure name="steps" value="8.55"/>
    <measure name="success" value="1.0"/>
    <measure name="trial_limit" value="100.0"/>
  </measures>
  <value-table>
    <rule number="1" action="N" value="0.0" visits="0">
      <condition N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="food" NW="wall"/>
    </rule>
    <rule number="2" action="NE" value="64.8" visits="1">
      <condition N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="food" NW="wall"/>
    </rule>
    <rule number="3" action="E" value="0.0" visits="0">
      <condition N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="food" NW="wall"/>
    </rule>
    <rule number="4" action="SE" value="0.0" visits="0">
      <condition N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="food" NW="wall"/>
    </rule>
    <rule number="5" action="S" value="0.0" visits="0">
      <condition N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="food" NW="wall"/>
    </rule>
    <rule number="6" action="SW" value="0.0" visits="0">
      <condition N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="food" NW="wall"/>
    </rule>
    <rule number="7" action="W" value="914.10065408" visits="11">
      <condition N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="food" NW="wall"/>
    </rule>
    <rule number="8" action="NW" value="0.0" visits="0">
      <condition N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="food" NW="wall"/>
    </rule>
    <rule number="9" action="N" value="12.482899476479998" visits="5">
      <condition N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="10" action="NE" value="31.253362417178355" visits="6">
      <condition N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="11" action="E" value="72.25372096523714" visits="22">
      <condition N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="12" action="SE" value="6.48" visits="7">
      <condition N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="13" action="S" value="0.0" visits="5">
      <condition N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="14" action="SW" value="0.0" visits="3">
      <condition N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="15" action="W" value="510.36781655162883" visits="11">
      <condition N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="16" action="NW" value="0.0" visits="2">
      <condition N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="17" action="N" value="0.0" visits="3">
      <condition N="wall" NE="wall" E="food" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="18" action="NE" value="0.0" visits="5">
      <condition N="wall" NE="wall" E="food" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="19" action="E" value="865.782272" visits="9">
      <condition N="wall" NE="wall" E="food" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="20" action="SE" value="106.272" visits="5">
      <condition N="wall" NE="wall" E="food" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="21" action="S" value="0.0" visits="3">
      <condition N="wall" NE="wall" E="food" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="22" action="SW" value="0.0" visits="5">
      <condition N="wall" NE="wall" E="food" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="23" action="W" value="0.0" visits="3">
      <condition N="wall" NE="wall" E="food" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="24" action="NW" value="0.0" visits="3">
      <condition N="wall" NE="wall" E="food" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="25" action="N" value="0.0" visits="5">
      <condition N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="26" action="NE" value="0.0" visits="5">
      <condition N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="27" action="E" value="23.373962987578103" visits="6">
      <condition N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="28" action="SE" value="0.0" visits="2">
      <condition N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="29" action="S" value="0.0" visits="4">
      <condition N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="30" action="SW" value="0.0" visits="3">
      <condition N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="31" action="W" value="0.0" visits="2">
      <condition N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="32" action="NW" value="0.0" visits="4">
      <condition N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="33" action="N" value="23.025467706232604" visits="2">
      <condition N="wall" NE="wall" E="wall" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="34" action="NE" value="0.38870345318400007" visits="1">
      <condition N="wall" NE="wall" E="wall" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="35" action="E" value="4.135983639842832" visits="2">
      <condition N="wall" NE="wall" E="wall" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="36" action="SE" value="1.7275709030400002" visits="2">
      <condition N="wall" NE="wall" E="wall" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="37" action="S" value="19.453405598095614" visits="2">
      <condition N="wall" NE="wall" E="wall" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="38" action="SW" value="12.122001478574001" visits="1">
      <condition N="wall" NE="wall" E="wall" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="39" action="W" value="209.84769362779977" visits="19">
      <condition N="wall" NE="wall" E="wall" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="40" action="NW" value="14.393315416217503" visits="2">
      <condition N="wall" NE="wall" E="wall" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
  </value-table>
  <curves>
    <curve name="steps">
      <x>2 4 6 8 10 12 14 16 18 20</x>
      <y>30.5 15.0 2.5 2.0 1.5 12.5 3.5 12.5 3.5 2.0</y>
    </curve>
  </curves>
  <history digest="3fb479cfbed36d92">
    <training system="sarsa" seed="0" done="20" total="20" environment-steps="171" rewound="false" picked="false" unit="trial" release="0.2.0" from-checkpoint="false" auto="step_limit" slip="0.0">
      <maze wrap="false" name="Woods100" note="As described in Métivier and Lattaud 2002." moves="8" senses="8">
        <row>#########</row>
        <row>#...F...#</row>
        <row>#########</row>
      </maze>
      <parameters>
        <parameter name="trials" value="20"/>
        <parameter name="step_limit" value="100"/>
        <parameter name="epsilon" value="0.2"/>
        <parameter name="beta" value="0.2"/>
        <parameter name="gamma" value="0.9"/>
      </parameters>
      <measures>
        <measure name="steps" value="8.55"/>
        <measure name="success" value="1.0"/>
        <measure name="trial_limit" value="100.0"/>
      </measures>
    </training>
  </history>
  <checkpoint version="1" seal="e84bdc2467cad25655cb97a5fbc299fe2b270e02769b36919c614f10624a798e">
    <data>UEsDBC0AAAAIAAAAIQDOzvFW//////////8IABQAcGFzdC5ucHkBABAAQQEAAAAAAADXAAAAAAAAAJ3NwUrEMBCA4fXqU4RcqlAkSZs22QfwpnjxIMuypMnELbRNSLJeap/CF3ZWwQdwbv83MPP1/Pr08naz+9itlYNsU7Un1eeFVzWpfEglmeUUkoOrP5opA3o+mwjYd1w39X1NNvLvuV2pcSEWcHRPlss01YTmkqDYM2Skw2GlJY34GEOwny3E0zTOY0Hh7EoQ8ziFBZs9COwBivmLdzPPv6W3Gk8cj4gxheARqZDet05aoQZtBGjPlFfAOqG474GbvpG9bazpFJfeNr41INtOa9lyq8Tg6fYNUEsBAi0DLQAAAAgAAAAhAM7O8VbXAAAAQQEAAAgAAAAAAAAAAAAAAIABAAAAAHBhc3QubnB5UEsFBgAAAAABAAEANgAAABEBAAAAAA==</data>
  </checkpoint>
</alcsviz-run>
