<?xml version='1.0' encoding='UTF-8'?>
<!--
  What a learning agent found out about a maze (# wall, . path, F food; Q and G are a second wall and food).
  The agent senses its eight neighbours N, NE, E, SE, S, SW, W, NW, and moves to one of them. A rule or edge
  applies where every neighbour named in its condition shows one of the tiles listed.
-->
<alcsviz-run version="1" system="xcs" seed="2" slip="0.0" seconds="0.0021072109999999977">
  <maze wrap="false" name="Woods100" note="As described in Métivier and Lattaud 2002.">
    <row>#########</row>
    <row>#...F...#</row>
    <row>#########</row>
  </maze>
  <progress done="400" total="400" unit="problem" earlier="0"/>
  <parameters>
    <parameter name="problems" value="300"/>
    <parameter name="test_problems" value="100"/>
    <parameter name="step_limit" value="50"/>
    <parameter name="population_limit" value="120"/>
    <parameter name="p_explore" value="0.5"/>
    <parameter name="beta" value="0.2"/>
    <parameter name="gamma" value="0.71"/>
    <parameter name="trace" value="0.0"/>
    <parameter name="gradient" value="true"/>
    <parameter name="epsilon_0" value="10.0"/>
    <parameter name="alpha" value="0.1"/>
    <parameter name="nu" value="5"/>
    <parameter name="p_hash" value="0.1"/>
    <parameter name="initial_prediction" value="500.0"/>
    <parameter name="theta_ga" value="400"/>
    <parameter name="chi" value="0.8"/>
    <parameter name="mu" value="0.002"/>
    <parameter name="theta_sub" value="20"/>
    <parameter name="theta_del" value="20"/>
    <parameter name="delta" value="0.1"/>
    <parameter name="specify" value="true"/>
  </parameters>
  <measures>
    <measure name="steps" value="12.86"/>
    <measure name="population" value="37.0"/>
    <measure name="reliable" value="2.0"/>
    <measure name="specificity" value="1.0"/>
  </measures>
  <payoff-rules register-bits="0" hierarchical="false" epsilon-0="10.0" theta-sub="20" time="1787">
    <rule number="1" action="N" prediction="602.4799999972441" error="170.79999999540675" fitness="0.49312000000000006" action-set-size="1.0" experience="3" numerosity="1" t-ga="1490">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="food second-food" NW="path wall second-wall"/>
    </rule>
    <rule number="2" action="NE" prediction="681.8138168714918" error="86.01599999995086" fitness="0.8671244492800001" action-set-size="2.71328" experience="9" numerosity="3" t-ga="1507">
      <condition N="wall second-wall" NE="wall second-wall" E="food second-food" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="path wall second-wall"/>
    </rule>
    <rule number="3" action="E" prediction="999.9999999999998" error="2.2739200154022514e-13" fitness="0.9999999999999998" action-set-size="4.000000070120437" experience="217" numerosity="4" t-ga="1648">
      <condition N="path wall second-wall" NE="wall second-wall" E="food second-food" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="path wall second-wall"/>
    </rule>
    <rule number="4" action="W" prediction="79.33823718523965" error="27.9922770366037" fitness="0.9999886961982737" action-set-size="1.0404466165730817" experience="51" numerosity="1" t-ga="1386">
      <condition N="wall second-wall" NE="wall second-wall" E="path wall second-wall" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="wall second-wall" NW="wall second-wall"/>
    </rule>
    <rule number="5" action="S" prediction="698.1830083297924" error="47.04914526598277" fitness="0.9455741744250881" action-set-size="2.6699607039999997" experience="13" numerosity="3" t-ga="1757">
      <condition N="wall second-wall" NE="wall food second-wall second-food" E="food second-food" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="6" action="SW" prediction="641.0001756300841" error="141.0001756300842" fitness="0.6755968" action-set-size="1.6" experience="5" numerosity="1" t-ga="934">
      <condition N="wall second-wall" NE="wall second-wall" E="food second-food" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="7" action="W" prediction="82.09112845282675" error="28.491341842769103" fitness="0.9999999999999998" action-set-size="4.999999999999998" experience="516" numerosity="5" t-ga="1679">
      <condition N="wall food second-wall second-food" NE="wall food second-wall second-food" E="wall food second-wall second-food" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="8" action="E" prediction="259.9852708616418" error="242.43792240189075" fitness="0.005961554082291993" action-set-size="18.999999999999993" experience="582" numerosity="1" t-ga="1466">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="path wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="9" action="N" prediction="82.06014598559854" error="28.340497520089066" fitness="0.9999995028535424" action-set-size="2.0931826689100395" experience="65" numerosity="2" t-ga="1479">
      <condition N="path wall second-wall" NE="path wall second-wall" E="wall second-wall" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall food second-wall second-food"/>
    </rule>
    <rule number="10" action="NE" prediction="79.96446708793636" error="28.100555368953064" fitness="0.9999927655668952" action-set-size="3.9973168972256206" experience="53" numerosity="4" t-ga="1598">
      <condition N="wall second-wall" NE="wall second-wall" E="wall second-wall" SE="wall second-wall" S="wall food second-wall second-food" SW="wall food second-wall second-food" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="11" action="E" prediction="85.09271195003163" error="29.536929281361235" fitness="0.9999962959702503" action-set-size="4.99620396948948" experience="56" numerosity="5" t-ga="1483">
      <condition N="wall second-wall" NE="wall second-wall" E="wall second-wall" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="12" action="SE" prediction="78.66333690772495" error="27.12954570135056" fitness="0.998480683828662" action-set-size="3.9471977993020575" experience="48" numerosity="4" t-ga="1478">
      <condition N="wall second-wall" NE="wall second-wall" E="wall second-wall" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="13" action="SW" prediction="83.24895678945833" error="28.888343184288924" fitness="0.9999987862635316" action-set-size="3.96518719425282" experience="61" numerosity="4" t-ga="1729">
      <condition N="wall food second-wall second-food" NE="wall second-wall" E="wall second-wall" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="14" action="NW" prediction="81.206533818349" error="30.48341658147547" fitness="0.9999983919046944" action-set-size="3.9985529450181003" experience="87" numerosity="4" t-ga="1467">
      <condition N="wall second-wall" NE="wall second-wall" E="wall food second-wall second-food" SE="wall second-wall" S="wall second-wall" SW="path wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="15" action="N" prediction="76.64551487244879" error="27.73555294517108" fitness="0.9999999954146331" action-set-size="2.9936068509899902" experience="86" numerosity="3" t-ga="1709">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall food second-wall second-food" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="16" action="NE" prediction="84.75635992177153" error="30.814900688526958" fitness="0.9999998957408313" action-set-size="1.0099465860370809" experience="72" numerosity="1" t-ga="1244">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall food second-wall second-food"/>
    </rule>
    <rule number="17" action="E" prediction="209.02402274185883" error="168.04258888483167" fitness="0.994038445917708" action-set-size="18.999999999999993" experience="568" numerosity="18" t-ga="1466">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="18" action="SE" prediction="84.10020562425805" error="30.56174692255665" fitness="0.9999999987979736" action-set-size="1.0262391049616815" experience="92" numerosity="1" t-ga="1680">
      <condition N="wall second-wall" NE="wall food second-wall second-food" E="path" SE="path wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="19" action="NW" prediction="77.33943128233923" error="27.160552267388105" fitness="0.9999984828294145" action-set-size="2.1116281861386144" experience="60" numerosity="2" t-ga="1377">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="path wall second-wall" S="wall second-wall" SW="wall food second-wall second-food" W="wall second-wall" NW="wall second-wall"/>
    </rule>
    <rule number="20" action="SW" prediction="82.37203543361254" error="30.65006875812824" fitness="0.9999999888052569" action-set-size="2.002897657328741" experience="82" numerosity="2" t-ga="1433">
      <condition N="wall second-wall" NE="wall food second-wall second-food" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="21" action="W" prediction="80.48019407474418" error="53.36498058675813" fitness="0.9999999999999998" action-set-size="9.000000000000004" experience="532" numerosity="9" t-ga="1625">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="22" action="NW" prediction="77.83454143737276" error="28.640599513889732" fitness="0.9999999928353643" action-set-size="2.000344979203986" experience="84" numerosity="2" t-ga="1321">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="23" action="SW" prediction="75.51956449733288" error="27.16873867411032" fitness="0.999915780114187" action-set-size="1.931280523264" experience="42" numerosity="2" t-ga="1720">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="path wall second-wall" S="wall second-wall" SW="wall second-wall" W="wall second-wall" NW="wall second-wall"/>
    </rule>
    <rule number="24" action="NE" prediction="689.2396039936922" error="71.77389627218496" fitness="0.93196771803136" action-set-size="2.1359078400000002" experience="12" numerosity="5" t-ga="1688">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="path wall second-wall" S="wall food second-wall second-food" SW="path wall second-wall" W="food second-food" NW="wall second-wall"/>
    </rule>
    <rule number="25" action="E" prediction="303.98230717936866" error="55.6177678826774" fitness="0.9857325963804903" action-set-size="3.75071247777792" experience="19" numerosity="5" t-ga="1666">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="food second-food" NW="wall second-wall"/>
    </rule>
    <rule number="26" action="SE" prediction="80.98919429391985" error="30.000661633383352" fitness="0.9999999999999971" action-set-size="2.998148034337873" experience="150" numerosity="3" t-ga="1304">
      <condition N="path wall second-wall" NE="path wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="wall food second-wall second-food" NW="wall second-wall"/>
    </rule>
    <rule number="27" action="S" prediction="693.8495076876716" error="57.98166016056391" fitness="0.9651674716320564" action-set-size="4.034146304" experience="15" numerosity="4" t-ga="1561">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="food second-food" NW="wall second-wall"/>
    </rule>
    <rule number="28" action="SW" prediction="612.076798425434" error="170.0767984254341" fitness="0.6755968" action-set-size="2.2" experience="5" numerosity="1" t-ga="1130">
      <condition N="wall second-wall" NE="path wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="path wall second-wall" W="food second-food" NW="path wall second-wall"/>
    </rule>
    <rule number="29" action="W" prediction="999.9999999999998" error="3.376698597015651e-13" fitness="0.9999999999999998" action-set-size="2.9999443586271046" experience="178" numerosity="3" t-ga="1705">
      <condition N="wall second-wall" NE="path wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="food second-food" NW="path wall second-wall"/>
    </rule>
    <rule number="30" action="NW" prediction="653.7340572122242" error="119.94640478280898" fitness="0.893699559424" action-set-size="2.53024" experience="10" numerosity="5" t-ga="1780">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall food second-wall second-food" S="wall second-wall" SW="wall second-wall" W="food second-food" NW="wall second-wall"/>
    </rule>
    <rule number="31" action="NE" prediction="78.25676381801132" error="27.657447892455114" fitness="0.9999886961982737" action-set-size="1.179582888708547" experience="51" numerosity="1" t-ga="1383">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="wall second-wall" NW="wall second-wall"/>
    </rule>
    <rule number="32" action="E" prediction="76.96894922753947" error="25.008582943001407" fitness="0.9999999999999998" action-set-size="2.999999999999999" experience="451" numerosity="3" t-ga="1708">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall food second-wall second-food" SW="wall second-wall" W="wall second-wall" NW="wall second-wall"/>
    </rule>
    <rule number="33" action="S" prediction="73.02920234160408" error="24.794965491062943" fitness="0.9883024061177286" action-set-size="4.997114014207933" experience="143" numerosity="4" t-ga="1736">
      <condition N="wall second-wall" NE="wall second-wall" E="path wall second-wall" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path wall second-wall" NW="wall second-wall"/>
    </rule>
    <rule number="34" action="SE" prediction="541.999999999982" error="209.99999999991041" fitness="0.20800000000000002" action-set-size="1.0" experience="1" numerosity="1" t-ga="1216">
      <condition N="wall second-wall" NE="path wall second-wall" E="food second-food" SE="wall second-wall" S="path wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="35" action="N" prediction="80.50001973470067" error="29.333325369595155" fitness="0.9993725129528871" action-set-size="1.0" experience="33" numerosity="1" t-ga="1429">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall food second-wall second-food" S="wall second-wall" SW="wall second-wall" W="wall second-wall" NW="wall second-wall"/>
    </rule>
    <rule number="36" action="N" prediction="541.999999999997" error="209.999999999985" fitness="0.20800000000000002" action-set-size="1.0" experience="1" numerosity="1" t-ga="1648">
      <condition N="wall second-wall" NE="wall second-wall" E="food second-food" SE="wall food second-wall second-food" S="wall second-wall" SW="wall second-wall" W="path" NW="wall food second-wall second-food"/>
    </rule>
    <rule number="37" action="S" prediction="156.84517180427756" error="89.1141762149644" fitness="0.01176206990977596" action-set-size="5.0" experience="28" numerosity="1" t-ga="1736">
      <condition N="wall second-wall" NE="wall second-wall" E="path wall second-wall" SE="wall second-wall" S="wall food second-wall second-food" SW="wall second-wall" W="path wall second-wall" NW="wall second-wall"/>
    </rule>
  </payoff-rules>
  <curves>
    <curve name="steps">
      <x>2 4 6 8 10 12 14 16 18 20 22 24 26 28 30 32 34 36 38 40 42 44 46 48 50 52 54 56 58 60 62 64 66 68 70 72 74 76 78 80 82 84 86 88 90 92 94 96 98 100 102 104 106 108 110 112 114 116 118 120 122 124 126 128 130 132 134 136 138 140 142 144 146 148 150 152 154 156 158 160 162 164 166 168 170 172 174 176 178 180 182 184 186 188 190 192 194 196 198 200 202 204 206 208 210 212 214 216 218 220 222 224 226 228 230 232 234 236 238 240 242 244 246 248 250 252 254 256 258 260 262 264 266 268 270 272 274 276 278 280 282 284 286 288 290 292 294 296 298 300 302 304 306 308 310 312 314 316 318 320 322 324 326 328 330 332 334 336 338 340 342 344 346 348 350 352 354 356 358 360 362 364 366 368 370 372 374 376 378 380 382 384 386 388 390 392 394 396 398 400</x>
      <y>1.0 47.0 1.0 26.0 3.0 2.0 1.0 1.0 1.0 41.0 35.0 7.0 1.0 2.0 2.0 13.0 7.0 1.0 1.0 1.0 1.0 2.0 13.0 2.0 5.0 18.0 2.0 2.0 8.0 1.0 13.0 3.0 22.0 1.0 3.0 1.0 3.0 24.0 3.0 2.0 1.0 1.0 44.0 23.0 1.0 1.0 1.0 1.0 3.0 25.0 7.0 2.0 10.0 21.0 2.0 6.0 1.0 12.0 1.0 17.0 3.0 2.0 8.0 3.0 3.0 19.0 2.0 3.0 2.0 3.0 1.0 1.0 3.0 1.0 1.0 5.0 33.0 1.0 29.0 12.0 20.0 2.0 12.0 3.0 2.0 1.0 3.0 10.0 1.0 16.0 13.0 1.0 3.0 1.0 10.0 17.0 22.0 33.0 20.0 3.0 2.0 2.0 11.0 18.0 1.0 36.0 21.0 1.0 1.0 38.0 3.0 2.0 9.0 2.0 3.0 3.0 10.0 3.0 3.0 10.0 2.0 1.0 1.0 3.0 6.0 11.0 3.0 1.0 3.0 10.0 1.0 3.0 1.0 1.0 14.0 17.0 16.0 25.0 8.0 8.0 10.0 2.0 1.0 2.0 1.0 3.0 11.0 9.0 1.0 8.0 3.0 10.0 5.5 2.5 2.0 1.0 16.0 1.0 2.0 17.0 10.0 4.5 10.0 2.0 10.0 15.0 6.0 7.5 8.0 1.5 12.0 11.5 17.0 31.0 23.5 17.5 1.5 12.5 1.5 14.0 23.5 16.0 15.5 22.0 1.5 4.5 2.0 31.5 19.0 6.0 19.0 1.5 21.0 2.0 2.0 25.5 17.5 7.5 20.5 16.5</y>
    </curve>
    <curve name="population">
      <x>2 4 6 8 10 12 14 16 18 20 22 24 26 28 30 32 34 36 38 40 42 44 46 48 50 52 54 56 58 60 62 64 66 68 70 72 74 76 78 80 82 84 86 88 90 92 94 96 98 100 102 104 106 108 110 112 114 116 118 120 122 124 126 128 130 132 134 136 138 140 142 144 146 148 150 152 154 156 158 160 162 164 166 168 170 172 174 176 178 180 182 184 186 188 190 192 194 196 198 200 202 204 206 208 210 212 214 216 218 220 222 224 226 228 230 232 234 236 238 240 242 244 246 248 250 252 254 256 258 260 262 264 266 268 270 272 274 276 278 280 282 284 286 288 290 292 294 296 298 300 302 304 306 308 310 312 314 316 318 320 322 324 326 328 330 332 334 336 338 340 342 344 346 348 350 352 354 356 358 360 362 364 366 368 370 372 374 376 378 380 382 384 386 388 390 392 394 396 398 400</x>
      <y>30.0 36.0 36.0 36.0 36.0 36.0 36.0 37.0 37.0 37.0 37.0 37.0 38.0 38.0 38.0 38.0 38.0 38.0 38.0 38.0 38.0 38.0 38.0 38.0 38.0 38.0 38.0 38.0 38.0 38.0 38.0 38.0 39.0 39.0 39.0 40.0 41.0 42.0 42.0 42.0 42.0 42.0 42.0 42.0 42.0 42.0 41.0 41.0 41.0 41.0 41.0 40.0 40.0 40.0 39.0 39.0 39.0 39.0 39.0 39.0 38.0 38.0 37.0 37.0 37.0 36.0 36.0 36.0 36.0 36.0 36.0 35.0 35.0 35.0 35.0 35.0 35.0 35.0 35.0 36.0 36.0 36.0 36.0 36.0 36.0 36.0 36.0 36.0 36.0 36.0 36.0 35.0 35.0 34.0 34.0 35.0 34.0 35.0 35.0 35.0 35.0 35.0 35.0 35.0 35.0 35.0 35.0 35.0 35.0 35.0 35.0 35.0 35.0 36.0 36.0 36.0 36.0 36.0 36.0 36.0 36.0 36.0 36.0 36.0 36.0 36.0 36.0 36.0 36.0 36.0 36.0 36.0 36.0 36.0 36.0 36.0 36.0 36.0 36.0 36.0 36.0 36.0 36.0 36.0 37.0 37.0 37.0 37.0 37.0 37.0 37.0 37.0 37.0 37.0 37.0 37.0 37.0 37.0 37.0 37.0 37.0 37.0 37.0 37.0 37.0 37.0 37.0 37.0 37.0 37.0 37.0 37.0 37.0 37.0 37.0 37.0 37.0 37.0 37.0 37.0 37.0 37.0 37.0 37.0 37.0 37.0 37.0 37.0 37.0 37.0 37.0 37.0 37.0 37.0 37.0 37.0 37.0 37.0 37.0 37.0</y>
    </curve>
  </curves>
  <checkpoint version="1" seal="641172d02cd56055976fcf01b5551e2b4a1c8531222a9e783dc22a387ed821c0">
    <data>UEsDBC0AAAAIAAAAIQATiMj1//////////8JABQAc3RhdGUubnB5AQAQAEABAAAAAAAAxQAAAAAAAACb7BfqGxDJyPCNoVo9JbU4uUjdSiFaQ70oMS8lPze+uCSxJFVdR0HdptRCXVNHQUO9JDMXIpAJFUhNS8svKkERSs4vzUMVySvNTS3KL84sqUQRTsssyUstLgaLpcHMKyrKL0IRKc9ITc2JR1cbC2SAbAa6ND6/KCUV5HC3xJziVKB4cUZiQSqQr2GoAzShVgE34HpXobA1y0zK7TcbAxi8+MwEplUhXIYKKH3b3qzz7Q17B5uJ/bGdR/Y7lJ9j49p49YI9AFBLAwQtAAAACAAAACEAjC16oP//////////CQAUAHJ1bGVzLm5weQEAEADAIgAAAAAAAFsHAAAAAAAA7ZZ7UFNXHscTIAlCC0GoD9bawAABZCgiKs/cn24JlmKQJMBQQZrHvZiggebR8VFEUbSsdrGtlY1WZetidVlsR+MTH1WkZaBKtT6WkUoVq8xSIIJatQnsveTcpGH2v/2vc78zZ5J77vnc7+/8fveccz+R5C5eUsBmzWOvFapxg0ovTBYsjRSqynRqjVFTphPGCISpmkRhVIwgUqhQuboSHF0600pcX2bQGFe7dZfrcbXGNZpADyA0Rh1uMLj14Xp9md6tx2FTbMCNxQbNGtx99KpyXK/BdSrcLTJjcYnC2VFE/iHK9Ea9Qldcplfj1JzEihUGnOw3LFeU4+R15Ow5CTEkWiH4v+RD4EQmC4lNtpGANJ9bP1RBUxLEZdT2YNmhdWZzAQ6OEVbME429xnH8EloinWape79Ulh6pklSDH+9h69rz/Zg55Mcw7oZc2CzghX9n4cAkxPciXo14D7J5kW10jBRWC+O/Y0PY88efb5SzlqQ9Omghb/OhC/HlXOSvJgjql4tikCTtaGq4IQNfac5bfSR/ty3mDmc0Bb7/x9OCxgYrNgfxWuQfoSVwFvKm4r+RPPnye1erQReqag1bOIgFBxarMzdnwJOMvywNKuTAy4j/kfZHPAf5n20MKmR5b4L53lGxFXt/xp4dlpaz6xWwy0zpOYZsWQdQIkOVDp6LnsGPLHvpRrXcOf9NXUk72ipS0XUgeHk4uFraH1fjdP4o/wU8RWMLVg4ZWwIqwkpXYZ1v3jJ5SnSIjwcx4k+jQN4giHC6/tQtzaJtuq6NcvA7Pu3JKOl/LeLdf0fnp0JO7Iy/3jzHggVo7Ld0/YlQnK4/lUNpXPT1U3YZtL/ie91K8nOmho+dnZ4K2oM+iza88Ie5iBfR8ROEM37qkerc4NHB9Fzw52lTnpH81ONb4o01aRCtsdyfYQuERMR3cNx5T+Qfltwww/hPGfBL81s+HBnC8vbP64sKSYFdLTvLuz/xhzjEf4N4JeGqH8VfmWvqG+yUwxq5wmgn/VPC3zdpe1PhfKOEbznpD2mIv0DHrxSP8zzED1zf2zV/sRy0/EP1NpJnt5XEXVgrgqfaj2ST7P6Qj/hmOn48AqfzT81huPazV5dEyeB8e42dqv/7tv3xi8+kwMxGfkTfMA/y0Ngm2l/hqB8btV6Wfs7yuFzYc5rbRvH+x+/I93wvgpnfLv36bKQVW4T4bi/a35X/yWTbLc/vuCTQwqNuzomoziHsSnlRbyEbd74/iRPen4h0V/4p/8mXui5puLlg6nh7/P1d4WFquFIrgm5b8JHVpVasEPlvp+NPjyDo/FGPPp1oSzuVKwPzodVXqfxxmwMeT48i6zd/c86e+yxIRbyC9sdd9aP40qBjKzvryPVTYn9O+T/MfvZQe0AEU4/8ljDEYYEU8WZn/l3rj9qb6r4aqGye6Vp/NQ8CvjxxOBMc0w6FIDT/Aq47T8fPn1Uh0Jhk0JEltFG81q6Rj+5PBXuc7I6FxQI58o+i/dMd+xcdv/hlw1a4K4UM7453skn+ck+sKX5WChSHDJRsfjCKRSP+pDN/C7V0/alnzP6i8th/aqphUn/z06ZrA9ivd5M3bXmUA0W167vyprDhJcT/zRW/lq4/xafUN285MaaHfa3sKa9tHcJis3d5BXa+Bbd8Iraa2H4QiPgqxL+BE0q6/lTb/+6nTySYHB6g/EnPFRXOYolgTPHOpLk2HuxE/DSOu78XaqyLX7Z3HK6GNbLT9w/cG8TSLGKfL+xZkHWzEfs1lA/+iJ+O/MW4OJPOH5UDe8y6RXsEG53779Ojz0JMC3G0/7KB3n+1XjTvOP+4KP6J5883JwaX9V/MTwuxWX+4N8aDI4g/ROcv3BE/D8UwC1MV9KzcBKJ91VdfN/+Cyc4U/fyRrQg+xqatGkzzAh/EP3bln6DrR7WHb1Zd1W13nV9J/VkbJAdTQNu+V/Jxz7Dz/Cpx5k9J0PWj4vd7tPfPniKZM/6d63or4j2S0DUPWtgO7l+u81P9+/yP1lQa7iyQwszDwcti6oewou0Xbld1JMKf6luNvvZAqEX+bXT+tWq39a8ct10PyZa2987ta8e+GqHyqQXHaCuG7Flf0/tPuGP+dA7mP2+VsgRyMA0Y+d0vhrDdeac65blpTj4Ejf2Unn+06/yi+AcT/K32/+3v+n5QOuc//v2z9GyD724VLAu+lHV8ygdYwpILhyQZeYgPghkT5v/7/ZMKqSexr26VVQ8nL+dMfd14G9v2tvQzJV8Hx6DUc8e2SNiAeBztI4RC7LZ/9/10NLaKp4V5FR3mHr+/Y6pgi74lZwFkt3pvvFfGA3quIvT9oCTc99/hkZqttSEq0L9gr0h4tR+73XQ05MMwDHF88EX8PZQI7oT1k6kUxo/MXQ8/rTCo1lz8HLt/s+ZJ5W8lzvzR/vR3CHn+jeePh/jX9mUZAk4thzOmpHXrzF3Y7OGoOstaMeK9gf5+DPBgMWLEiBEjRowYMWLEiBEjRowYMWLEiBEjRn9Y/RdQSwMELQAAAAgAAAAhABiSTqD//////////w0AFABhY2NlcHRpbmcubnB5AQAQAIAGAAAAAAAA7QAAAAAAAACb7BfqGxDJyFDGUK2eklqcXKRupaBuk2mhrqOgnpZfVFKUmBefX5SSChJ3S8wpTgWKF2ckFqQC+RomOgqGZjoKxpo6CrUKZAEuBkYGJgZsgJFBiokRqwxJgAWH+f9BgJl4cxwEGBgaSLWcCu7HBQIYuEgy3wGnzDHKHYMHdB74/78Uizs97BkYJmKLmQbsbi1TYGDgwp5SaA0UWKhkEAdJtjZwOJCQPnGlTpAotmAjNf0zMDU0CJDiHFoDJxJjBUfaYaPcJWAATOIS2PLjt//WDL+x2M3B4HJIlIT0zMjQYE/L8gQnaATmVRoaDwBQSwMELQAAAAgAAAAhAHwHBKf//////////woAFABtb3ZpbmcubnB5AQAQAFgBAAAAAAAAgQAAAAAAAACb7BfqGxDJyFDGUK2eklqcXKRupaBuk2mhrqOgnpZfVFKUmBefX5SSChJ3S8wpTgWKF2ckFqQC+RqWOgrGmjoKtQpkAy5GRwYGHgZMwNTU4IBFmKGFhbERmzgDBxMTExZhAQYGFkEs4goCHhzYjPFgEBDAar6CigI24f9AII9FHABQSwMELQAAAAgAAAAhAOzK2R///////////wkAFAB3aGVlbC5ucHkBABAA4AgAAAAAAACFAgAAAAAAAJvsF+obEMnIUMZQrZ6SWpxcpG6loG6TZqGuo6Cell9UUpSYF59flJIKEndLzClOBYoXZyQWpAL5GkZmFjqaOgq1CmQDLgYoKNy2xOII6ywHGA0Tf/x13997itMd8lj0rmvKp8PFYSB+7pkfRbt6HNL9NjJ5dzbiVIcLpEQclZ7pruTwtz12Skhhj8O5lTd2uMyqcmB4Jjxz0YcEByX2Y57fTgY67GSclhJbEkO0uaQCmDuutDt+q15m5bCvevUWhTndDmo27E5/1IMcjt4KW+EqUOawNtBXbItfuMOyL1vMlVRdHZ64b3HL+ufscKBn/UwWbXuau5NeABYedsIhu6K4DB20X94qd7JQdjggkc+081eXw8n4HvdvOiYOC4rEtDuTXByiuD9svHfL3sHq5/Qrrr+VHX5LbarMLih1uPHFwdmtVMFByPipL7dDqEPP79uafaK6Dm2vq6Nq91s71HPeL9IKM3LwaOuUWrXM1MH75mXPT9EqDtILjpZw/zVxgDoHEq5foh3wOHkU0A18sIekDwWHjyu2sDAwGDhcWPItcvXSD/Y/ti534WdVcJg1EwR+2v/7DwIWkHRj1OUQqCfTd22fgEPWCi6Pxl/6DiXND2VVfls4zDo8reDOZH2H/av9BLbs0Hf4ljUxmPOvvkNYQ4+M3jdFB7nj0Qf2anyAmBdf6nDnDyiBfbCfZd4WOPeJgIP4pt8m71kFHJhAznMIcfhrEHxvC4OAQ7zi2/S2Z3wOJpsf9L+JVnU4dux72csDRg71nhzH1f8qOvhcW23/XckA6l5GB8m9X+Re/Vd0KPOXE8vy1XTIOjXPb9L9T1B/KELTpbEDLBzQ6dF0OgpGAQIAAFBLAwQtAAAACAAAACEAHjzkEP//////////CQAUAGFnZW50Lm5weQEAEAB4BQAAAAAAAAQBAAAAAAAAzY/PSsNAEMYT6x/w4ivktinkIkgREfTkTfHiQUTKmnzTbtgmYXcFQXwGBd/UB1DXtBV3ILT2UPpdfvt9M7PDvF/dXF7fxtEgfhYFbG7ESXKXisbUDxoTkSXiVB2Lfpakwjo0Nki0Ijg1QRDm0DoIDEbKz5ogdEYqPdSoRm4cblHuUTpVV7+rfDo4yvptVeadJTw1yB2Ktkb+t3v/oNr4TdWwNgV+TruQ2sLndiwbeJ8eZn74JVlV+29xFOjjYMpeGEfzNioJLUE046b6RaQlCXb3lPRPDyqX7FvE8q9ft7YYdzfM7zFyzft3GLcZ+Z2r3t1F3hcz9hi7/lm3Pr+8zl7PvwFQSwMELQAAAAgAAAAhADoDTJD//////////woAFABwb2ludHMubnB5AQAQAMAZAAAAAAAAtgMAAAAAAACV2G1IU2EUwHGdOuc0m2u+Ymva2qaMEhMREYsIiSgRMTEzU9tEZW1jWxJlIhERESIVERERERERERESERERERERERERERERERERERGR0U7gHx4O7cuj58c593k5996xo+2bNnZszsyYzdjjD4WT2xP+Zs+WgD8cDfmDHn/LaJO/JugJ+OOJ2FAkvCM5L5hMhePzI/FYfGdkMDUai/4Lb537YziWSCUGo9tiiVD4zwXaBiPJ8Fw8OTIYD8/9H6ivqwvOFdjr+d+P3ZLx95OJ0Z0esxFfkR696dFqyBe3IV4Bt8Oz4AVwC7xQub7D4MvSo1NxF+I18BL4UngZPBdeAZfRlx4rEbfA3Yp74Avg1Yb5iXvhnJ9P8YDitYoHEef6lsO5vjolvx6eA2+AO+GNSv0mxZvhNngLnPvTijjXvxqeBV8Dl372p8e1huuLtxnqi68z5EtfrDfky322AS73k/RNuyFfvANugXca5ifepXg34kF4D7wU3qvU71O83+CyfwOKDyHO/Q/By+HD8Fz4CFz2X85/DG6HR+DF8KihvvRfHG6FJ+Ds7xTiBfBxJX8X4kXw3XDenxNwPj8m4fL8kPfLlKG++D7F98MXpUd5LxwwzE/8oKG++CEl/7CSPw3n+3/G4PKePmKoL35MyT+u+AnEc+An4VXwU0r904gvhp+BS//K/pyFu+Dn4Dyf80r9C3Ce30Wl/iU4z/eyUv8K3A6/qtS/hrgDPgtfAL9uqC/nc8Mwf/Gbhnz53nYLcTv8NlyeP1L/Dlze/5J/F87+vAd3we/Dub4HcAv8oeKP4Pnwx3An/Amc5/MUcS/8GbwY/lyp/0Lxl4j74K/g3N/XcO7fG3ge/K0hX/bhneH64u8V/wDn/flRyf+k+Gel/hc41/cVzj74pvh3ZX4/4Fb4T3g+/JdSX8A0Pwuc+dlw7p9VqW9T6tuV/ALFC+GFcAe8CO6E8/nugpfDS+A2eJniFcr+VsLZn25lfzxKfrUhX77/eQ3nJ+6D58MD8Dx4rXL9oGH/xJdnzl+XFV4Hd8Hr4Zx/AzwH3gjPhjfBLfBmuAfeouS3KtdfDa+Gr1H2Zy2c59em5K9T5rdeyd8Ad8Pb4QXwDvhCeCfcAe+Cs/+74WXwHngpvFc5nz54K7wfvgI+AOfvk0PK+kLwcviwkj8Cr4SPKfOPKPdHFL4EHocH4Qll/iml/8eV/t4FXwXfDffBJ5T+nlTyp5T17YPXwvcr6zug+EH4SvghpT8PK/fvNJy/z8/Aq+C/AVBLAwQtAAAACAAAACEAt9hJqv//////////CgAUAHJlY2VudC5ucHkBABAASAEAAAAAAACPAAAAAAAAAJvsF+obEMnIUMZQrZ6SWpxcpG6loG6TaaKuo6Cell9UUpSYF59flJIKEndLzClOBYoXZyQWpAL5GqYGOpo6CrUK5AMuRgYGBiUgBtFMQCwBZcP40lC2ChBzA7EcVFwWSmujqWeH0sxQMSMg5gViVSifEyqniqQHRCtD9TJC5WH6DaFqkN3IC2VrALEClA0AUEsBAi0DLQAAAAgAAAAhABOIyPXFAAAAQAEAAAkAAAAAAAAAAAAAAIABAAAAAHN0YXRlLm5weVBLAQItAy0AAAAIAAAAIQCMLXqgWwcAAMAiAAAJAAAAAAAAAAAAAACAAQABAABydWxlcy5ucHlQSwECLQMtAAAACAAAACEAGJJOoO0AAACABgAADQAAAAAAAAAAAAAAgAGWCAAAYWNjZXB0aW5nLm5weVBLAQItAy0AAAAIAAAAIQB8BwSngQAAAFgBAAAKAAAAAAAAAAAAAACAAcIJAABtb3ZpbmcubnB5UEsBAi0DLQAAAAgAAAAhAOzK2R+FAgAA4AgAAAkAAAAAAAAAAAAAAIABfwoAAHdoZWVsLm5weVBLAQItAy0AAAAIAAAAIQAePOQQBAEAAHgFAAAJAAAAAAAAAAAAAACAAT8NAABhZ2VudC5ucHlQSwECLQMtAAAACAAAACEAOgNMkLYDAADAGQAACgAAAAAAAAAAAAAAgAF+DgAAcG9pbnRzLm5weVBLAQItAy0AAAAIAAAAIQC32EmqjwAAAEgBAAAKAAAAAAAAAAAAAACAAXASAAByZWNlbnQubnB5UEsFBgAAAAAIAAgAvwEAADsTAAAAAA==</data>
  </checkpoint>
</alcsviz-run>
