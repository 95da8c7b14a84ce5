<?xml version='1.0' encoding='UTF-8'?>
<!--
  What a learning agent found out about a maze (# wall, . path, F food; Q and G are a second wall and food).
  The agent senses its eight neighbours N, NE, E, SE, S, SW, W, NW, and moves to one of them. A rule or edge
  applies where every neighbour named in its condition shows one of the tiles listed.
-->
<alcsviz-run version="1" system="acs" seed="2" slip="0.0" seconds="0.0006727720000001547">
  <maze wrap="false" name="Woods100" note="As described in Métivier and Lattaud 2002.">
    <row>#########</row>
    <row>#...F...#</row>
    <row>#########</row>
  </maze>
  <progress done="340" total="340" unit="trial" earlier="0"/>
  <parameters>
    <parameter name="learning_trials" value="300"/>
    <parameter name="settle_trials" value="20"/>
    <parameter name="test_trials" value="20"/>
    <parameter name="max_steps" value="50"/>
    <parameter name="epsilon" value="0.8"/>
    <parameter name="beta" value="0.05"/>
    <parameter name="gamma" value="0.8"/>
    <parameter name="theta_i" value="0.1"/>
    <parameter name="theta_r" value="0.9"/>
    <parameter name="bs_max" value="3"/>
  </parameters>
  <measures>
    <measure name="steps" value="2.3"/>
    <measure name="knowledge" value="60.0"/>
    <measure name="population" value="25.0"/>
    <measure name="reliable" value="9.0"/>
    <measure name="specificity" value="0.125"/>
    <measure name="ep_error" value="0.625"/>
  </measures>
  <anticipatory-rules fallback="first" avoids-walls="true" theta-r="0.9" time="1086">
    <rule number="1" actions="N" quality="0.5" reward="0.5" immediate-reward="0.0" experience="1" numerosity="1" t-alp="0" t-ga="0" t-av="0.0">
      <condition/>
      <effect/>
    </rule>
    <rule number="2" actions="NE" quality="0.5" reward="0.5" immediate-reward="0.0" experience="1" numerosity="1" t-alp="0" t-ga="0" t-av="0.0">
      <condition/>
      <effect/>
    </rule>
    <rule number="3" actions="E" quality="2.2023392845518037e-10" reward="890.6635663464392" immediate-reward="0.0" experience="421" numerosity="1" t-alp="1084" t-ga="0" t-av="0.0">
      <condition/>
      <effect/>
      <mark N="wall" NE="wall" E="path food" SE="wall" S="wall" SW="wall" W="path wall food" NW="wall"/>
    </rule>
    <rule number="4" actions="SE" quality="0.5" reward="0.5" immediate-reward="0.0" experience="1" numerosity="1" t-alp="0" t-ga="0" t-av="0.0">
      <condition/>
      <effect/>
    </rule>
    <rule number="5" actions="S" quality="0.5" reward="0.5" immediate-reward="0.0" experience="1" numerosity="1" t-alp="0" t-ga="0" t-av="0.0">
      <condition/>
      <effect/>
    </rule>
    <rule number="6" actions="SW" quality="0.5" reward="0.5" immediate-reward="0.0" experience="1" numerosity="1" t-alp="0" t-ga="0" t-av="0.0">
      <condition/>
      <effect/>
    </rule>
    <rule number="7" actions="W" quality="3.8502311691285254e-11" reward="776.0525259140344" immediate-reward="0.0" experience="455" numerosity="1" t-alp="1086" t-ga="0" t-av="0.0">
      <condition/>
      <effect/>
      <mark N="wall" NE="wall" E="path wall food" SE="wall" S="wall" SW="wall" W="path food" NW="wall"/>
    </rule>
    <rule number="8" actions="NW" quality="0.5" reward="0.5" immediate-reward="0.0" experience="1" numerosity="1" t-alp="0" t-ga="0" t-av="0.0">
      <condition/>
      <effect/>
    </rule>
    <rule number="9" actions="W" quality="0.9917423128074931" reward="281.14994517546154" immediate-reward="0.0" experience="81" numerosity="1" t-alp="978" t-ga="1" t-bseq="1" t-av="0.0">
      <condition E="wall"/>
      <effect E="path"/>
    </rule>
    <rule number="10" actions="W" quality="0.9903686401020477" reward="999.8526791927011" immediate-reward="0.0" experience="78" numerosity="1" t-alp="1086" t-ga="3" t-bseq="3" t-av="0.0">
      <condition W="food"/>
      <effect W="path"/>
    </rule>
    <rule number="11" actions="W" quality="0.9839138705719347" reward="248.7264462288583" immediate-reward="0.0" experience="68" numerosity="1" t-alp="1074" t-ga="6" t-bseq="6" t-av="0.0">
      <condition E="food"/>
      <effect E="path"/>
    </rule>
    <rule number="12" actions="E" quality="0.9992959694882324" reward="281.06619540912857" immediate-reward="0.0" experience="129" numerosity="1" t-alp="1082" t-ga="8" t-bseq="8" t-av="0.0">
      <condition W="wall"/>
      <effect W="path"/>
    </rule>
    <rule number="13" actions="W" quality="0.7260279085298909" reward="588.5741404446387" immediate-reward="0.0" experience="220" numerosity="1" t-alp="1085" t-ga="19" t-bseq="19" t-av="0.0">
      <condition E="path" W="path"/>
      <effect W="wall"/>
      <mark N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="14" actions="E" quality="0.6034273467560464" reward="600.5793916259504" immediate-reward="0.0" experience="154" numerosity="1" t-alp="1083" t-ga="27" t-bseq="27" t-av="0.0">
      <condition E="path" W="path"/>
      <effect E="food"/>
      <mark N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="15" actions="E" quality="0.9862081547816125" reward="999.7848875487317" immediate-reward="0.0" experience="71" numerosity="1" t-alp="1084" t-ga="78" t-bseq="78" t-av="0.0">
      <condition E="food"/>
      <effect E="path"/>
    </rule>
    <rule number="16" actions="E" quality="0.981237930394442" reward="251.95470565245256" immediate-reward="0.0" experience="65" numerosity="1" t-alp="969" t-ga="93" t-bseq="93" t-av="0.0">
      <condition W="food"/>
      <effect W="path"/>
    </rule>
    <rule number="17" actions="W" quality="0.2739854396735194" reward="588.5741610705012" immediate-reward="0.0" experience="193" numerosity="1" t-alp="1085" t-ga="103" t-bseq="103" t-av="0.0">
      <condition E="path" W="path"/>
      <effect W="food"/>
      <mark N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="18" actions="W W" quality="0.8810865573723339" reward="560.4245601067222" immediate-reward="0.0" experience="26" numerosity="1" t-alp="962" t-ga="171" t-bseq="171" t-av="0.0">
      <condition E="wall"/>
      <effect E="path" W="food"/>
    </rule>
    <rule number="19" actions="E" quality="0.39702496627063055" reward="600.5940916091653" immediate-reward="0.0" experience="127" numerosity="1" t-alp="1083" t-ga="203" t-bseq="203" t-av="0.0">
      <condition E="path" W="path"/>
      <effect E="wall"/>
      <mark N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="20" actions="E E" quality="0.9978239334909621" reward="621.184532220501" immediate-reward="0.0" experience="51" numerosity="1" t-alp="1071" t-ga="230" t-bseq="230" t-av="0.0">
      <condition W="wall"/>
      <effect E="food" W="path"/>
    </rule>
    <rule number="21" actions="W W" quality="0.938956725631576" reward="231.17486918926315" immediate-reward="0.0" experience="23" numerosity="1" t-alp="1077" t-ga="232" t-bseq="232" t-av="0.0">
      <condition E="food"/>
      <effect E="path" W="wall"/>
    </rule>
    <rule number="22" actions="E E" quality="0.9652785799063831" reward="199.79207106716385" immediate-reward="0.0" experience="10" numerosity="1" t-alp="975" t-ga="652" t-bseq="652" t-av="0.0">
      <condition W="food"/>
      <effect E="wall" W="path"/>
    </rule>
    <rule number="23" actions="W" quality="0.2566710416397526" reward="556.3736364629384" immediate-reward="0.0" experience="34" numerosity="1" t-alp="1085" t-ga="983" t-bseq="983" t-av="0.0">
      <condition W="path"/>
      <effect W="wall"/>
      <mark N="wall" NE="wall" E="path food" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="24" actions="E" quality="0.3308809401054199" reward="541.3172613429242" immediate-reward="0.0" experience="16" numerosity="1" t-alp="1083" t-ga="1034" t-bseq="1034" t-av="0.0">
      <condition E="path"/>
      <effect E="food"/>
      <mark N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="25" actions="W" quality="0.5" reward="591.5304614565874" immediate-reward="0.0" experience="1" numerosity="1" t-alp="1085" t-ga="1085" t-bseq="1085" t-av="0.0">
      <condition W="path"/>
      <effect W="food"/>
    </rule>
  </anticipatory-rules>
  <curves>
    <curve name="steps">
      <x>1 3 5 7 9 11 13 15 17 19 21 23 25 27 29 31 33 35 37 39 41 43 45 47 49 51 53 55 57 59 61 63 65 67 69 71 73 75 77 79 81 83 85 87 89 91 93 95 97 99 101 103 105 107 109 111 113 115 117 119 121 123 125 127 129 131 133 135 137 139 141 143 145 147 149 151 153 155 157 159 161 163 165 167 169 171 173 175 177 179 181 183 185 187 189 191 193 195 197 199 201 203 205 207 209 211 213 215 217 219 221 223 225 227 229 231 233 235 237 239 241 243 245 247 249 251 253 255 257 259 261 263 265 267 269 271 273 275 277 279 281 283 285 287 289 291 293 295 297 299 302 304 306 308 310 312 314 316 318 320 322 324 326 328 330 332 334 336 338 340</x>
      <y>1.0 50.0 2.0 1.0 3.0 2.0 1.0 1.0 2.0 1.0 50.0 9.0 2.0 33.0 3.0 6.0 2.0 1.0 1.0 31.0 3.0 4.0 3.0 4.0 3.0 1.0 3.0 15.0 4.0 2.0 2.0 2.0 16.0 3.0 1.0 1.0 4.0 3.0 1.0 1.0 3.0 2.0 1.0 1.0 3.0 4.0 3.0 4.0 1.0 4.0 1.0 4.0 2.0 4.0 2.0 3.0 2.0 1.0 2.0 3.0 3.0 1.0 4.0 3.0 4.0 1.0 1.0 2.0 1.0 4.0 1.0 3.0 1.0 1.0 4.0 3.0 2.0 1.0 2.0 3.0 3.0 3.0 2.0 3.0 1.0 1.0 1.0 4.0 3.0 1.0 3.0 1.0 1.0 2.0 3.0 1.0 3.0 4.0 1.0 1.0 1.0 3.0 4.0 3.0 2.0 3.0 3.0 1.0 1.0 1.0 3.0 4.0 2.0 1.0 4.0 1.0 2.0 3.0 1.0 1.0 4.0 2.0 1.0 1.0 1.0 3.0 1.0 3.0 3.0 4.0 3.0 3.0 4.0 2.0 3.0 3.0 1.0 2.0 3.0 2.0 2.0 4.0 3.0 1.0 3.0 3.0 3.0 3.0 3.0 1.0 1.0 2.0 2.0 1.0 3.5 2.5 3.5 3.0 1.0 2.5 2.0 2.0 1.0 3.5 2.5 2.5 3.0 2.5 1.5 2.5</y>
    </curve>
    <curve name="knowledge">
      <x>3 6 9 12 15 18 21 24 27 30 33 36 39 42 45 48 51 54 57 60 63 66 69 72 75 78 81 84 87 90 93 96 99 102 105 108 111 114 117 120 123 126 129 132 135 138 141 144 147 150 153 156 159 162 165 168 171 174 177 180 183 186 189 192 195 198 201 204 207 210 213 216 219 222 225 228 231 234 237 240 243 246 249 252 255 258 261 264 267 270 273 276 279 282 285 288 291 294 297 300</x>
      <y>0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 10.0 10.0 10.0 10.0 10.0 10.0 10.0 10.0 10.0 10.0 10.0 10.0 10.0 10.0 10.0 10.0 10.0 10.0 10.0 10.0 10.0 10.0 10.0 10.0 10.0 10.0 20.0 20.0 20.0 20.0 30.0 40.0 40.0 40.0 50.0 50.0 50.0 50.0 50.0 50.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0</y>
    </curve>
    <curve name="population">
      <x>3 6 9 12 15 18 21 24 27 30 33 36 39 42 45 48 51 54 57 60 63 66 69 72 75 78 81 84 87 90 93 96 99 102 105 108 111 114 117 120 123 126 129 132 135 138 141 144 147 150 153 156 159 162 165 168 171 174 177 180 183 186 189 192 195 198 201 204 207 210 213 216 219 222 225 228 231 234 237 240 243 246 249 252 255 258 261 264 267 270 273 276 279 282 285 288 291 294 297 300</x>
      <y>11.0 17.0 17.0 19.0 19.0 20.0 20.0 20.0 20.0 20.0 20.0 21.0 21.0 22.0 21.0 21.0 22.0 22.0 25.0 25.0 25.0 25.0 25.0 25.0 24.0 24.0 24.0 24.0 25.0 24.0 24.0 23.0 24.0 25.0 25.0 25.0 24.0 24.0 25.0 25.0 25.0 25.0 24.0 24.0 24.0 24.0 24.0 25.0 25.0 25.0 24.0 25.0 25.0 25.0 25.0 25.0 25.0 25.0 25.0 24.0 24.0 24.0 24.0 26.0 25.0 25.0 25.0 26.0 26.0 26.0 26.0 25.0 25.0 26.0 26.0 25.0 25.0 25.0 25.0 26.0 26.0 26.0 26.0 26.0 26.0 25.0 25.0 26.0 26.0 26.0 25.0 25.0 25.0 26.0 26.0 25.0 26.0 26.0 26.0 25.0</y>
    </curve>
    <curve name="reliable">
      <x>3 6 9 12 15 18 21 24 27 30 33 36 39 42 45 48 51 54 57 60 63 66 69 72 75 78 81 84 87 90 93 96 99 102 105 108 111 114 117 120 123 126 129 132 135 138 141 144 147 150 153 156 159 162 165 168 171 174 177 180 183 186 189 192 195 198 201 204 207 210 213 216 219 222 225 228 231 234 237 240 243 246 249 252 255 258 261 264 267 270 273 276 279 282 285 288 291 294 297 300</x>
      <y>0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 1.0 1.0 1.0 1.0 1.0 1.0 1.0 1.0 1.0 2.0 2.0 2.0 2.0 2.0 2.0 2.0 2.0 2.0 2.0 2.0 2.0 2.0 2.0 2.0 2.0 2.0 3.0 3.0 3.0 3.0 4.0 5.0 5.0 5.0 6.0 6.0 6.0 6.0 6.0 6.0 7.0 7.0 7.0 7.0 7.0 7.0 7.0 7.0 7.0 7.0 7.0 7.0 7.0 7.0 8.0 8.0 8.0 8.0 8.0 8.0 8.0 8.0 8.0 8.0 8.0 8.0 8.0 8.0 8.0 8.0 9.0 9.0 9.0 9.0 9.0 9.0 9.0 9.0 9.0 9.0 9.0 9.0 9.0 9.0 9.0 9.0 9.0 9.0 9.0 9.0 9.0</y>
    </curve>
  </curves>
  <checkpoint version="1" seal="0f7c00eaccc331f527577d90c709fd06fe0460a3558c752a730ba5cf086b268e">
    <data>UEsDBC0AAAAIAAAAIQA68RP7//////////8JABQAcnVsZXMubnB5AQAQAIAVAAAAAAAA0wQAAAAAAADNl39oHEUUx+c2F6+m0WpTW60/9ug/m5QT22gwNk32lDRFbJNUUPxB2eztzl2W3O1ebvcaY2OTJmAbGwhtpBaFgqXFglgQfyEUqTUiKmitxCBWTSxaLeEOA1qSUnE3t9vbmZu5TfPXPbi8zHd29n323Zs3t2OtT21vf9YHPmR2czLUpRS3Kfh8NdedFuOK0cuFgtzmaD1XEwpWcynYI6ZkgiSIJDGCiJKmyoqhaOqCqtiqljbiigoRLSGmuhBBVA1FUpKiAXVB6hTV2ML1fZGNuWmompoExUgc1XUlpopxXTAfRNQVNYZMyjAODSgjmppOwJSmO4+tPGTfPxqFkoEQ5SRB0tIqacKMickvJGFKgSYlIiuJBJQV87kEQmoNQdyFC/Ekst4QYiImRHTYjSZPspKuo5qVESgLumHGRmaSokJQ9biGPo+kJZLmjbH8LQyefti5kyzbSbeWmVJtqKZmpzmMaikjJaqClpKhVW0t5pcETV3vFJPQHFfX1oXMW7wUXIxVgAWb4lGfN9Y2XLfMR/mfNF6E3XbjSxwrCf6gVwySHczsmPqqOdO4C/56tXXiQBifx/kZppxhmACD3xuPc4ISeLOfirKBJDLUy91WEvkPk8SyRS0tCf52kkj/utxWEvwdJLHcY1Hvv765j9Z/3vjZ5PuHusL7w/h8Yf0HGGsP4Iw47xeUB2iiJzRJEm+iXu62ksj/AEkMeCw6WTMrPHc6y38z8lcoeqg7jM+zLGPzo0S+64zuv3nbQYl3viy/HltHzP+yYvCm/XdPYOyud7N85T89j59vGg3j87ns+1k8mg8b4fytlHhO/Th9xdVfiPw3F2G3bPJa+d/1fVn+Sqymkl+jhfF5i30p+W+mxKu1+Z26dtU3kb+iGLxpq8L9rzTMZ/njE5fXrThIqh/LmBvO/15KvE02v1MXrvognl/Li7Bbtv6cNH204RLfsmz2h9fkwTA+z7I+1vrkRozZf3yM9UH5mQL+C5R4jTZ/FUA9oOS/0oNfGp7/uaXtIt98surIsfFi/LnAhfw5Hed/nRKvwea/G6AeUPJ/iwf/O6dfjPlHs/zHL7P6VuL+XVr9b6XEc37/OPvbtc+J/LcWgzdtd/erq7dHs/xvT/4yO7KHtH+X1n8epcT70m44OwHqAYV/RRF2y04d/uSR+f3f8UPS2Wnv+vdT6t9fwP8pJZ5T/zGAekCpf6+XgvqBN7QLG2f4npnxfji0l8DvPr/yhz9aP4X8aynxztr5fxug3rQe0vW3e/CfumrEfur8kT/gW/vemfFBAr+T/9wv8cL8M9efwm39lHjO/v0aoB5Q6melB/+Vtg3pUCbLT3cEZnqVIQK/0//9gFz/OR3nf5AS7wGb/w+AetqSKpLosg+2HZ3LLM/w39+3Zd+R3+MEfnf/yb8NofVT2P/XUOLV2fx/AtQDSv2s8uAf3rLv0ujFDK/Xxk88M9dJ4Hf6DwPI+c/pOD/t3P/Wrv8RBvWAkv87PPifWNnVsS1xjm/j7q27FiHtXxY7f8sXdf6uo8Rz+s9kGeoBpf+s9uB/bJILc/dP8NVvtp8ZvjxA4PfZ9eM+fxnP85fW95z9W4F5QNm/tDpEbYp/a89YpKlvkMDPIv3fMa/+T3t/cfKPe0DJ/53FsE37H1BLAwQtAAAACAAAACEAfrrid///////////CwAUAGVmZmVjdHMubnB5AQAQAIAAAAAAAAAAYAAAAAAAAACb7BfqGxDJyFDGUK2eklqcXKRupRCtoZ6ckZiXnlqsrqOgbpNpoa6po6Chnp+cXFpUlJqXjCQeC2Sk5ReVFCXmxecXpaSCtLsl5hSnAsWLMxILUoF8DQMdoP5aBWyACwBQSwMELQAAAAgAAAAhAJaZ3if//////////wsAFABjaGFuY2VzLm5weQEAEACAAAAAAAAAAFQAAAAAAAAAm+wX6hsQychQxlCtnpJanFykbqUQraGen6auo6Buk2YBpDQsdBRMNTVjgQJp+UUlRYl58flFKakglW6JOcWpQPHijMSCVCBfw0BHU0ehVoFowAUAUEsDBC0AAAAIAAAAIQAneDxa//////////8KABQAaXNfcGFpLm5weQEAEACFAAAAAAAAAEcAAAAAAAAAm+wX6hsQychQxlCtnpJanFykbqWgXpNkqK6joJ6WX1RSlJgXn1+UkgoSd0vMKU4FihdnJBakAvkapjqaOgq1ChQALgYQAABQSwMELQAAAAgAAAAhAM8CvcX//////////xAAFAByYW5kb21fc3RhdGUubnB5AQAQAIgAAAAAAAAASgAAAAAAAACb7BfqGxDJyFDGUK2eklqcXKRupaBuU2qhrqOgnpZfVFKUmBefX5SSChJ3S8wpTgWKF2ckFqQC+RqaOgq1ChQBLk9Vp2VO7nGpAFBLAwQtAAAACAAAACEAZtQ9Av//////////CAAUAHRpbWUubnB5AQAQAIgAAAAAAAAARwAAAAAAAACb7BfqGxDJyFDGUK2eklqcXKRupaBuk2mhrqOgnpZfVFKUmBefX5SSChJ3S8wpTgWKF2ckFqQC+RqaOgq1ChQBLjsWBjAAAFBLAwQtAAAACAAAACEAskcuEf//////////CQAUAHRyaWFsLm5weQEAEACIAAAAAAAAAEcAAAAAAAAAm+wX6hsQychQxlCtnpJanFykbqWgbpNpoa6joJ6WX1RSlJgXn1+UkgoSd0vMKU4FihdnJBakAvkamjoKtQoUAa4QRgYwAABQSwMELQAAAAgAAAAhAHsflDL//////////wwAFABjZW5zdXNlcy5ucHkBABAAiAAAAAAAAABGAAAAAAAAAJvsF+obEMnIUMZQrZ6SWpxcpG6loG6TaaGuo6Cell9UUpSYF59flJIKEndLzClOBYoXZyQWpAL5Gpo6CrUKFAGuFAYIAABQSwMELQAAAAgAAAAhAJNrehD//////////wkAFABzdGVwcy5ucHkBABAA0AUAAAAAAAB/AQAAAAAAAJ1UTUvDQBDd3WyapLZarUVvxoNEoQfRnsSzN8WLB08SbERBrKTiRfwV/uHuwjx8TtuLgWF3vt+8HfJzc3d9e2/Np/mqps38sa0uyuryZVKNy+pp1n609dvDrJ020X5Vv86bYJ8/1+9N0I/PJ6fjk3H5Xf7761pjTBLkLIgTifdo3xdfX+xe7JAO5UQ9ozpFkFTuscahnFGOJDcnv1VyIPmJ9PWCA7HAktA9F307yFaQrvgy6uPEB8wD6uOopqU+GWHXvWFzlJPSHXg8xaeiDyVmJPqAePSC30mcF04d4QXmjDA46Qcf+lniA7mF6Lmam7lgPPAPV8RYmhP4MhXjFcdasC+5WX4Dxgc8GzSHNctvB154zzQfifAe63XUPKjVo1yeD5yDG+bdCj7Gn6o64AdxO+Z31/U7JBTXV9zoOvpdNqkvc1/I2TN/93xE/cCzI7szy7zzXmJPYdf7j/n2FA7UZ37jubtirmTNnffUUz/9/9I7ta6OfgvU4Vr8b1kAUEsDBC0AAAAIAAAAIQB/75D8//////////8PABQAcGFwZXJfc3RlcHMubnB5AQAQANAFAAAAAAAAUQAAAAAAAACb7BfqGxDJyFDGUK2eklqcXKRupaBuk2mirqOgnpZfVFKUmBefX5SSChJ3S8wpTgWKF2ckFqQC+RrGJgY6mjoKtQpkAy6GUTAKRsEoGAVUAQBQSwMELQAAAAgAAAAhAHhqmrT//////////w8AFABjZW5zdXNfcm93cy5ucHkBABAAQA0AAAAAAADwAQAAAAAAAI3Wf2SUcRzA8bur1dpS1rb23FKeND13c3FTUnNaUinpFE0qp57tvrc99rjnPHdTnCJijBhjjIiIiIgUETEiIiIiIiIiIiKibvk+D98P897zz+f7+b7u88Pzx+Pmi6Onz1xIJp4mmk5Z1cdDZ9i+lHEaoef6Ts52Ct4BJ5uzM85UNbjqq/KE+n9b0be1oDbtuw0vqBo/DpXvuWO+ii9LrUMlCBuhW70chGW1POa469dV674+6dZUK88M5fO5Vvl1e/VPx5qE+XSKfJ3Iu0S+AXyjyLtFvhl8i8h7RN4LboFvA99hZAOHI0/quBN8QHivcAd8UPhW4XugPg++F/rvBz8oPK1PKR0L4CPgR8CPgZ8APyXcEl4EPwt+Dvw87HcR6kvgV4T3CR+H+grs54H7hu+LPfruBMIt4SH4NPS/Zvih2Nfq2DT8aOxtOt4AvyncEn7L8JOxR9/VGfBZ8Nvgc8LTwufBFwwvxr5ex0XhlvA7UH8X/B74ffAH4A/BH4E/Bn8iXL6fZ+DPwV+AvxTer0/tOi6tsH/kr8Bfg7+B+W/B34G/B/8A+30E/wT9P4N/gf5fwb+Bfwf/scJ+0f+2n+C/wH+D/wH/C55Kmp4W3gbeLlz27wTfBN4F83vA+8D7Yf52cBv674L63eBZ8BzM/wdQSwECLQMtAAAACAAAACEAOvET+9MEAACAFQAACQAAAAAAAAAAAAAAgAEAAAAAcnVsZXMubnB5UEsBAi0DLQAAAAgAAAAhAH664ndgAAAAgAAAAAsAAAAAAAAAAAAAAIABDgUAAGVmZmVjdHMubnB5UEsBAi0DLQAAAAgAAAAhAJaZ3idUAAAAgAAAAAsAAAAAAAAAAAAAAIABqwUAAGNoYW5jZXMubnB5UEsBAi0DLQAAAAgAAAAhACd4PFpHAAAAhQAAAAoAAAAAAAAAAAAAAIABPAYAAGlzX3BhaS5ucHlQSwECLQMtAAAACAAAACEAzwK9xUoAAACIAAAAEAAAAAAAAAAAAAAAgAG/BgAAcmFuZG9tX3N0YXRlLm5weVBLAQItAy0AAAAIAAAAIQBm1D0CRwAAAIgAAAAIAAAAAAAAAAAAAACAAUsHAAB0aW1lLm5weVBLAQItAy0AAAAIAAAAIQCyRy4RRwAAAIgAAAAJAAAAAAAAAAAAAACAAcwHAAB0cmlhbC5ucHlQSwECLQMtAAAACAAAACEAex+UMkYAAACIAAAADAAAAAAAAAAAAAAAgAFOCAAAY2Vuc3VzZXMubnB5UEsBAi0DLQAAAAgAAAAhAJNrehB/AQAA0AUAAAkAAAAAAAAAAAAAAIAB0ggAAHN0ZXBzLm5weVBLAQItAy0AAAAIAAAAIQB/75D8UQAAANAFAAAPAAAAAAAAAAAAAACAAYwKAABwYXBlcl9zdGVwcy5ucHlQSwECLQMtAAAACAAAACEAeGqatPABAABADQAADwAAAAAAAAAAAAAAgAEeCwAAY2Vuc3VzX3Jvd3MubnB5UEsFBgAAAAALAAsAdwIAAE8NAAAAAA==</data>
  </checkpoint>
</alcsviz-run>
