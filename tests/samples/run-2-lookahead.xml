<alcsviz-run version="2">
  <maze name="Corridor"><row>#####</row><row>#..F#</row><row>#####</row></maze>
  <lookahead-rules gamma="0.9">
    <rule action="E" payoff="1000" ending="1"><condition E="food"/><effect E="wall"/></rule>
    <rule action="E" quality="0.9"><condition E="path"/><effect E="food" W="path"/></rule>
    <rule action="W"><condition W="path"/><effect E="path" W="wall"/></rule>
    <rule action="N"><condition N="wall"/></rule>
    <value-rule payoff="1000" quality="0.75"><condition E="food"/></value-rule>
    <value-rule payoff="800" quality="0.25"/>
  </lookahead-rules>
</alcsviz-run>
