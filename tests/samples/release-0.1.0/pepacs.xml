<?xml version='1.0' encoding='UTF-8'?>
<!--
  What a learning agent found out about a maze (# wall, . path, F food; Q and G are a second wall and food).
  The agent senses its eight neighbours N, NE, E, SE, S, SW, W, NW, and moves to one of them. A rule or edge
  applies where every neighbour named in its condition shows one of the tiles listed.
-->
<alcsviz-run version="1" system="pepacs" seed="2" slip="0.0" seconds="0.003392180000000078">
  <maze wrap="false" name="Woods100" note="As described in Métivier and Lattaud 2002.">
    <row>#########</row>
    <row>#...F...#</row>
    <row>#########</row>
  </maze>
  <progress done="360" total="360" unit="trial" earlier="0"/>
  <parameters>
    <parameter name="explore_trials" value="300"/>
    <parameter name="bootstrap_trials" value="20"/>
    <parameter name="settle_trials" value="20"/>
    <parameter name="test_trials" value="20"/>
    <parameter name="max_steps" value="100"/>
    <parameter name="epsilon" value="0.8"/>
    <parameter name="bootstrap_epsilon" value="0.2"/>
    <parameter name="beta" value="0.05"/>
    <parameter name="gamma" value="0.95"/>
    <parameter name="theta_i" value="0.1"/>
    <parameter name="theta_r" value="0.9"/>
    <parameter name="theta_exp" value="20"/>
    <parameter name="theta_ga" value="100"/>
    <parameter name="theta_as" value="20"/>
    <parameter name="mu" value="0.3"/>
    <parameter name="chi" value="0.8"/>
    <parameter name="compaction" value="false"/>
    <parameter name="cut_is_terminal" value="true"/>
    <parameter name="beta_pep" value="0.01"/>
  </parameters>
  <measures>
    <measure name="steps" value="4.35"/>
    <measure name="knowledge" value="100.0"/>
    <measure name="population" value="21.0"/>
    <measure name="reliable" value="16.0"/>
    <measure name="specificity" value="0.09375"/>
    <measure name="ep_error" value="0.0398217055328018"/>
    <measure name="paper_steps" value="4.35"/>
  </measures>
  <anticipatory-rules fallback="random" avoids-walls="false" theta-r="0.9" time="3813">
    <rule number="1" actions="N" quality="0.9999990086820768" reward="811.7456147305031" immediate-reward="0.0" experience="257" numerosity="1" t-alp="3793" t-ga="3717" t-bseq="1" t-av="14.734650790415797">
      <condition/>
      <effect/>
    </rule>
    <rule number="2" actions="NW" quality="0.9999993077257219" reward="819.229743686481" immediate-reward="0.0" experience="264" numerosity="1" t-alp="3810" t-ga="3810" t-bseq="2" t-av="15.180832448130742">
      <condition/>
      <effect/>
    </rule>
    <rule number="3" actions="NE" quality="0.9999997518294169" reward="821.5710324331382" immediate-reward="0.0" experience="284" numerosity="1" t-alp="3800" t-ga="3768" t-bseq="4" t-av="14.573699582971368">
      <condition/>
      <effect/>
    </rule>
    <rule number="4" actions="E" quality="0.9998237501223808" reward="999.9281588323861" immediate-reward="999.9281228938331" experience="152" numerosity="20" t-alp="3813" t-ga="3813" t-bseq="5" t-av="26.51837972061302">
      <condition E="food"/>
      <effect E="path"/>
    </rule>
    <rule number="5" actions="SE" quality="0.9999996446264798" reward="819.2252017462906" immediate-reward="0.0" experience="277" numerosity="1" t-alp="3812" t-ga="3812" t-bseq="6" t-av="14.889027637777986">
      <condition/>
      <effect/>
    </rule>
    <rule number="6" actions="E" quality="0.999989506336949" reward="796.9861587958931" immediate-reward="0.0" experience="206" numerosity="20" t-alp="3758" t-ga="3661" t-bseq="7" t-av="16.775598041609943">
      <condition W="wall"/>
      <effect W="path"/>
    </rule>
    <rule number="7" actions="S" quality="0.99999946433136" reward="816.2666660595353" immediate-reward="0.0" experience="269" numerosity="1" t-alp="3794" t-ga="3772" t-bseq="9" t-av="15.060348144928">
      <condition/>
      <effect/>
    </rule>
    <rule number="8" actions="SW" quality="0.9999995636945448" reward="813.671551177716" immediate-reward="0.0" experience="273" numerosity="1" t-alp="3805" t-ga="3756" t-bseq="16" t-av="11.870717234057755">
      <condition/>
      <effect/>
    </rule>
    <rule number="9" actions="W" quality="0.9999998588405494" reward="797.0225014818585" immediate-reward="0.0" experience="287" numerosity="19" t-alp="3807" t-ga="3728" t-bseq="17" t-av="11.472839119987704">
      <condition E="wall"/>
      <effect E="path"/>
    </rule>
    <rule number="10" actions="W" quality="0.9998047092768761" reward="999.860052058941" immediate-reward="999.859982049966" experience="147" numerosity="19" t-alp="3809" t-ga="3738" t-bseq="20" t-av="22.24378192089833">
      <condition W="food"/>
      <effect W="path"/>
    </rule>
    <rule number="11" actions="E" quality="0.9992959694882324" reward="797.1034539814018" immediate-reward="0.0" experience="121" numerosity="19" t-alp="3734" t-ga="3734" t-bseq="28" t-av="35.07041696982804">
      <condition W="food"/>
      <effect W="path"/>
    </rule>
    <rule number="12" actions="E" quality="0.5892695681089288" reward="823.7626067098989" immediate-reward="0.0" experience="444" numerosity="1" t-alp="3811" t-ga="3726" t-bseq="34" t-av="8.000615478775364" enhanceable="true">
      <condition E="path" W="path"/>
      <effect E="wall"/>
      <mark N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="13" actions="E" quality="0.9999857246921307" reward="764.4491759831692" immediate-reward="0.0" experience="195" numerosity="19" t-alp="3806" t-ga="3740" t-bseq="38" t-av="20.119857409021325">
      <condition E="wall"/>
      <effect/>
    </rule>
    <rule number="14" actions="E" quality="0.41073043201429305" reward="823.7626067099026" immediate-reward="0.0" experience="443" numerosity="1" t-alp="3811" t-ga="3726" t-bseq="49" t-av="8.000615478759471" enhanceable="true">
      <condition E="path" W="path"/>
      <effect E="food"/>
      <mark N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="15" actions="E" quality="0.9999999999999989" reward="823.7626067099009" immediate-reward="0.0" experience="436" numerosity="16" t-alp="3811" t-ga="3726" t-bseq="110" t-av="8.000615479325784">
      <condition E="path" W="path"/>
      <effect/>
      <chance neighbour="E" tile="wall" probability="0.5246908018466947"/>
      <chance neighbour="E" tile="food" probability="0.47530919815330513"/>
    </rule>
    <rule number="16" actions="W" quality="0.9963655716451936" reward="792.6800225957264" immediate-reward="0.7438681820387915" experience="96" numerosity="19" t-alp="3761" t-ga="3705" t-bseq="161" t-av="39.233285149989605">
      <condition E="food"/>
      <effect E="path"/>
    </rule>
    <rule number="17" actions="W" quality="0.9998830722301753" reward="753.6855849894646" immediate-reward="0.03255636473835075" experience="159" numerosity="19" t-alp="3751" t-ga="3689" t-bseq="166" t-av="19.332354524649343">
      <condition W="wall"/>
      <effect/>
    </rule>
    <rule number="18" actions="W" quality="0.9999999999999989" reward="857.2629476455504" immediate-reward="0.0" experience="354" numerosity="18" t-alp="3808" t-ga="3781" t-bseq="222" t-av="10.451905946076186">
      <condition E="path" W="path"/>
      <effect/>
      <chance neighbour="W" tile="wall" probability="0.46097607299421206"/>
      <chance neighbour="W" tile="food" probability="0.5390239270057883"/>
    </rule>
    <rule number="19" actions="W" quality="0.13143064711478888" reward="840.6008332528903" immediate-reward="0.0" experience="35" numerosity="1" t-alp="3808" t-ga="3781" t-bseq="3650" t-av="4.883002920823184">
      <condition W="path"/>
      <effect W="wall"/>
      <mark N="wall" NE="wall" E="path wall food" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="20" actions="E" quality="0.28440004613822967" reward="809.1281460081399" immediate-reward="0.0" experience="15" numerosity="1" t-alp="3811" t-ga="3734" t-bseq="3726" t-av="6.208617524545443">
      <condition E="path"/>
      <effect E="food"/>
      <mark N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path wall food" NW="wall"/>
    </rule>
    <rule number="21" actions="W" quality="0.4512499999999995" reward="918.3166023149604" immediate-reward="389.4060801997888" experience="4" numerosity="1" t-alp="3809" t-ga="3781" t-bseq="3781" t-av="9.395238406862156">
      <condition E="path"/>
      <effect W="food"/>
      <mark N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="food" NW="wall"/>
    </rule>
  </anticipatory-rules>
  <curves>
    <curve name="steps">
      <x>2 4 6 8 10 12 14 16 18 20 22 24 26 28 30 32 34 36 38 40 42 44 46 48 50 52 54 56 58 60 62 64 66 68 70 72 74 76 78 80 82 84 86 88 90 92 94 96 98 100 102 104 106 108 110 112 114 116 118 120 122 124 126 128 130 132 134 136 138 140 142 144 146 148 150 152 154 156 158 160 162 164 166 168 170 172 174 176 178 180 182 184 186 188 190 192 194 196 198 200 202 204 206 208 210 212 214 216 218 220 222 224 226 228 230 232 234 236 238 240 242 244 246 248 250 252 254 256 258 260 262 264 266 268 270 272 274 276 278 280 282 284 286 288 290 292 294 296 298 300 302 304 306 308 310 312 314 316 318 320 322 324 326 328 330 332 334 336 338 340 342 344 346 348 350 352 354 356 358 360</x>
      <y>5.0 18.0 2.5 9.0 21.0 17.5 18.0 6.0 2.0 8.5 20.5 60.5 6.0 6.0 3.5 18.0 2.5 4.0 38.5 6.5 5.5 12.0 18.0 22.5 9.0 15.5 26.0 1.0 16.0 12.5 9.5 31.5 10.0 11.0 14.0 9.0 16.0 9.0 8.5 19.5 20.5 22.0 3.0 4.0 22.0 19.0 1.5 10.5 8.0 10.5 37.0 5.5 31.5 1.0 5.0 4.5 8.5 7.0 11.5 2.0 9.0 26.0 16.5 2.5 6.0 30.0 18.5 22.5 11.5 3.0 6.5 4.0 20.5 31.5 14.0 17.5 2.0 15.5 2.5 22.0 16.5 5.0 7.5 1.5 9.0 23.5 9.5 3.5 5.5 19.0 22.5 2.5 5.5 5.5 4.5 3.5 7.5 10.0 10.5 12.5 20.5 8.5 14.0 8.5 9.0 18.5 10.5 18.5 32.0 6.5 5.5 15.5 7.5 31.5 12.5 4.0 18.0 8.0 7.0 33.5 14.5 43.0 7.0 20.0 16.0 19.5 19.5 1.5 4.0 3.5 13.5 8.5 3.5 16.0 13.0 7.0 2.0 1.0 21.5 20.5 7.5 6.0 12.5 20.5 12.0 7.5 8.0 4.5 18.0 15.0 9.5 6.5 1.0 4.0 5.0 1.5 5.0 3.0 15.5 8.0 4.0 2.5 7.0 7.5 2.0 8.5 6.0 3.5 5.0 2.0 6.5 2.5 9.0 5.0 7.0 6.0 1.5 1.5 3.0 1.5</y>
    </curve>
    <curve name="knowledge">
      <x>3 6 9 12 15 18 21 24 27 30 33 36 39 42 45 48 51 54 57 60 63 66 69 72 75 78 81 84 87 90 93 96 99 102 105 108 111 114 117 120 123 126 129 132 135 138 141 144 147 150 153 156 159 162 165 168 171 174 177 180 183 186 189 192 195 198 201 204 207 210 213 216 219 222 225 228 231 234 237 240 243 246 249 252 255 258 261 264 267 270 273 276 279 282 285 288 291 294 297 300</x>
      <y>0.0 0.0 0.0 0.0 0.0 0.0 20.0 50.0 50.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 80.0 80.0 90.0 90.0 90.0 90.0 90.0 90.0 90.0 90.0 90.0 90.0 90.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0</y>
    </curve>
    <curve name="population">
      <x>3 6 9 12 15 18 21 24 27 30 33 36 39 42 45 48 51 54 57 60 63 66 69 72 75 78 81 84 87 90 93 96 99 102 105 108 111 114 117 120 123 126 129 132 135 138 141 144 147 150 153 156 159 162 165 168 171 174 177 180 183 186 189 192 195 198 201 204 207 210 213 216 219 222 225 228 231 234 237 240 243 246 249 252 255 258 261 264 267 270 273 276 279 282 285 288 291 294 297 300</x>
      <y>13.0 19.0 19.0 22.0 24.0 24.0 24.0 21.0 22.0 22.0 22.0 23.0 22.0 22.0 22.0 22.0 21.0 21.0 21.0 21.0 22.0 21.0 21.0 20.0 20.0 20.0 22.0 23.0 23.0 23.0 22.0 22.0 22.0 23.0 21.0 21.0 22.0 22.0 22.0 22.0 22.0 22.0 22.0 22.0 22.0 21.0 21.0 22.0 21.0 22.0 21.0 22.0 22.0 22.0 22.0 22.0 22.0 20.0 21.0 21.0 21.0 22.0 22.0 21.0 21.0 22.0 22.0 22.0 21.0 22.0 22.0 22.0 22.0 21.0 20.0 19.0 21.0 21.0 21.0 20.0 20.0 20.0 19.0 19.0 19.0 19.0 19.0 20.0 21.0 21.0 21.0 21.0 20.0 20.0 20.0 21.0 21.0 22.0 22.0 21.0</y>
    </curve>
    <curve name="reliable">
      <x>3 6 9 12 15 18 21 24 27 30 33 36 39 42 45 48 51 54 57 60 63 66 69 72 75 78 81 84 87 90 93 96 99 102 105 108 111 114 117 120 123 126 129 132 135 138 141 144 147 150 153 156 159 162 165 168 171 174 177 180 183 186 189 192 195 198 201 204 207 210 213 216 219 222 225 228 231 234 237 240 243 246 249 252 255 258 261 264 267 270 273 276 279 282 285 288 291 294 297 300</x>
      <y>0.0 0.0 0.0 0.0 0.0 0.0 1.0 5.0 5.0 6.0 7.0 7.0 11.0 11.0 11.0 12.0 12.0 14.0 14.0 15.0 15.0 15.0 15.0 15.0 15.0 15.0 15.0 15.0 15.0 15.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0</y>
    </curve>
  </curves>
  <checkpoint version="1" seal="59f8e0cefb52ab44d9dccf292b5762775146e374189296be078228c19d403505">
    <data>UEsDBC0AAAAIAAAAIQBCKpDu//////////8JABQAcnVsZXMubnB5AQAQAIASAAAAAAAAbAUAAAAAAACtlw9ME1ccx8tZAUEQKA24oWVMW0iAgTJQdNzhn23I2EgMXRZ15WivcKz/aMsGTuL+iPwZMBkJOKNB5oBkI3UaYtxkZhljmxjYxGCMyP8Z5iAQR7bpFmF39JW7e7xyy8IvaX79fd+79z7vx+/3etS9nJWR+ZqH5BL2tkpH2bRWVXL4gUhVQSFpoO3Fquhw1U79NlVUdHikykq9RVp1CElDosQcgag1m3S0nTabFlQaqOZCu4E2UQLNSFrfEAikyU5raQtpp2wabR5pyl2YfyQn3jlMmRhNS5E5BqFuo3NNpMGmYQ5C2mhTrmBQRxkoO6UTaKZCI2U121zHphPA+no9pbULiJySRmsuNKEGmD0huchCWWmKoRTItNFI6WjmXBpEau0a8k1YMFgEz9s1uSQk5NioAmHytGzSbUKNzQil09jszN6CEQtJI1SbwSw8j9ZstDALQ/lbCNRJrpV0OpB09jFG2hIdFXWICfVmq91KmjRmq45iq+155o9EMbotj7RQTBy5JT6aWaIk/L+YT1ZG9+Tj+Rk8P2RA+tehCkICmQIYrLPm4eb7QgwJ802PN28qiiFu+DvjUv8lzwWg9hCzxCp11RzDH9c48P6tj1eO3xsSJqrlQfUHY4kxwO3yGDflHbE9UDZ4ofPwPMO/t9tWXNu2cvxhkHA8tnn2yuYY4jbgvgy8lJsSjtoDQ4k827m3NrtmbgbvaK8YMuAfEvC4QiEF/EIgNgrmkcP8J4Ev3HDxOrvuvgeV5e3Hkol7gNvlV3OPxKH4Vonw3+p/NpXN/4mvPkrsWcH6kUMCMZffFPtDDPEL4HZ5T94U1B5SlMizT6dT5+6z9e+9vXV8onzJGk56TAFTcvl3RjB/LxQba4Ybqr+PIxyAOwN4L24KMv+rUSLPUnfnj7D9u6v556ci3lu5/PtBQqjjy9l7G2OJPsDdAfwabkomag9PlMiz0k++lbP14/vKdrXGuHL8gZAw6djW0vu1ihgE3G3A8y7NbNQeXiiRZ6/HJ7Wz/NVdqfLYX1H1g7ntXxmPHOZXQEL7jvUPQ35XEsOA+wTwgdwUC4rPW4R/gy7EqmfuH1nmo5zRFNT9w5oUWf8yXgTz1wGPDe1JYdd98cyDkryURGIUcJ8CnushNP8alMizYOJo5Y6/Z/BQtWP4JjL//4+/GIpfxQ8YVlWkEvWA2+XDuCnI/vUR4R+7VnAnfWAM/+mPD26sv4qqfw8F+3H9kmCYB8Z+2PcDJzMGncxpHZCw3+DTlikJJ8YBdw3wESL8viL8KWclAWNM/Y9N191vGC9D8GNu+1fG+w7zd0Kx3/S5R46NCcQQ4D4NvJKbguRfuxw8YwnpKel5aXfwGdH8O39JuPy7akaK5L8CCdlp6PzHi/D7ifD/Oc/aDD4iyq8U6Cye8+5TIvnbIeGSch2S3yTC7y/Cv88a4Zc8NoOXXDt/3tKF6l/37z/L3Z/ZwA+UvdT8Xc8EXjrVlnb3zG7iAgAqBr6JewR5/6wT4X/oGP3Rh8m/97l/ZEeqUfXPf38Q2nL13wh8z2Dr/uTPz+KTvi3PyLO2Eq2Amwa+RYRf7J8CV/2crE0/9kR3JYLfVT+scTXE8gYtRsol/DmQ0FmmTsqe2ESMAO4u4IdE+ANRIs9u5h+Pudz3Df5k2Gfv9u5B8St4/BjTv17O/pXwc44t4X8aitf2T/0WXy5bwr+LK3AkfxBK5NkUkUac3tqHNwTkF3imuetfBXT/ePH40fcPXLfPxcr7G/tDF/u3HupjiZv+laFEnt0+HOx4YfQuflV3XV9+sWoZfierk18K5V+6hN/13q4+NZtxVF1EJMTjXxzsjlh8f+iCvMRN/oNRIs/+BVBLAwQtAAAACAAAACEAfrrid///////////CwAUAGVmZmVjdHMubnB5AQAQAIAAAAAAAAAAYAAAAAAAAACb7BfqGxDJyFDGUK2eklqcXKRupRCtoZ6ckZiXnlqsrqOgbpNpoa6po6Chnp+cXFpUlJqXjCQeC2Sk5ReVFCXmxecXpaSCtLsl5hSnAsWLMxILUoF8DQMdoP5aBWyACwBQSwMELQAAAAgAAAAhAGnuf5v//////////wsAFABjaGFuY2VzLm5weQEAEADAGgAAAAAAALkAAAAAAAAAm+wX6hsQychQxlCtnpJanFykbqUQraGen6auo6Buk2YBpDQsdBRMNTVjgQJp+UUlRYl58flFKakglW6JOcWpQPHijMSCVCBfw8hQR1NHoVaBWMDFMApGwSgYBaNgFIyCUTAKRsEoGAWjYBSMglEwCugIPthTS90uQ79Yl1MP7DvnJLuWZ98joJ569hKnjlhzyFU/CkbBQIDBnj+op+7By/yTCxvu2gtze0ivt39IZf+MglEwCoYCAABQSwMELQAAAAgAAAAhACd4PFr//////////woAFABpc19wYWkubnB5AQAQAIUAAAAAAAAARwAAAAAAAACb7BfqGxDJyFDGUK2eklqcXKRupaBek2SorqOgnpZfVFKUmBefX5SSChJ3S8wpTgWKF2ckFqQC+RqmOpo6CrUKFAAuBhAAAFBLAwQtAAAACAAAACEAC8rpVP//////////EAAUAHJhbmRvbV9zdGF0ZS5ucHkBABAAiAAAAAAAAABLAAAAAAAAAJvsF+obEMnIUMZQrZ6SWpxcpG6loG5TaqGuo6Cell9UUpSYF59flJIKEndLzClOBYoXZyQWpAL5Gpo6CrUKFAGuU/dWrZNal1IAAFBLAwQtAAAACAAAACEAYuE6/f//////////CAAUAHRpbWUubnB5AQAQAIgAAAAAAAAARwAAAAAAAACb7BfqGxDJyFDGUK2eklqcXKRupaBuk2mhrqOgnpZfVFKUmBefX5SSChJ3S8wpTgWKF2ckFqQC+RqaOgq1ChQBrqd8DGAAAFBLAwQtAAAACAAAACEAgAFMw///////////CQAUAHRyaWFsLm5weQEAEACIAAAAAAAAAEcAAAAAAAAAm+wX6hsQychQxlCtnpJanFykbqWgbpNpoa6joJ6WX1RSlJgXn1+UkgoSd0vMKU4FihdnJBakAvkamjoKtQoUAa4MRgYwAABQSwMELQAAAAgAAAAhAHsflDL//////////wwAFABjZW5zdXNlcy5ucHkBABAAiAAAAAAAAABGAAAAAAAAAJvsF+obEMnIUMZQrZ6SWpxcpG6loG6TaaGuo6Cell9UUpSYF59flJIKEndLzClOBYoXZyQWpAL5Gpo6CrUKFAGuFAYIAABQSwMELQAAAAgAAAAhADLBWvf//////////wkAFABzdGVwcy5ucHkBABAAIAYAAAAAAAACAgAAAAAAAJ2UTU/bQBCGN3ZsB2yTBJqQmo9YhdZBilArqqofHDhxA3HhwKmKmqBWqgAlFRfUX9E/3FnxjDxJb7X0au2Zd8Yz787un8vri6ubhnt0T9V0tvg2rz6X1emP99W4rG7v57/mk7uv9/PpzNvPJz8XM7Evvk8eZvI9Ovnwdnw0Ln+X//2sR845j3VBIWgImqxdwa5gQ7AniAWp4CWcliCEG8Lz/FzQE0zxpfjX+PZ5MsFg5X+J4COxCTwfEwj6rDvYvP+NqbOgD593hN1jyOr7a/OvNrk/0UNGzWvUqf1twNPcObEBPs8riTsiNuJ/AbEdNBkQExi9Nnn3ObfwncILqe2L0Uc1CuEmaBuDFnmaZl+U89r0v2d01315B2+LurbRPEe7EGSm/ght2vBH7EVKDz3qDMiZ8x6ixwu+h9gSV8+iaqj74L+PyRHD01wtbCW17Buf+nVWI3LGRgOdzy5osrao6ZWrZ6sgd2b2ust6SO3av9fkwNVnJyFW52wXbhPttolLXT0/JX6dOe31xD3PVg+b36sz6sjRt0PMJjX24Q5dPYd2pnTOCmLtjOg5CsitmgUrufQs6gxpf3pftNHI163730dP3Z/UaNWBVxgduq6+HxpuuQ/tRWvVOycyvH1qiN2/ZyozPeXmXe+32MDGhiZ/tpIvNrzUcFNTZ8Mtz6za/gJQSwMELQAAAAgAAAAhADLBWvf//////////w8AFABwYXBlcl9zdGVwcy5ucHkBABAAIAYAAAAAAAACAgAAAAAAAJ2UTU/bQBCGN3ZsB2yTBJqQmo9YhdZBilArqqofHDhxA3HhwKmKmqBWqgAlFRfUX9E/3FnxjDxJb7X0au2Zd8Yz787un8vri6ubhnt0T9V0tvg2rz6X1emP99W4rG7v57/mk7uv9/PpzNvPJz8XM7Evvk8eZvI9Ovnwdnw0Ln+X//2sR845j3VBIWgImqxdwa5gQ7AniAWp4CWcliCEG8Lz/FzQE0zxpfjX+PZ5MsFg5X+J4COxCTwfEwj6rDvYvP+NqbOgD593hN1jyOr7a/OvNrk/0UNGzWvUqf1twNPcObEBPs8riTsiNuJ/AbEdNBkQExi9Nnn3ObfwncILqe2L0Uc1CuEmaBuDFnmaZl+U89r0v2d01315B2+LurbRPEe7EGSm/ght2vBH7EVKDz3qDMiZ8x6ixwu+h9gSV8+iaqj74L+PyRHD01wtbCW17Buf+nVWI3LGRgOdzy5osrao6ZWrZ6sgd2b2ust6SO3av9fkwNVnJyFW52wXbhPttolLXT0/JX6dOe31xD3PVg+b36sz6sjRt0PMJjX24Q5dPYd2pnTOCmLtjOg5CsitmgUrufQs6gxpf3pftNHI163730dP3Z/UaNWBVxgduq6+HxpuuQ/tRWvVOycyvH1qiN2/ZyozPeXmXe+32MDGhiZ/tpIvNrzUcFNTZ8Mtz6za/gJQSwMELQAAAAgAAAAhAHzM8tH//////////w8AFABjZW5zdXNfcm93cy5ucHkBABAAQA0AAAAAAAD+AQAAAAAAAI3Tf2QXcRzH8e+3rB9brdq+P1KWS+m+m29806Qymiib9FWssjLbte9963S+93Xf7xRTioiIGBERERERKSIiYoyIiIiIiIgREe3b3J3dS989d/987v15fN7vz/s+dzdVPHH02HAy8TwxaZbs2rhv7jfO5My671iumTfMPmev2Z03cuaFinfRtUvn7PnZcjBb9aoTrlV3vEpssW+7jnXWtaPJkcZN2fPrvlUZ9fyS/W+bw5ZbsxvztfNW1W7EuV2FQr6RftlY+tW6PBG/1kq8QuJOiVeDr5E4I/E6iTdK3AGejkW9/aEn/7t+sD9c3xKMm8Uz4ltiXow8PJetTXxlMG4Xz4qbTfLbgrEHfCd4oYmH72W3eFp8T8yHIm8Pxn3gfQv56snIw/d+QDwjfhDyD4EPiKfEj4AXwY9D/0PiWfFT4KfBRxZ6Yjjaf30wjoGPg5fFs+KOeFrcBfdgfx98AvwS+CT4FfBr4NfBb4DfFNfzuwV+G+pPQf4dyL8L+fcg/z74A/CH4I/AH4M/EU+JPxXX538G/gL8JfT3Cvw11H8D/hbqT4PPgL+D/d9D/gfwj+CfwD9Df1/E9fv4Kt4p/g3qfwf/Af4T+psF/wX+W1yf7w/4X/BlycW9BXyVuPbfJq7n1w6+ATwFnoX+NoF3gRuw/zbwHeL6f3SD56H+HFBLAQItAy0AAAAIAAAAIQBCKpDubAUAAIASAAAJAAAAAAAAAAAAAACAAQAAAABydWxlcy5ucHlQSwECLQMtAAAACAAAACEAfrrid2AAAACAAAAACwAAAAAAAAAAAAAAgAGnBQAAZWZmZWN0cy5ucHlQSwECLQMtAAAACAAAACEAae5/m7kAAADAGgAACwAAAAAAAAAAAAAAgAFEBgAAY2hhbmNlcy5ucHlQSwECLQMtAAAACAAAACEAJ3g8WkcAAACFAAAACgAAAAAAAAAAAAAAgAE6BwAAaXNfcGFpLm5weVBLAQItAy0AAAAIAAAAIQALyulUSwAAAIgAAAAQAAAAAAAAAAAAAACAAb0HAAByYW5kb21fc3RhdGUubnB5UEsBAi0DLQAAAAgAAAAhAGLhOv1HAAAAiAAAAAgAAAAAAAAAAAAAAIABSggAAHRpbWUubnB5UEsBAi0DLQAAAAgAAAAhAIABTMNHAAAAiAAAAAkAAAAAAAAAAAAAAIABywgAAHRyaWFsLm5weVBLAQItAy0AAAAIAAAAIQB7H5QyRgAAAIgAAAAMAAAAAAAAAAAAAACAAU0JAABjZW5zdXNlcy5ucHlQSwECLQMtAAAACAAAACEAMsFa9wICAAAgBgAACQAAAAAAAAAAAAAAgAHRCQAAc3RlcHMubnB5UEsBAi0DLQAAAAgAAAAhADLBWvcCAgAAIAYAAA8AAAAAAAAAAAAAAIABDgwAAHBhcGVyX3N0ZXBzLm5weVBLAQItAy0AAAAIAAAAIQB8zPLR/gEAAEANAAAPAAAAAAAAAAAAAACAAVEOAABjZW5zdXNfcm93cy5ucHlQSwUGAAAAAAsACwB3AgAAkBAAAAAA</data>
  </checkpoint>
</alcsviz-run>
