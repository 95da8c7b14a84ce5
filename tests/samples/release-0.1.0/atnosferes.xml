<?xml version='1.0' encoding='UTF-8'?>
<!--
  What a learning agent found out about a maze (# wall, . path, F food; Q and G are a second wall and food).
  The agent senses its eight neighbours N, NE, E, SE, S, SW, W, NW, and moves to one of them. A rule or edge
  applies where every neighbour named in its condition shows one of the tiles listed.
-->
<alcsviz-run version="1" system="atnosferes" seed="2" slip="0.0" seconds="0.0014210569999999478">
  <maze wrap="false" name="Woods100" note="As described in Métivier and Lattaud 2002.">
    <row>#########</row>
    <row>#...F...#</row>
    <row>#########</row>
  </maze>
  <progress done="40" total="40" unit="generation" earlier="0"/>
  <parameters>
    <parameter name="generations" value="40"/>
    <parameter name="codons" value="100"/>
    <parameter name="individuals" value="20"/>
    <parameter name="survival" value="0.2"/>
    <parameter name="mutation" value="0.01"/>
    <parameter name="indel" value="0.005"/>
    <parameter name="step_limit" value="20"/>
  </parameters>
  <measures>
    <measure name="steps" value="8.666666666666666"/>
  </measures>
  <automaton nodes="8">
    <edge number="1" from="2" to="2" action="random">
      <condition NW="path"/>
    </edge>
    <edge number="2" from="2" to="End" action="random">
      <condition NE="wall second-wall"/>
    </edge>
    <edge number="3" from="2" to="2" action="SW">
      <condition NE="food second-food"/>
    </edge>
    <edge number="4" from="2" to="2" action="random">
      <condition/>
    </edge>
    <edge number="5" from="3" to="2" action="N">
      <condition NE="wall second-wall" SE="food second-food" W="path"/>
    </edge>
    <edge number="6" from="3" to="3" action="E">
      <condition NW="wall second-wall"/>
    </edge>
    <edge number="7" from="3" to="3" action="random">
      <condition/>
    </edge>
    <edge number="8" from="4" to="4" action="random">
      <condition/>
    </edge>
    <edge number="9" from="4" to="End" action="random">
      <condition/>
    </edge>
    <edge number="10" from="Start" to="3" action="W">
      <condition NE="wall second-wall" SE="wall second-wall"/>
    </edge>
    <edge number="11" from="Start" to="3" action="random">
      <condition/>
    </edge>
    <edge number="12" from="2" to="2" action="random">
      <condition N="wall second-wall" NW="food second-food"/>
    </edge>
    <edge number="13" from="3" to="3" action="random">
      <condition N="wall second-wall" NW="food second-food"/>
    </edge>
    <edge number="14" from="6" to="6" action="random">
      <condition N="wall second-wall" NW="food second-food"/>
    </edge>
    <genome>111011 110000 001001 101010 010101 000100 101101 111100 000101 011010 001010 000001 010100 000100 101111 000110 000101 000011 010001 100101 110101 000001 100011 001111 110011 111100 000011 100111 111011 001011 010100 000001 111011 101100 111001 011110 100011 000010 100010 111010 001010 010011 000011 010111 011001 110110 011110 100111 110101 110101 000111 010100 001000 010111 010011 111000 101110 110110 100000 110100 001101 010100 000110 101011 001000 111100 100011 011010 010101 110110 000010 111001 100010 010001 011001 011111 001010 000001 110110 011100 010001 100000 111000 010011 001101 001001 101000 000000 001011 000100 100010 100010 000111 011011 100011 001001 110100 000111 101010 111011</genome>
  </automaton>
  <curves>
    <curve name="steps">
      <x>1 2 4 5 18 19 40</x>
      <y>14.965633727840029 13.67244366934125 13.67244366934125 9.162268730767815 9.162268730767815 8.666666666666666 8.666666666666666</y>
    </curve>
  </curves>
  <checkpoint version="1" seal="f347a38fd6fca32fba47d30268ac14c65f0924ee9397773c380210f5bcbe93fb">
    <data>UEsDBC0AAAAIAAAAIQBh0xRi//////////8JABQAY2xvY2subnB5AQAQACgBAAAAAAAAlwAAAAAAAACb7BfqGxDJyPCNoVo9JbU4uUjdSiFaQ70oMS8lPze+uCSxJFVdR0HdptRCXVNHQUM9PTUvtSixJDM/DyycCRUGqs9GEUjLL81LSU1BEctJLC6JLy4tKsssyy8Cy6QBZWKBjLT8ohKgEfH5RSmpIBe4JeYUpwLFizMSC1KBfA1DHaAJtQpUB1zZprF+LIku3zUYUIEIGh8AUEsDBC0AAAAIAAAAIQDcGlCg//////////8PABQAaW5kaXZpZHVhbHMubnB5AQAQAKBRAAAAAAAA5QMAAAAAAADtnFtP2nAYxks7KBQ5I8hhWiiBFioHV4scPFwtmTtEL7bELIthUieJAwK4m7mE77AvtE+16/1bWmgRCiaL6Zb3d1NaDMrNk+d9nvfvz3fv355d2LDf2PdcWxpeDXJ1+iObG46k/jDH07nm9UGO42k2J31r3d61Rp1ed/K8oz7vDC/b0kgafO10O8NR50p+8/5zZfpmq98ftDpDqW14Q7n5IE5ubqXul9GN4VOvem31F93fVdCFrZTLZZ7jPqEn173BaNDqXvYGbUn+c1+2bocSej68afUldM/uoZ/k6R/0GlCYwumJbfIC065t9VoqO/P2jcOmPUi5wnTJ4bNxmbSNKL0QsHJ959BW2KgUmXBaoAjCHhMjxWotGnBWQ+xRlsu4wrhrt8nEvSJeKwRi2xQuJlMpOuThyk5HJo0TCcZVJvMNDAAAC2CiA4KzKOvAZpxyR5AOkPZUJk0wsg5UFB1IGnTAi3TAP68DEZGopVUdqHAc6XEd0I4Mg5MxxiWQRdABALAC49dTHdDQ+QG33g881IFUkfEjHQgR9ueiw6gDftzFHS3wA+zMDwhkHXQAACzB+XIdUPxArbk5nQtSylzAIB1oaH4A6YA7pPgBH9KBoLMa4ItiKuNKan4Ar+VnfiCK/EAmgnQginQgTJYahaf+ugAAPOTk3Hwu4NFckKDcih8IzPxAfKdpK2yXp35AnQuCih8QdzMe/0QHcBpX54JssjLJB3BZB8gEzAUAYB3WyAcW+IG6zg9QRj/A6v2AQ8T1+YDiBxygAwBgMdbLCVflA0Yd0OeE+IKccKYDMBcAgAUYX5jlhPreMCv3hntLesOtSW+o5ITHc71hI5BAOrD3oDcUoDcEAGswfrNCB/Zn+wMpWQfm/QCt+oGoT1zgB7S+IK72BRuKDoiyDsRABwDAIvw6W9EXTPMBcpYP0Kb5QEnOB5bvEUE+AACWwywfYPX5QNaYD8h9AfID2EwHhPXyAcxBp3HfRAcgHgAAS2AyF/y9viAJfQEAWJnHnS9YlhMu2ys2O18A+QAAWAXT3lDWAV6dCyg0F/BzvaF3eW9ILNgfqKG5gKXBDwCA1Xg1mwvUFwY/wE/9QG7FeUPkByKr/YBhfwD8AABYgvHp0nygIOuAV9MBn4N8NtUBNSdU94qD+r1iJR8Q1HxgCxd0fiDFKnvFSAcwbS5gnvr7AgCwgNX7hAvzgcScHxAivn0O9gkB4N/kkecLCKZU1e0RpeF8AQD8B6zbF/g0P3Cs+AFy15afzwcayv8jcqr5gGdxX+B3ZpEO2JR9Qgp0AAAswfq9IWlfkg+YnTs25AO0lg9AbwgAFuEPUEsDBC0AAAAIAAAAIQDhU2Vf//////////8LABQAcmFua2luZy5ucHkBABAAIAEAAAAAAAB4AAAAAAAAAJvsF+obEMnIUMZQrZ6SWpxcpG6loG6TaaGuo6Cell9UUpSYF59flJIKEndLzClOBYoXZyQWpAL5GkYGOpo6CrUK5AMuPgZUIASleaE0M5QWhtLcUJoFSnNAaXYozQalWaE0D5TmhNJcUJoRSjNBaUEozQ+lBaA0AFBLAwQtAAAACAAAACEA32gmhP//////////DAAUAGNoYW1waW9uLm5weQEAEAAIBQAAAAAAABsBAAAAAAAAm+wX6hsQycjwjaFaPSW1OLlI3UohWkO9uCS1oFhdR0HdJs1CXVNHQUM9tSwxpzSxJDM/DyKeCRXPLI5PSS1JLcrNzMssLslMBknWJBnCJRMLCooSM4tTU1AkwJwwMwgnJzUvvSQDxdTk/BSoRTWlhkBKw9DAwEBHUzMWKJKWX1RSlJgXn1+UkgpyrltiTnEqULw4I7EgFcjXMNQBmlGrQAzgCgUDRQcGNJACpa0NOLVEWXRtWKW4GEVY9NlYmQVVTRmV+Y1tmNWtuUUYrXUs5ZSZlKy4hJnFJc3k1E1N2UU4xIUt9MwUTHhF2LQ5bJSlRM2YLJUEJeW5GM1kBBUshHk5NRi4WZSU2KWVOU3YtazR7R4Fo2AU0BcAAFBLAwQtAAAACAAAACEAK6LVnv//////////CgAUAHJlY29yZC5ucHkBABAAwAAAAAAAAABxAAAAAAAAAJvsF+obEMnIUMZQrZ6SWpxcpG6loG6TZqGuo6Cell9UUpSYF59flJIKEndLzClOBYoXZyQWpAL5GiY6CkaaOgq1CmQDLgYw+GA/46djd/o7XQcIn8FBsSih0ytCG8oXcQidL/5YJFgJyjd2CAUDRQcAUEsBAi0DLQAAAAgAAAAhAGHTFGKXAAAAKAEAAAkAAAAAAAAAAAAAAIABAAAAAGNsb2NrLm5weVBLAQItAy0AAAAIAAAAIQDcGlCg5QMAAKBRAAAPAAAAAAAAAAAAAACAAdIAAABpbmRpdmlkdWFscy5ucHlQSwECLQMtAAAACAAAACEA4VNlX3gAAAAgAQAACwAAAAAAAAAAAAAAgAH4BAAAcmFua2luZy5ucHlQSwECLQMtAAAACAAAACEA32gmhBsBAAAIBQAADAAAAAAAAAAAAAAAgAGtBQAAY2hhbXBpb24ubnB5UEsBAi0DLQAAAAgAAAAhACui1Z5xAAAAwAAAAAoAAAAAAAAAAAAAAIABBgcAAHJlY29yZC5ucHlQSwUGAAAAAAUABQAfAQAAswcAAAAA</data>
  </checkpoint>
</alcsviz-run>
