<?xml version='1.0' encoding='UTF-8'?>
<!--
  What a learning agent found out about a maze (# wall, . path, F food; Q and G are a second wall and food).
  The agent senses its eight neighbours N, NE, E, SE, S, SW, W, NW, and moves to one of them. A rule or edge
  applies where every neighbour named in its condition shows one of the tiles listed.
-->
<alcsviz-run version="1" system="atnosferes" seed="0" slip="0.0" seconds="0.0001466539999999128">
  <maze wrap="false" name="Woods101" note="As described in Bagnall and Zatuchna 2005.">
    <row>#######</row>
    <row>#.....#</row>
    <row>#.#.#.#</row>
    <row>#.#F#.#</row>
    <row>#######</row>
  </maze>
  <progress done="1" total="10000" unit="generation" earlier="0"/>
  <parameters>
    <parameter name="generations" value="10000"/>
    <parameter name="codons" value="100"/>
    <parameter name="individuals" value="20"/>
    <parameter name="survival" value="0.2"/>
    <parameter name="mutation" value="0.01"/>
    <parameter name="indel" value="0.005"/>
    <parameter name="step_limit" value="20"/>
  </parameters>
  <measures>
    <measure name="steps" value="16.851273204527057"/>
  </measures>
  <automaton nodes="7">
    <edge number="1" from="2" to="1" action="E">
      <condition N="food second-food" NE="wall second-wall" NW="wall second-wall"/>
    </edge>
    <edge number="2" from="1" to="1" action="random">
      <condition/>
    </edge>
    <edge number="3" from="3" to="1" action="random">
      <condition SE="path" SW="food second-food" W="food second-food"/>
    </edge>
    <edge number="4" from="4" to="3" action="SW">
      <condition SE="path"/>
    </edge>
    <edge number="5" from="3" to="1" action="random">
      <condition W=""/>
    </edge>
    <edge number="6" from="Start" to="1" action="S">
      <condition/>
    </edge>
    <edge number="7" from="1" to="1" action="random">
      <condition SW="food second-food"/>
    </edge>
    <edge number="8" from="2" to="2" action="W">
      <condition E="" SE="" SW="path"/>
    </edge>
    <edge number="9" from="1" to="4" action="random">
      <condition NE="food second-food" E="wall second-wall" S="" SW="wall second-wall" NW="food second-food"/>
    </edge>
    <edge number="10" from="1" to="End" action="W">
      <condition N="wall second-wall" E="" SE="food second-food"/>
    </edge>
    <edge number="11" from="1" to="1" action="N">
      <condition N="food second-food" E="wall second-wall" SE="wall second-wall" SW="path"/>
    </edge>
    <edge number="12" from="1" to="End" action="random">
      <condition SW="wall second-wall"/>
    </edge>
    <edge number="13" from="4" to="End" action="random">
      <condition NE="wall second-wall"/>
    </edge>
    <edge number="14" from="4" to="1" action="NW">
      <condition NE="path" S="wall second-wall"/>
    </edge>
    <edge number="15" from="4" to="1" action="random">
      <condition SE="food second-food"/>
    </edge>
    <edge number="16" from="1" to="4" action="random">
      <condition/>
    </edge>
    <genome>101101 110111 110101 101100 000101 001111 001001 110011 010001 010011 100011 111100 111010 001000 101001 110110 010100 000000 011010 111110 010000 101111 000100 001110 010100 100111 010000 110111 010100 001101 101111 101110 010100 001010 100000 100001 011101 111110 011001 000010 000001 000000 111101 110010 111101 110001 111101 110111 110001 100010 111001 000010 000000 011000 000101 101101 000100 111111 000001 101100 001011 111011 010110 000100 100100 100111 000001 110011 110010 100000 110011 101010 111000 100101 100100 100010 011110 010000 101101 001100 001011 100000 111101 111001 101001 110011 011000 111111 011111 001101 110110 011110 100110 110100 100110 010101 111000 010101 001110 010101</genome>
  </automaton>
  <curves>
    <curve name="steps">
      <x>1</x>
      <y>16.851273204527054</y>
    </curve>
  </curves>
  <checkpoint version="1" seal="fd7617a33a7298e1d47547a959759f37246bf105f81dcfec63a4d575bb0c6859">
    <data>UEsDBC0AAAAIAAAAIQAtityo//////////8JABQAY2xvY2subnB5AQAQACgBAAAAAAAAlwAAAAAAAACb7BfqGxDJyPCNoVo9JbU4uUjdSiFaQ70oMS8lPze+uCSxJFVdR0HdptRCXVNHQUM9PTUvtSixJDM/DyycCRUGqs9GEUjLL81LSU1BEctJLC6JLy4tKsssyy8Cy6QBZWKBjLT8ohKgEfH5RSmpIBe4JeYUpwLFizMSC1KBfA1DHaAJtQpUB1wv9y1dxB4kvY+RARWIoPEBUEsDBC0AAAAIAAAAIQBfnM5G//////////8PABQAaW5kaXZpZHVhbHMubnB5AQAQAKBRAAAAAAAA1QcAAAAAAADt2Umu48YBBmBOEimKk8RRFOd5EsVBHDSQ9Cq7BNkkQBAE9kv3s/0Ap7vRr51NHCB3yAVylBzFp8g6bbuToBHJyErOor4NVVUCpX/zq8T66y9+9fNf/gaG/gH9KXz5+PzibXiyfhuFz+8e3zyHmRVePu/DOLOi8PGPD199/fDu6fWrH+afPsw/PX/68vHd49s/PL16en739OK7xW9+X/578eHNm7cPT8+PLz9a+H7w6/aHwVePr7549+VHd33x+uWHD/rm6/L9JSqLosji+HfvZz5//fbd24dXn75++/Lxu6/7s4evnh/fzz9/+fDm8f04qt6/M7P+bP0PSOh7T5/A0MdefrjCG/a0c471OUrxeWiQShbOdNvPZNyoGrwJ0/XqMEJuRzKEQ+fQaaNyNcX26GiQcBzSwSrYn4oyNYhLmsIqpVdbvW0Lj8NXqQF3GoeboQcBAPDT++TxZg+0p2qYmYi6qGh2juUqzZ0NJiljyz22J5tc9iXBieV2hPI0N9dz5309CL4Lk2uRsRJ8NfqhjFoeVCMXeOnuIGfFUyGdcAt8sjTYqw7M+czdOy4AAFf85eXNHkAkfGjIdrG2JUbvRv3o8qQr446YNEXuCdmIORWO913ApxGncmOaStgWmU5+sFsmktTUp9I/okVtnE+wZR7KI0MW8DTDSwRakJ0ZcY7G3zsuAABXfPvlzR4IOh9pGYu81AKRLZae3RIrSVpFI+I2zNiZ4oB109lIW4xgfaPFNgXP+juv0dTsUsKT68RUrIw7lJS8uJLJTFqy+G6saCZthum4JJ0Wqu4dFwCAK7794mYPQE5y4IqFanetSjWHZJPJMHWwMF6f/AWdnqrNqkuTqvQKv47lMk6xIRViuFjYMrE3Bc48NWLR5VEx5eRyl4rxWjxpUsgaW0ZH7XWVbSH5zmkBALjq9nPCxDgGYwTHkzw/QFvqrNmHAK7T8CjYEZ0IESyOqWNGTd5aLInpRNLAdaRMRpbPtsdZXe2k7biUsPJMDiThW3JisAaetc2MI/MKtcfouAQ9AAD/D35kP+AnM/csmKKoDhcLpthMRQNSNlhOiRb4bC8sqET2FDOw97m7nyxfhBeMVe3P2RLZuKhXZnkfbNr+ssoOycrckbY4cZFC8ri7652i5k5TAp4PAMD/A+t2D9Dztp9vu/DCFKQg6RGkZdvcGKF1hU/DjEURtOknidMIvxxV1MgOFOOfJ/ts5iI29TVWods67TRCYRbUHrHapER6xNOYpGmxM91LG5ue7h0XAIBrbv8vgIIpFsJj4anETmlHP0qs5aWlkhbiIm9NJXhfubC49q0czcJhcFBH6jUNok5bHys6HatwSHJGpsaaHgsPdLkj+gpBpVVn9moep7EzT++cFQCAqz578Z8e+PDiXz2w65psxi7qFe9eTkTcCpA6cnuMEUKuE+h9LpCWrY8bBIaGaiiHrnSOCKTMdtgEZ8uzhHkhXFdWnfS+5xjcjlpawzGulcmkWyM4BGIvMuJPkBgAgP9yez/gh+pyd2ANJlBQPW4HaCPG0LmJnGM7N9Aa6yxqIKe1YSsME0lBQUWCxieiR6HLQDW0Xjgio56r09DOJYJ0zY7VWKwJl4Wul7UqIsj8xNw7LQAAV/zt89vnBTLBX1y+69ULoV/cJOXiiEXHAMU5rkmTAGOPa6FStg5Nw9RMt9tmpTKuXaV06lN7bxks/J0GN3K3Dtd9U8K6t+VYxD4qax4bNgS2r9bZveMCAHDF32/3QDpuKn5jMst5DZt7NncCDMa25gTRmmPuaczBjhA5XwyY3bgs5zhchx2dgm01ZZtrLXYQjVZaZbNLhyqNJcsk4zJ7g8kWwxI1KEWn2sRd3zsuAABXfHb7vMBwTlQYk3krbymyzXA23FVybdUx6yKo76zGiSgE00fNpnd2QiHz24yJOabCkXoRKRtmTOWUzNgavfCbPecOGam3Oi4w7YAkdXZsQmc5v3dcAACusG7vB6bdSs2DSF5xORkuYJn0In5JczSyrBPc7TULlrkDE8cXR+WVSnIbpyIPy9hv3QE1YtzfZRDhao223iOXkj9ogjhXq40trukR15Gi3akcfu+4AABcc3s/4OwlwR8sVHMuQxsvJuJwXJuHiPO5iZ+R1EA4NnRqnBxNV9ylhneyI3PkQuXZ+Vo/tJE4BJvc1JmjH8rwqqChXq67yNhPU7lxtOO5khYX5d5pAQC44kf2A8ZWgC/pqDCMXdsOSyCKX3CprTHHKY56ZMFv7XNv59yk7meS4w29s92nNdX35ZwM1hy6tr2kVkzTW60uslfNTzkbWONqdWI8spkv8mpoyXvHBQDgmtvnhnvJo/pNfizSkyZp4UknNs4ywPHt/hxpKL3YRQYtiNiOmxkGvcnMPdMSDBFHPHXBMLShaLVEYZ41kS0jB54WSdGG98KDjZ+JITmoOupoh3unBQDgmts9wAfIiefFVNJXYdxiyzAksSNCzZjEoqkB0y27DT3PW01sEIfbiCTipu7w86oJahhipA7LRixc2rVBE4rrHHbjUEVC0JBBXQSbrlrjjLy/d1oAAK653QPUJhqV9qyqiHLZRZDrhBqnMrbLwesKLZkZIXBukAjKdkNL8J4p+8v0/pdeo9W6aVI5cuKK8GyPEgsf3RJVMCp4ycEIXSLVGKR5orsZsrl3WgAAPvZPUEsDBC0AAAAIAAAAIQAEIqQt//////////8LABQAcmFua2luZy5ucHkBABAAIAEAAAAAAAB5AAAAAAAAAJvsF+obEMnIUMZQrZ6SWpxcpG6loG6TaaGuo6Cell9UUpSYF59flJIKEndLzClOBYoXZyQWpAL5GkYGOpo6CrUK5AMuTgYIYILSjFBaAEoLM6ACVijNDKVZoDQHlGaD0lxQmh1K80BpXijNDaX5oTQflBaE0kJQGgBQSwMELQAAAAgAAAAhALtdi73//////////wwAFABjaGFtcGlvbi5ucHkBABAACAUAAAAAAAAeAQAAAAAAAJvsF+obEMnI8I2hWj0ltTi5SN1KIVpDvbgktaBYXUdB3SbNQl1TR0FDPbUsMac0sSQzPw8ingkVzyyOT0ktSS3KzczLLC7JTAZJ1iQZwiUTCwqKEjOLU1NQJMCcMDMIJyc1L70kA8XU5PwUqEU1pYZASsPQwMBAR1MzFiiSll9UUpSYF59flJIKcq5bYk5xKlC8OCOxIBXI1zDUAZpRq0AM4FqUnsv19qaBAwMaSIHSuuamOqz8nMaCwso2VhyaZiIMUnYC+ix8IuoC5iK8+noiXAqKsnaSTIwMtka2hrbmhkqWTAwSrLos9ow63NZiLCrqjMZGCsZaFqoqSnICujzcCraWmsYS9vK8ZnJqJmqiFqJ8ouh2j4JRMAroCwBQSwMELQAAAAgAAAAhALcsdqH//////////woAFAByZWNvcmQubnB5AQAQAJAAAAAAAAAAUwAAAAAAAACb7BfqGxDJyFDGUK2eklqcXKRupaBuk2ahrqOgnpZfVFKUmBefX5SSChJ3S8wpTgWKF2ckFqQC+RqGOgpGmjoKtQpkAy4GMPhgvyg9l+vtTQMHAFBLAQItAy0AAAAIAAAAIQAtityolwAAACgBAAAJAAAAAAAAAAAAAACAAQAAAABjbG9jay5ucHlQSwECLQMtAAAACAAAACEAX5zORtUHAACgUQAADwAAAAAAAAAAAAAAgAHSAAAAaW5kaXZpZHVhbHMubnB5UEsBAi0DLQAAAAgAAAAhAAQipC15AAAAIAEAAAsAAAAAAAAAAAAAAIAB6AgAAHJhbmtpbmcubnB5UEsBAi0DLQAAAAgAAAAhALtdi70eAQAACAUAAAwAAAAAAAAAAAAAAIABngkAAGNoYW1waW9uLm5weVBLAQItAy0AAAAIAAAAIQC3LHahUwAAAJAAAAAKAAAAAAAAAAAAAACAAfoKAAByZWNvcmQubnB5UEsFBgAAAAAFAAUAHwEAAIkLAAAAAA==</data>
  </checkpoint>
</alcsviz-run>
