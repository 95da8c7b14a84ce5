<?xml version='1.0' encoding='UTF-8'?>
<!--
  What a learning agent found out about a maze (# wall, . path, F food; Q and G are a second wall and food).
  The agent senses its eight neighbours N, NE, E, SE, S, SW, W, NW, and moves to one of them. A rule or edge
  applies where every neighbour named in its condition shows one of the tiles listed.
-->
<alcsviz-run version="1" system="atnosferes-plus" seed="2" slip="0.0" seconds="0.01763167099999996">
  <maze wrap="false" name="Woods100" note="As described in Métivier and Lattaud 2002.">
    <row>#########</row>
    <row>#...F...#</row>
    <row>#########</row>
  </maze>
  <progress done="3" total="3" unit="round" earlier="0"/>
  <parameters>
    <parameter name="rounds" value="3"/>
    <parameter name="max_nodes" value="4"/>
    <parameter name="temperature" value="0.6"/>
    <parameter name="parsimony" value="0.3"/>
    <parameter name="step_limit" value="100"/>
  </parameters>
  <measures>
    <measure name="steps" value="2.3333333333333335"/>
  </measures>
  <automaton nodes="3">
    <edge number="1" from="Start" to="Start" action="E">
      <condition E="food second-food"/>
    </edge>
    <edge number="2" from="Start" to="1" action="E">
      <condition W="wall second-wall"/>
    </edge>
    <edge number="3" from="Start" to="Start" action="W">
      <condition/>
    </edge>
    <edge number="4" from="1" to="Start" action="E">
      <condition/>
    </edge>
  </automaton>
  <curves>
    <curve name="steps">
      <x>1 2 3</x>
      <y>2.3333333333333335 2.3333333333333335 2.3333333333333335</y>
    </curve>
  </curves>
  <checkpoint version="1" seal="6bba834094da972e66dad4be8de82e4843d740d3ed9decb8266ea6fd9b959f70">
    <data>UEsDBC0AAAAIAAAAIQCxa6fu//////////8JABQAY2xvY2subnB5AQAQADABAAAAAAAApgAAAAAAAACb7BfqGxDJyPCNoVo9JbU4uUjdSiFaQ70oMS8lPze+uCSxJFVdR0HdptRCXVNHQUM9tSIxF0WgKL80LwUskgkVycgvyqzKz0MRK07OL4IYlAYTKUktKIaLxAIZaflFJUB74/OLUlJBznBLzClOBYoXZyQWpAL5GoY6QJ21CtQEXDdrDEz/FYQzLC449OFRoi0nMwME8EHp/RGfulX3MzmsXgUCTA4AUEsDBC0AAAAIAAAAIQBeS1VE//////////8HABQAb3duLm5weQEAEADAAQAAAAAAAFoAAAAAAAAAm+wX6hsQychQxlCtnpJanFykbqWgbpNppK6joJ6WX1RSlJgXn1+UkgoSd0vMKU4FihdnJBakAvkapjoKxkaaOgq1CuQCLjaG/xQBJgr1C1Gon1L3szFQ5gMAUEsDBC0AAAAIAAAAIQAGlI8///////////8MABQAY2hhbXBpb24ubnB5AQAQAMABAAAAAAAAWgAAAAAAAACb7BfqGxDJyFDGUK2eklqcXKRupaBuk2mkrqOgnpZfVFKUmBefX5SSChJ3S8wpTgWKF2ckFqQC+RqmOgrGRpo6CrUK5AIuNob/FAEmCvUrUaifUveD9FPiBwBQSwMELQAAAAgAAAAhAGM26fj//////////woAFABpbl91c2UubnB5AQAQACABAAAAAAAAUAAAAAAAAACb7BfqGxDJyFDGUK2eklqcXKRupaBek2SorqOgnpZfVFKUmBefX5SSChJ3S8wpTgWKF2ckFqQC+RqmOgrGRpo6CrUK5AIuRgb8gPby+FUAAFBLAwQtAAAACAAAACEAczQ/af//////////CgAUAHJlY29yZC5ucHkBABAAoAAAAAAAAABWAAAAAAAAAJvsF+obEMnIUMZQrZ6SWpxcpG6loG6TZqGuo6Cell9UUpSYF59flJIKEndLzClOBYoXZyQWpAL5GkY6CkaaOgq1CmQDLgYw+GC/ehUIMDlA+AwOMD4AUEsBAi0DLQAAAAgAAAAhALFrp+6mAAAAMAEAAAkAAAAAAAAAAAAAAIABAAAAAGNsb2NrLm5weVBLAQItAy0AAAAIAAAAIQBeS1VEWgAAAMABAAAHAAAAAAAAAAAAAACAAeEAAABvd24ubnB5UEsBAi0DLQAAAAgAAAAhAAaUjz9aAAAAwAEAAAwAAAAAAAAAAAAAAIABdAEAAGNoYW1waW9uLm5weVBLAQItAy0AAAAIAAAAIQBjNun4UAAAACABAAAKAAAAAAAAAAAAAACAAQwCAABpbl91c2UubnB5UEsBAi0DLQAAAAgAAAAhAHM0P2lWAAAAoAAAAAoAAAAAAAAAAAAAAIABmAIAAHJlY29yZC5ucHlQSwUGAAAAAAUABQAWAQAAKgMAAAAA</data>
  </checkpoint>
</alcsviz-run>
