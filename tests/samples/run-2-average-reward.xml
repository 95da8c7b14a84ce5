<alcsviz-run version="2">
  <maze name="Corridor"><row>#####</row><row>#..F#</row><row>#####</row></maze>
  <average-reward-rules fallback="random" average-reward="600" reliable-first="true" theta-r="0.9">
    <rule actions="E" reward="400"><condition E="food"/><effect E="wall"/></rule>
    <rule actions="E" reward="-200"><condition E="path"/><effect E="food" W="path"/></rule>
    <rule actions="W" quality="0.5" reward="300"><effect E="path" W="wall"/></rule>
  </average-reward-rules>
</alcsviz-run>
