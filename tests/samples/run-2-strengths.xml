<?xml version="1.0" encoding="UTF-8"?>
<!-- Written by hand. In Woods100 it goes east, and turns back for good at the eastern end. -->
<alcsviz-run version="2">
  <maze name="Woods100"/>
  <strength-rules>
    <state memory="1" name="going west"/>
    <rule action="E" register-condition="0" strength="30"/>
    <rule action="W" strength="20"/>
    <rule action="W" strength="20" numerosity="4" experience="12"><condition W="food"/></rule>
    <rule action="W" register-action="1"><condition E="wall"/></rule>
  </strength-rules>
</alcsviz-run>
