<?xml version='1.0' encoding='UTF-8'?>
<!--
  What a learning agent found out about a maze (# wall, . path, F food; Q and G are a second wall and food).
  The agent senses its eight neighbours N, NE, E, SE, S, SW, W, NW, and moves to one of them. A rule or edge
  applies where every neighbour named in its condition shows one of the tiles listed.
-->
<alcsviz-run version="1" system="bacs" seed="2" slip="0.0" seconds="0.0006606590000000079">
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
    <parameter name="bs_max" value="3"/>
    <parameter name="loop_penalty" value="false"/>
  </parameters>
  <measures>
    <measure name="steps" value="1.9"/>
    <measure name="knowledge" value="60.0"/>
    <measure name="population" value="27.0"/>
    <measure name="reliable" value="18.0"/>
    <measure name="specificity" value="0.08333333333333333"/>
    <measure name="ep_error" value="0.625"/>
    <measure name="paper_steps" value="1.9"/>
  </measures>
  <anticipatory-rules fallback="random" avoids-walls="false" theta-r="0.9" time="3515">
    <rule number="1" actions="N" quality="0.9998769181370266" reward="770.0974689715914" immediate-reward="0.0" experience="163" numerosity="1" t-alp="3512" t-ga="3512" t-bseq="1" t-av="22.084936499360435">
      <condition/>
      <effect/>
    </rule>
    <rule number="2" actions="NW" quality="0.9999511101216844" reward="751.9011399514295" immediate-reward="0.0" experience="181" numerosity="1" t-alp="3509" t-ga="3415" t-bseq="3" t-av="20.73979133774946">
      <condition/>
      <effect/>
    </rule>
    <rule number="3" actions="NE" quality="0.999922427728513" reward="764.3955577171918" immediate-reward="0.0" experience="172" numerosity="1" t-alp="3508" t-ga="3508" t-bseq="4" t-av="19.37835748144145">
      <condition/>
      <effect/>
    </rule>
    <rule number="4" actions="S" quality="0.9999334914737339" reward="795.1701309407676" immediate-reward="0.0" experience="175" numerosity="1" t-alp="3504" t-ga="3430" t-bseq="5" t-av="21.655692326606943">
      <condition/>
      <effect/>
    </rule>
    <rule number="5" actions="E" quality="0.9998047092768761" reward="999.8971254034178" immediate-reward="999.8970739403883" experience="149" numerosity="19" t-alp="3503" t-ga="3503" t-bseq="6" t-av="25.560492613601234">
      <condition E="food"/>
      <effect E="path"/>
    </rule>
    <rule number="6" actions="SE" quality="0.9999640614469165" reward="802.3213416502151" immediate-reward="0.0" experience="187" numerosity="1" t-alp="3513" t-ga="3513" t-bseq="15" t-av="18.534163726040546">
      <condition/>
      <effect/>
    </rule>
    <rule number="7" actions="SW" quality="0.9998704401442385" reward="809.4496229391116" immediate-reward="0.0" experience="162" numerosity="1" t-alp="3487" t-ga="3487" t-bseq="16" t-av="26.51064713389968">
      <condition/>
      <effect/>
    </rule>
    <rule number="8" actions="W" quality="0.9947955975212321" reward="501.8593534937657" immediate-reward="0.0" experience="87" numerosity="20" t-alp="3469" t-ga="3453" t-bseq="17" t-av="40.661820793676505">
      <condition E="wall"/>
      <effect E="path"/>
    </rule>
    <rule number="9" actions="W" quality="0.9998488877611762" reward="999.9071556765846" immediate-reward="999.9071092312005" experience="151" numerosity="19" t-alp="3515" t-ga="3480" t-bseq="20" t-av="24.223856689215733">
      <condition W="food"/>
      <effect W="path"/>
    </rule>
    <rule number="10" actions="W" quality="0.6213145269785852" reward="929.52849414958" immediate-reward="0.0" experience="254" numerosity="1" t-alp="3514" t-ga="3510" t-bseq="24" t-av="14.234994467398039">
      <condition E="path" W="path"/>
      <effect W="food"/>
      <mark N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="11" actions="E" quality="0.9944168535514305" reward="763.121662131887" immediate-reward="0.0" experience="83" numerosity="20" t-alp="3459" t-ga="3417" t-bseq="29" t-av="53.537683245300364">
      <condition E="wall"/>
      <effect/>
    </rule>
    <rule number="12" actions="E" quality="0.9969492320132738" reward="494.38411166959645" immediate-reward="0.0" experience="89" numerosity="20" t-alp="3491" t-ga="3489" t-bseq="49" t-av="39.38289308055408">
      <condition W="wall"/>
      <effect W="path"/>
    </rule>
    <rule number="13" actions="W" quality="0.997461943129858" reward="843.6001173682855" immediate-reward="0.0" experience="100" numerosity="20" t-alp="3405" t-ga="3372" t-bseq="57" t-av="39.236159884701635">
      <condition W="wall"/>
      <effect/>
    </rule>
    <rule number="14" actions="W" quality="0.9908502080969454" reward="472.56615942751006" immediate-reward="0.0" experience="75" numerosity="20" t-alp="3493" t-ga="3493" t-bseq="69" t-av="55.13546595542766">
      <condition E="food"/>
      <effect E="path"/>
    </rule>
    <rule number="15" actions="W" quality="0.3286050975904921" reward="929.5284884447138" immediate-reward="0.0" experience="248" numerosity="1" t-alp="3514" t-ga="3510" t-bseq="70" t-av="14.234992735555068">
      <condition E="path" W="path"/>
      <effect W="wall"/>
      <mark N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="16" actions="E" quality="0.5264355490003843" reward="915.8944387427341" immediate-reward="0.0" experience="180" numerosity="1" t-alp="3492" t-ga="3492" t-bseq="84" t-av="18.836115520110514">
      <condition E="path" W="path"/>
      <effect E="food"/>
      <mark N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="17" actions="E" quality="0.9967199284097872" reward="505.024406143657" immediate-reward="0.4696973237088022" experience="91" numerosity="19" t-alp="3511" t-ga="3433" t-bseq="86" t-av="42.51445081718417">
      <condition W="food"/>
      <effect W="path"/>
    </rule>
    <rule number="18" actions="E" quality="0.3869086110048673" reward="915.8949910863403" immediate-reward="0.0" experience="177" numerosity="1" t-alp="3492" t-ga="3492" t-bseq="138" t-av="18.835811304207187">
      <condition E="path" W="path"/>
      <effect E="wall"/>
      <mark N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="19" actions="E E" quality="0.9999713412488276" reward="948.219311003669" immediate-reward="0.0" experience="157" numerosity="1" t-alp="3502" t-ga="162" t-bseq="162" t-av="25.515104823053335">
      <condition W="wall"/>
      <effect E="food" W="path"/>
    </rule>
    <rule number="20" actions="W W" quality="0.9959729325708516" reward="818.9783513154085" immediate-reward="0.0" experience="68" numerosity="1" t-alp="3498" t-ga="204" t-bseq="204" t-av="44.47726456726418">
      <condition E="food"/>
      <effect E="path" W="wall"/>
    </rule>
    <rule number="21" actions="W E" quality="0.2110772473156608" reward="705.6100049254175" immediate-reward="0.0" experience="51" numerosity="1" t-alp="3483" t-ga="286" t-bseq="286" t-av="60.5840598281059">
      <condition E="wall"/>
      <effect/>
    </rule>
    <rule number="22" actions="E W" quality="0.22792447758591505" reward="795.2794516149851" immediate-reward="0.0" experience="66" numerosity="1" t-alp="3500" t-ga="336" t-bseq="336" t-av="57.44556820701089">
      <condition W="wall"/>
      <effect/>
    </rule>
    <rule number="23" actions="W W" quality="0.9995562851855303" reward="943.525043375792" immediate-reward="0.0" experience="99" numerosity="1" t-alp="3486" t-ga="501" t-bseq="501" t-av="26.672213216575205">
      <condition E="wall"/>
      <effect E="path" W="food"/>
    </rule>
    <rule number="24" actions="E E" quality="0.9953030267629119" reward="744.2394700618999" immediate-reward="0.0" experience="50" numerosity="1" t-alp="3473" t-ga="513" t-bseq="513" t-av="52.918047402093364">
      <condition W="food"/>
      <effect E="wall" W="path"/>
    </rule>
    <rule number="25" actions="E W" quality="0.15374289986311987" reward="879.6962807760611" immediate-reward="0.0" experience="54" numerosity="1" t-alp="3479" t-ga="767" t-bseq="767" t-av="52.30631611965538">
      <condition W="food"/>
      <effect/>
    </rule>
    <rule number="26" actions="E" quality="0.18378159022731197" reward="982.4938932526884" immediate-reward="794.9917384918706" experience="2" numerosity="1" t-alp="3503" t-ga="3503" t-bseq="3492" t-av="14.917905652103594">
      <condition W="path"/>
      <effect E="wall"/>
      <mark N="wall" NE="wall" E="food" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="27" actions="W" quality="0.15608742135548376" reward="969.0389005767064" immediate-reward="556.5597431438555" experience="3" numerosity="1" t-alp="3515" t-ga="3510" t-bseq="3510" t-av="6.591225521247393">
      <condition E="path"/>
      <effect W="wall"/>
      <mark N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path food" NW="wall"/>
    </rule>
  </anticipatory-rules>
  <curves>
    <curve name="steps">
      <x>2 4 6 8 10 12 14 16 18 20 22 24 26 28 30 32 34 36 38 40 42 44 46 48 50 52 54 56 58 60 62 64 66 68 70 72 74 76 78 80 82 84 86 88 90 92 94 96 98 100 102 104 106 108 110 112 114 116 118 120 122 124 126 128 130 132 134 136 138 140 142 144 146 148 150 152 154 156 158 160 162 164 166 168 170 172 174 176 178 180 182 184 186 188 190 192 194 196 198 200 202 204 206 208 210 212 214 216 218 220 222 224 226 228 230 232 234 236 238 240 242 244 246 248 250 252 254 256 258 260 262 264 266 268 270 272 274 276 278 280 282 284 286 288 290 292 294 296 298 300 302 304 306 308 310 312 314 316 318 320 322 324 326 328 330 332 334 336 338 340 342 344 346 348 350 352 354 356 358 360</x>
      <y>10.0 9.5 23.0 7.5 7.0 14.5 4.0 6.0 5.0 10.0 14.5 4.0 8.0 27.0 16.5 10.0 10.5 11.0 5.0 38.5 14.0 13.0 6.5 12.0 8.0 6.0 11.5 6.5 19.0 22.5 16.0 13.5 27.5 9.5 2.5 26.0 21.5 15.0 8.5 20.0 6.0 5.0 2.0 7.5 18.0 4.0 4.5 12.0 4.0 5.5 8.0 3.0 12.0 14.0 10.0 12.5 13.0 3.5 19.0 27.0 3.5 14.0 20.0 8.5 6.5 10.0 12.0 12.5 5.5 2.0 5.5 6.5 5.5 7.5 10.5 2.5 5.0 11.5 5.5 5.5 27.0 13.5 18.0 10.5 8.5 25.0 12.5 14.0 10.5 9.0 14.0 9.5 15.0 20.5 11.0 10.5 10.0 9.0 10.5 6.0 3.0 11.0 5.0 9.5 6.0 16.5 10.5 28.0 15.0 7.5 12.5 2.0 12.0 17.5 12.5 17.5 6.5 15.5 13.5 10.5 8.5 4.0 21.0 8.0 18.5 10.0 14.5 11.0 16.0 17.0 12.0 27.0 10.5 17.0 32.5 8.0 19.5 10.0 14.5 2.0 13.5 4.0 13.0 8.0 11.5 7.5 12.5 6.5 18.5 13.5 4.0 3.5 2.5 4.0 2.0 3.0 4.0 2.5 2.5 3.0 1.5 3.5 2.0 2.5 3.5 3.0 2.5 2.5 3.5 2.0 1.5 2.5 2.0 1.0 2.0 3.0 1.0 3.0 2.0 1.0</y>
    </curve>
    <curve name="knowledge">
      <x>3 6 9 12 15 18 21 24 27 30 33 36 39 42 45 48 51 54 57 60 63 66 69 72 75 78 81 84 87 90 93 96 99 102 105 108 111 114 117 120 123 126 129 132 135 138 141 144 147 150 153 156 159 162 165 168 171 174 177 180 183 186 189 192 195 198 201 204 207 210 213 216 219 222 225 228 231 234 237 240 243 246 249 252 255 258 261 264 267 270 273 276 279 282 285 288 291 294 297 300</x>
      <y>0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 10.0 10.0 20.0 20.0 30.0 30.0 30.0 40.0 50.0 50.0 50.0 50.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0</y>
    </curve>
    <curve name="population">
      <x>3 6 9 12 15 18 21 24 27 30 33 36 39 42 45 48 51 54 57 60 63 66 69 72 75 78 81 84 87 90 93 96 99 102 105 108 111 114 117 120 123 126 129 132 135 138 141 144 147 150 153 156 159 162 165 168 171 174 177 180 183 186 189 192 195 198 201 204 207 210 213 216 219 222 225 228 231 234 237 240 243 246 249 252 255 258 261 264 267 270 273 276 279 282 285 288 291 294 297 300</x>
      <y>13.0 22.0 23.0 24.0 24.0 24.0 25.0 25.0 24.0 25.0 26.0 25.0 25.0 26.0 27.0 28.0 28.0 28.0 28.0 26.0 26.0 28.0 28.0 28.0 28.0 28.0 28.0 28.0 27.0 29.0 29.0 28.0 28.0 28.0 28.0 29.0 28.0 27.0 27.0 28.0 27.0 27.0 27.0 27.0 27.0 27.0 27.0 27.0 28.0 28.0 28.0 28.0 28.0 28.0 27.0 27.0 27.0 27.0 27.0 27.0 27.0 27.0 27.0 28.0 28.0 29.0 28.0 28.0 28.0 28.0 27.0 28.0 27.0 27.0 27.0 29.0 28.0 28.0 28.0 28.0 28.0 27.0 28.0 28.0 27.0 26.0 27.0 27.0 27.0 26.0 26.0 26.0 27.0 27.0 27.0 26.0 27.0 27.0 27.0 27.0</y>
    </curve>
    <curve name="reliable">
      <x>3 6 9 12 15 18 21 24 27 30 33 36 39 42 45 48 51 54 57 60 63 66 69 72 75 78 81 84 87 90 93 96 99 102 105 108 111 114 117 120 123 126 129 132 135 138 141 144 147 150 153 156 159 162 165 168 171 174 177 180 183 186 189 192 195 198 201 204 207 210 213 216 219 222 225 228 231 234 237 240 243 246 249 252 255 258 261 264 267 270 273 276 279 282 285 288 291 294 297 300</x>
      <y>0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 2.0 4.0 7.0 10.0 10.0 12.0 12.0 12.0 13.0 15.0 14.0 15.0 16.0 17.0 17.0 17.0 17.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0</y>
    </curve>
  </curves>
  <checkpoint version="1" seal="2a3185d08f54939861bf549cae71cbc7ee06b294d782eae8e993e2b7145f7c73">
    <data>UEsDBC0AAAAIAAAAIQDYe0mV//////////8JABQAcnVsZXMubnB5AQAQAAAXAAAAAAAAsAYAAAAAAACtmAlQE1cYx5MlgAIWuRGrxKoEHOwAggrV2acoViiHB4rFTFiSBdPmwCQobTk8RotXqdoWa+uByDi1VIsCFq9asbUdZWh1aIGiQtW2att4VPHEbsxLd/flJes4fjOZL9//vX3vt1++ffteNqZlpmbME4saiXdkKtqoNMgSpNnhsoWFlEZteksWKZVNyBsvi4iUhssM9GLKoMJICgon5vJEpV6nUpvUet0TVQ1VfaFJo9bRPE1LGd7kCZTOpFaqCygTbVQoF1C6/Cf9i3Ojrc20jtGUNJWr4etGdb6O0hgVzI1QRrUun9eoojW0iVbxNF2hljbojbbbVsfC8fPyaKWJR2SVFEp9oQ7XwMyJyEUFtEFNM5Q8Wa3V0io1c18KTGpNCmoRKmgKeNebFPkUIuQa6YX85CktSTfyNUtGaJXCaGLm5rUUUGqMatTo+fej1GsLmIGR/D0J5oyzjaRSwaRbLmOkmMiICDkT5ukNJgOlU+gNKtpSbUnMj0QzunEBVUAzcXjMuEhmiBLp05jH8Yq/ux/1mcmeq61bTg4sByLEQqGhusXEDr5brBqJlY/66KMBY8FXA6yxzXOuG4ibQ8h6pxuKPn5sJn0vdZXHlb0L0PZn5W9A4tIyn97cI7GgAXLPhd6F7bJEaA6cJUTVz5Az/LLgUSGjLj4//lokvvYwqn9XzhhQD7ltXsJ2keLmIJywW+y7Y0tXmBh+/8xPtfM7nl/97EXiNpdTxl93xYEvIXce9K5slwzcHC44kWNDVEGGPKb+m3ICMkaTFQBtDw2VQH4+oSXy45Cj/B9CXyoNibOMO9SnZmFxRTzYC7lt3o29JArHJ8GJHLt/YUdVPZP/l2I3DN7guwrD/2z5P4TEhweM/fdoeQxogtw27812sZvbYq44kWNDXAJSrjP5l2ZdObsp5fnx70DiqMuJ3zYtSwDbILfNcxadHNwcbjiRY33n6zbK28xk2x3Dla/lZQBtDw0lHNaPP4cc5Z+LxFWzYtc0zp4C1kHuEuh92C4FOD53AX4vjwnBzUz+SzvbOidh699iklCWmv3mx4lQ/kroSe/i45Zxh0e616bFjweHIPcm6P0F+PsJ8EdfPCxq7blIfiQZkZ3gtQ7DLw61fKyRREQQYsLyEfOYJXb8fUicpeuOnlEUCQ5C7kbogwX4+wvwB7n7pSSeMZP//NUXca8dt/4TDuufkzs7/llI7Bl4r+XMiWSwHHLPg34I2wW7/ng4g2ds9tYFfsQfZrLr5WkzR/5eCtB2a/0Q2Prx50Qo/zwkDtLcribqEkE15K6CPlqA31OAP/1qUHrcNTOZW5/p0TJ/tQA/35zlX4XE7Q37ihO2JoJUyB0JfTzbBVs/Xs7gGVuT3V3q2WAma4KiHr2wqgSg7c7eX87WnxQkBiNO35yzPgXUQG6bnyrAP0CAf1dLV+059zayZ2ZYlvDzS3CeXy4zYcd/F4lzXE70ZmCe3yQB/hcE+H19U+UV7d3k2t/KWmXb1jrht77J7fmtOspfj8Ql6/bs9vw5BuyE3DY/m+2CrX9vnMixm7PuRQ27bCYnpe7rVb6Pe3892/qfDf3wpED5Cu/zpG7zxJUdk6aCA5BbDf0cAX6hQ8GZ7fszX2xuJ7OiAm+EO82/dSdrn38CuTOr1SGxNuaHg71t9vlfLcDvgxM5FvbKrcvNzP4tuVoa9k0Vrv5t649EhOafrR/7/G9B4p1uPX+eWx4P9kBu2/6Is08ag+PzFeB3v79jO3HBTGqPdH52thK3f+OuP+xpguW36ij/FCSOvysXB01MArsh/2kR3zO2GMfnhxM5tmSy3/QPJKfIVeGJyT1eKzH8jt+/zvafaDJr0m8WHU9OA59A/qFivmfMiJvDHydy7PrETcFVkS1kfod0xoROR+cv/PvLGf9kJL60zY3q1/QaqIX8GWK+Z2wcbo4Ap/QikWKyZpH8oZn0Ed2YPqYYV//c/TN7GuLXj/3+TYnEI4dljgqsTQBbIf9tMd+LHNRPoAA/0Vp3aEWHmeyomqa/OsnR+V0C1x/c82vVUf4YJN4c8P3GZYXJYL3tfxOC70UOnt8gAf7oY8Zr7V80k8N+3PVgfckaJ/z25qx+xiJxuH+nPE6WDCoh/2OC70UO6icYJ3LsgedPB2QrT5LBIK301v73ANpu5eeu/5KnWv9tWGFhlf7mX8qBdf0fbXd+38lucLDr/yAB/g13JNG195vJx66DP09/Fccv5qw/tv2Pq+D+x/a/R3i/La+/rVoKjk4dFP+GPOT/81cj4kUO9j8hAvz/AVBLAwQtAAAACAAAACEAfrrid///////////CwAUAGVmZmVjdHMubnB5AQAQAIAAAAAAAAAAYAAAAAAAAACb7BfqGxDJyFDGUK2eklqcXKRupRCtoZ6ckZiXnlqsrqOgbpNpoa6po6Chnp+cXFpUlJqXjCQeC2Sk5ReVFCXmxecXpaSCtLsl5hSnAsWLMxILUoF8DQMdoP5aBWyACwBQSwMELQAAAAgAAAAhAJaZ3if//////////wsAFABjaGFuY2VzLm5weQEAEACAAAAAAAAAAFQAAAAAAAAAm+wX6hsQychQxlCtnpJanFykbqUQraGen6auo6Buk2YBpDQsdBRMNTVjgQJp+UUlRYl58flFKakglW6JOcWpQPHijMSCVCBfw0BHU0ehVoFowAUAUEsDBC0AAAAIAAAAIQAneDxa//////////8KABQAaXNfcGFpLm5weQEAEACFAAAAAAAAAEcAAAAAAAAAm+wX6hsQychQxlCtnpJanFykbqWgXpNkqK6joJ6WX1RSlJgXn1+UkgoSd0vMKU4FihdnJBakAvkapjqaOgq1ChQALgYQAABQSwMELQAAAAgAAAAhAEOTJxH//////////xAAFAByYW5kb21fc3RhdGUubnB5AQAQAIgAAAAAAAAASgAAAAAAAACb7BfqGxDJyFDGUK2eklqcXKRupaBuU2qhrqOgnpZfVFKUmBefX5SSChJ3S8wpTgWKF2ckFqQC+RqaOgq1ChQBLnvPgr2GOks0AVBLAwQtAAAACAAAACEACxp+jP//////////CAAUAHRpbWUubnB5AQAQAIgAAAAAAAAARwAAAAAAAACb7BfqGxDJyFDGUK2eklqcXKRupaBuk2mhrqOgnpZfVFKUmBefX5SSChJ3S8wpTgWKF2ckFqQC+RqaOgq1ChQBrt28DGAAAFBLAwQtAAAACAAAACEAgAFMw///////////CQAUAHRyaWFsLm5weQEAEACIAAAAAAAAAEcAAAAAAAAAm+wX6hsQychQxlCtnpJanFykbqWgbpNpoa6joJ6WX1RSlJgXn1+UkgoSd0vMKU4FihdnJBakAvkamjoKtQoUAa4MRgYwAABQSwMELQAAAAgAAAAhAHsflDL//////////wwAFABjZW5zdXNlcy5ucHkBABAAiAAAAAAAAABGAAAAAAAAAJvsF+obEMnIUMZQrZ6SWpxcpG6loG6TaaGuo6Cell9UUpSYF59flJIKEndLzClOBYoXZyQWpAL5Gpo6CrUKFAGuFAYIAABQSwMELQAAAAgAAAAhAMIUZPj//////////wkAFABzdGVwcy5ucHkBABAAIAYAAAAAAADiAQAAAAAAAJ2TyUoDQRCGe9KzmMmmMyYGoxJFMwo5KC6IePamePHgSYJGFMRIIl7Ep/CF7YavmFIEwYGfrq7lr6VrPi+uzi+vA/Nm3ou78ex2Wpz0i9PHg2LYL+4n09fp6PlmMr0be/3Z6Gk2dvrZw+hl7O7b+0e7w51h/6P/7y+NjTFNB382OLcdqsgRcgu/wCFxqDik2LwudJh3yBxq2GPivH3doe2w5mDR5Q4LxMbE+7g5h2P8vV8PXUZu77uErUlMiE8Cj7fVyeGxSa01eOuqtiPVv/SyQb4efC1QUbNYhk9mYrFLDwn95cjCHan6Q5ByryrfiFwy4x7cvq5F7HX1fgF9VpAPlb6r8qxRdwxkZiE9tKk5hkvyW2TpLzLljoRwVqlJ9yrIlH+CfYsZLXHvEh+il3kPFG+X+DY2vTvLnBFz6VCrj13FP+EufeXIVWTp2SrUmZ28s/wr4tfjnplyD2SvuqbcB3k3+QdkDxZNuWMp/B185+hlgf7kLTJk2Xfh75hyt3P8cu4N/OepLcU/J6aGzwCfJrwras575vueDpAb8MguW+rvmHKXLD2nptw/eecG+Zuq71XOFm8QKV7574MfOtGLrHPLadVddtUqLu0X/hGjawh+yRUoVMz3GgMVa3/weHwBUEsDBC0AAAAIAAAAIQDCFGT4//////////8PABQAcGFwZXJfc3RlcHMubnB5AQAQACAGAAAAAAAA4gEAAAAAAACdk8lKA0EQhnvSs5jJpjMmBqMSRTMKOSguiHj2pnjx4EmCRhTESCJexKfwhe2Gr5hSBMGBn66u5a+laz4vrs4vrwPzZt6Lu/Hsdlqc9IvTx4Ni2C/uJ9PX6ej5ZjK9G3v92ehpNnb62cPoZezu2/tHu8OdYf+j/+8vjY0xTQd/Nji3HarIEXILv8Ahcag4pNi8LnSYd8gcathj4rx93aHtsOZg0eUOC8TGxPu4OYdj/L1fD11Gbu+7hK1JTIhPAo+31cnhsUmtNXjrqrYj1b/0skG+HnwtUFGzWIZPZmKxSw8J/eXIwh2p+kOQcq8q34hcMuMe3L6uRex19X4BfVaQD5W+q/KsUXcMZGYhPbSpOYZL8ltk6S8y5Y6EcFapSfcqyJR/gn2LGS1x7xIfopd5DxRvl/g2Nr07y5wRc+lQq49dxT/hLn3lyFVk6dkq1JmdvLP8K+LX456Zcg9kr7qm3Ad5N/kHZA8WTbljKfwdfOfoZYH+5C0yZNl34e+Ycrdz/HLuDfznqS3FPyemhs8Anya8K2rOe+b7ng6QG/DILlvq75hylyw9p6bcP3nnBvmbqu9VzhZvECle+e+DHzrRi6xzy2nVXXbVKi7tF/4Ro2sIfskVKFTM9xoDFWt/8Hh8AVBLAwQtAAAACAAAACEAq4x2pP//////////DwAUAGNlbnN1c19yb3dzLm5weQEAEABADQAAAAAAAPwBAAAAAAAAjdN/hBRhHMfxvev3VXddqrt2u0xKs5eNTUnldCeVklZRcuXUdDtbo7GzZvcUp4iII+KII+KIIyJSRERERETEEXFERERE1JZnhufDejf/fOf7vObzPPPMj8nSyaPHhtsyTzLjbtmvj8buHudM3m3EgRe6BccdCHa5/QUn716qRpdDv3zB/zdaMaO1qDYWeo0gqloXx34YeOdDPx0caZ5UorgRe9WzUVz2/y5z0AvrfnO8ftGr+c0+v61YLDTjV53/PzrmZexjufQLpV8j/RLpe6RfJn2v9F3gK8FXS78WrlfPwfXrIb9B+qz0myDvtvB2U7fYsw0l8883dat4sp9FphYt3zG0zpx1mLodfKfle1NP3utu8AHxrPig5ftTT77DfZYfTudPvpsDLbzT1EOQP9LCV5hasryUerepx8FPgJ8Sz4mfFu8zZ8l/MQJ+rsX6iY+CV8AD8BDuL4J8LJ4THwO/AvOPQ/4a+HXwG+A3wSfAb4HfBp8U1+dzB3wK/C74PfBp8Pviur8Z8AfgD8EfgT8Gfwr+DPw5+AtxfX4vwV+J6//7GvJvwN+CvwN/L677/wD5Wch/BP8EPieuz+8z3N8X8K/g38C/g/8Q1/39hPwv8N8wf3ub7VnxBeKaXwy+FLwT1u8GXwXeA+tnwfvAHVh/I+Q3g/eDF8D/AFBLAQItAy0AAAAIAAAAIQDYe0mVsAYAAAAXAAAJAAAAAAAAAAAAAACAAQAAAABydWxlcy5ucHlQSwECLQMtAAAACAAAACEAfrrid2AAAACAAAAACwAAAAAAAAAAAAAAgAHrBgAAZWZmZWN0cy5ucHlQSwECLQMtAAAACAAAACEAlpneJ1QAAACAAAAACwAAAAAAAAAAAAAAgAGIBwAAY2hhbmNlcy5ucHlQSwECLQMtAAAACAAAACEAJ3g8WkcAAACFAAAACgAAAAAAAAAAAAAAgAEZCAAAaXNfcGFpLm5weVBLAQItAy0AAAAIAAAAIQBDkycRSgAAAIgAAAAQAAAAAAAAAAAAAACAAZwIAAByYW5kb21fc3RhdGUubnB5UEsBAi0DLQAAAAgAAAAhAAsafoxHAAAAiAAAAAgAAAAAAAAAAAAAAIABKAkAAHRpbWUubnB5UEsBAi0DLQAAAAgAAAAhAIABTMNHAAAAiAAAAAkAAAAAAAAAAAAAAIABqQkAAHRyaWFsLm5weVBLAQItAy0AAAAIAAAAIQB7H5QyRgAAAIgAAAAMAAAAAAAAAAAAAACAASsKAABjZW5zdXNlcy5ucHlQSwECLQMtAAAACAAAACEAwhRk+OIBAAAgBgAACQAAAAAAAAAAAAAAgAGvCgAAc3RlcHMubnB5UEsBAi0DLQAAAAgAAAAhAMIUZPjiAQAAIAYAAA8AAAAAAAAAAAAAAIABzAwAAHBhcGVyX3N0ZXBzLm5weVBLAQItAy0AAAAIAAAAIQCrjHak/AEAAEANAAAPAAAAAAAAAAAAAACAAe8OAABjZW5zdXNfcm93cy5ucHlQSwUGAAAAAAsACwB3AgAALBEAAAAA</data>
  </checkpoint>
</alcsviz-run>
