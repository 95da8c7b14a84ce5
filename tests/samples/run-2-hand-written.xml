<alcsviz-run version="2">
  <maze name="Woods100"/>
  <automaton>
    <edge from="looking" to="going east" action="E"><condition W="wall"/></edge>
    <edge from="looking" to="going west" action="W"><condition E="wall"/></edge>
    <edge from="looking" to="looking" action="E"><condition E="food"/></edge>
    <edge from="looking" to="looking" action="W"><condition W="food"/></edge>
    <edge from="looking" to="going east" action="E"/>
    <edge from="going east" to="going west" action="W"><condition E="wall"/></edge>
    <edge from="going east" to="going east" action="E"/>
    <edge from="going west" to="going west" action="W"/>
  </automaton>
</alcsviz-run>
