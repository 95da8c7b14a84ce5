<alcsviz-run version="2">
  <maze name="Woods101"/>
  <chains vote="strength">
    <state memory="4" name="from the east"/>
    <rule number="1" action="S" strength="900"><condition S="food"/></rule>
    <rule number="2" action="SE" strength="300"><condition N="wall" E="path" SE="path" S="wall" W="path"/></rule>
    <rule number="3" action="NW" strength="200"><condition N="path" S="path" NW="path"/></rule>
    <rule number="4" follows="3" action="SW" strength="5"><condition N="wall" S="wall"/></rule>
    <rule number="5" action="NW" strength="150"><condition E="wall" S="path" NW="path"/></rule>
    <rule number="6" follows="5" action="SW" strength="5"><condition N="wall"/></rule>
    <rule number="7" action="N" strength="250"><condition N="path" S="wall path" NE="wall"/></rule>
    <rule number="8" action="NE" strength="400"><condition NE="path" S="path"/></rule>
    <rule number="9" action="S" strength="100"><condition N="wall" S="path"/></rule>
  </chains>
</alcsviz-run>
