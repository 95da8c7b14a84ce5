<?xml version="1.0" encoding="UTF-8"?>
<alcsviz-run version="2">
  <maze name="Woods100"/>
  <u-tree>
    <question><condition E="food"/>
      <yes><rule number="1" action="E" values="E=1000 W=640" experience="12"/></yes>
      <no><question><condition W="wall"/>
        <yes><rule action="east"/></yes>
        <no><question ago="1" moved="E">
          <yes><question ago="2"><condition W="food"/>
            <yes><rule action="N" off="true"/></yes>
            <no><rule action="E" values="E=800 W=512"/></no>
          </question></yes>
          <no><rule action="W"/></no>
        </question></no>
      </question></no>
    </question>
  </u-tree>
</alcsviz-run>
