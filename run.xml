<?xml version='1.0' encoding='UTF-8'?>
<!--
  What a learning agent found out about a maze (# wall, . path, F food; Q and G are a second wall and food), saved so
  that training can go on. A condition matches where each neighbour that it names (N is up) shows one of the tiles
  listed. The agent is at a node, Start at first. The first edge from there that matches gives its move and its next
  node. With none, it moves at random and stays at its node. At End it stops for good.
  Export it as XML to get the same rules with an explanation of what the agent does.
-->
<alcsviz-run version="2" seed="0" seconds="0.0" title="Hand-written agent" slip="0.0">
  <maze wrap="false" name="Maze7" note="As described in Zang, Li and Wang 2015." moves="8" senses="8">
    <row>#####</row>
    <row>#...#</row>
    <row>#.#.#</row>
    <row>#.#.#</row>
    <row>#.#.#</row>
    <row>#F###</row>
    <row>#####</row>
  </maze>
  <progress done="0" total="0" unit="trial" earlier="0"/>
  <parameters/>
  <measures/>
  <automaton nodes="6">
    <edge number="1" from="Start" to="Start" action="random">
      <condition S="wall"/>
    </edge>
    <edge number="2" from="Start" to="End" action="E">
      <condition N="wall"/>
    </edge>
    <edge number="3" from="Start" to="1" action="N">
      <condition/>
    </edge>
    <edge number="4" from="4" to="4" action="N">
      <condition/>
    </edge>
  </automaton>
  <curves/>
  <history digest="91d1bd6b80e063b8"/>
</alcsviz-run>
