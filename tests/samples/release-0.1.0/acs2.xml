<?xml version='1.0' encoding='UTF-8'?>
<!--
  What a learning agent found out about a maze (# wall, . path, F food; Q and G are a second wall and food).
  The agent senses its eight neighbours N, NE, E, SE, S, SW, W, NW, and moves to one of them. A rule or edge
  applies where every neighbour named in its condition shows one of the tiles listed.
-->
<alcsviz-run version="1" system="acs2" seed="2" slip="0.0" seconds="0.0009309450000001274">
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
  </parameters>
  <measures>
    <measure name="steps" value="5.35"/>
    <measure name="knowledge" value="60.0"/>
    <measure name="population" value="20.0"/>
    <measure name="reliable" value="14.0"/>
    <measure name="specificity" value="0.07142857142857142"/>
    <measure name="ep_error" value="0.625"/>
    <measure name="paper_steps" value="5.35"/>
  </measures>
  <anticipatory-rules fallback="random" avoids-walls="false" theta-r="0.9" time="4916">
    <rule number="1" actions="N" quality="0.9999999969871302" reward="416.95872061132724" immediate-reward="0.0" experience="370" numerosity="1" t-alp="4898" t-ga="4830" t-bseq="1" t-av="9.719747410283395">
      <condition/>
      <effect/>
    </rule>
    <rule number="2" actions="NW" quality="0.9999999956856525" reward="557.0904612624686" immediate-reward="0.0" experience="363" numerosity="1" t-alp="4899" t-ga="4801" t-bseq="2" t-av="14.855433594333089">
      <condition/>
      <effect/>
    </rule>
    <rule number="3" actions="NE" quality="0.9999999818592945" reward="450.49328838786624" immediate-reward="0.0" experience="335" numerosity="1" t-alp="4895" t-ga="4803" t-bseq="4" t-av="16.66105714435608">
      <condition/>
      <effect/>
    </rule>
    <rule number="4" actions="E" quality="0.9998769181370266" reward="999.9203975982117" immediate-reward="999.9203577771004" experience="156" numerosity="19" t-alp="4916" t-ga="4916" t-bseq="5" t-av="30.999716133873402">
      <condition E="food"/>
      <effect E="path"/>
    </rule>
    <rule number="5" actions="SE" quality="0.9999999924150021" reward="495.08355903674374" immediate-reward="0.0" experience="352" numerosity="1" t-alp="4910" t-ga="4823" t-bseq="6" t-av="16.818314321318763">
      <condition/>
      <effect/>
    </rule>
    <rule number="6" actions="E" quality="0.9999999740230037" reward="322.66363612151173" immediate-reward="0.0" experience="323" numerosity="20" t-alp="4885" t-ga="4802" t-bseq="7" t-av="12.178891041108837">
      <condition W="wall"/>
      <effect W="path"/>
    </rule>
    <rule number="7" actions="S" quality="0.9999999906876125" reward="576.9792707893017" immediate-reward="0.0" experience="348" numerosity="1" t-alp="4900" t-ga="4860" t-bseq="9" t-av="13.443927562549423">
      <condition/>
      <effect/>
    </rule>
    <rule number="8" actions="SW" quality="0.9999999971377737" reward="525.3318662492251" immediate-reward="0.0" experience="371" numerosity="1" t-alp="4909" t-ga="4846" t-bseq="16" t-av="14.978287789395097">
      <condition/>
      <effect/>
    </rule>
    <rule number="9" actions="W" quality="0.9999999740230037" reward="335.57420319955827" immediate-reward="0.0" experience="319" numerosity="20" t-alp="4904" t-ga="4892" t-bseq="17" t-av="19.062250986866164">
      <condition E="wall"/>
      <effect E="path"/>
    </rule>
    <rule number="10" actions="W" quality="0.9997343315500897" reward="999.867049455994" immediate-reward="999.8669829474677" experience="142" numerosity="20" t-alp="4913" t-ga="4908" t-bseq="20" t-av="39.517699846635914">
      <condition W="food"/>
      <effect W="path"/>
    </rule>
    <rule number="11" actions="W" quality="0.42560506938355225" reward="477.3168615273789" immediate-reward="0.0" experience="500" numerosity="1" t-alp="4912" t-ga="4905" t-bseq="27" t-av="8.798128162480763">
      <condition E="path" W="path"/>
      <effect W="food"/>
      <mark N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="12" actions="E" quality="0.9995562851855303" reward="441.69630149877065" immediate-reward="0.0" experience="133" numerosity="20" t-alp="4911" t-ga="4906" t-bseq="28" t-av="36.64969538714799">
      <condition W="food"/>
      <effect W="path"/>
    </rule>
    <rule number="13" actions="E" quality="0.5196995347397144" reward="576.5010606241224" immediate-reward="0.0" experience="507" numerosity="1" t-alp="4915" t-ga="4874" t-bseq="34" t-av="10.799551995723476">
      <condition E="path" W="path"/>
      <effect E="wall"/>
      <mark N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="14" actions="E" quality="0.9999993423394358" reward="399.0810569880576" immediate-reward="0.0" experience="259" numerosity="19" t-alp="4901" t-ga="4897" t-bseq="38" t-av="18.88745538137326">
      <condition E="wall"/>
      <effect/>
    </rule>
    <rule number="15" actions="E" quality="0.5307408845853165" reward="576.5010606241233" immediate-reward="0.0" experience="506" numerosity="1" t-alp="4915" t-ga="4874" t-bseq="49" t-av="10.799551995721918">
      <condition E="path" W="path"/>
      <effect E="food"/>
      <mark N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="16" actions="W" quality="0.9995784709262537" reward="455.35303074429714" immediate-reward="0.0" experience="136" numerosity="19" t-alp="4914" t-ga="4845" t-bseq="101" t-av="33.775590078334744">
      <condition E="food"/>
      <effect E="path"/>
    </rule>
    <rule number="17" actions="W" quality="0.7253653087179979" reward="477.31686152737825" immediate-reward="0.0" experience="490" numerosity="1" t-alp="4912" t-ga="4905" t-bseq="134" t-av="8.798128162462016">
      <condition E="path" W="path"/>
      <effect W="wall"/>
      <mark N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="18" actions="W" quality="0.9999999063519365" reward="398.4975120422683" immediate-reward="2.5212658187248158e-05" experience="297" numerosity="20" t-alp="4880" t-ga="4806" t-bseq="188" t-av="11.713922017928791">
      <condition W="wall"/>
      <effect/>
    </rule>
    <rule number="19" actions="E" quality="0.1717402361198572" reward="712.4674561393546" immediate-reward="366.82305696982945" experience="9" numerosity="1" t-alp="4916" t-ga="4916" t-bseq="4874" t-av="5.880950643509962">
      <condition W="path"/>
      <effect E="wall"/>
      <mark N="wall" NE="wall" E="path wall food" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="20" actions="W" quality="0.24847490795718732" reward="431.81487048432086" immediate-reward="0.0" experience="4" numerosity="1" t-alp="4914" t-ga="4905" t-bseq="4905" t-av="4.59158674860963">
      <condition W="path"/>
      <effect W="food"/>
      <mark N="wall" NE="wall" E="food" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
  </anticipatory-rules>
  <curves>
    <curve name="steps">
      <x>2 4 6 8 10 12 14 16 18 20 22 24 26 28 30 32 34 36 38 40 42 44 46 48 50 52 54 56 58 60 62 64 66 68 70 72 74 76 78 80 82 84 86 88 90 92 94 96 98 100 102 104 106 108 110 112 114 116 118 120 122 124 126 128 130 132 134 136 138 140 142 144 146 148 150 152 154 156 158 160 162 164 166 168 170 172 174 176 178 180 182 184 186 188 190 192 194 196 198 200 202 204 206 208 210 212 214 216 218 220 222 224 226 228 230 232 234 236 238 240 242 244 246 248 250 252 254 256 258 260 262 264 266 268 270 272 274 276 278 280 282 284 286 288 290 292 294 296 298 300 302 304 306 308 310 312 314 316 318 320 322 324 326 328 330 332 334 336 338 340 342 344 346 348 350 352 354 356 358 360</x>
      <y>5.0 18.0 2.5 10.0 19.0 3.0 15.0 3.5 14.0 19.5 12.0 8.5 12.5 25.0 47.0 11.5 7.5 24.5 11.0 22.5 16.5 2.0 7.0 13.0 14.0 13.5 51.5 1.5 2.5 3.5 10.5 3.5 8.5 15.5 10.0 25.0 9.0 55.0 29.0 7.0 5.0 17.5 3.5 8.5 41.5 15.5 3.5 13.5 7.0 23.5 28.0 13.0 23.5 21.5 10.0 9.0 4.5 18.0 26.5 10.5 30.0 11.5 12.5 37.5 13.0 34.5 6.0 26.5 7.5 10.0 14.5 4.0 19.0 35.0 13.0 16.5 18.5 6.5 18.0 12.5 15.5 9.0 9.5 23.5 6.5 8.5 11.5 8.5 19.0 30.0 15.5 5.0 32.5 64.5 22.5 7.0 11.5 12.0 3.0 54.0 8.0 5.5 6.5 24.5 36.0 6.0 5.0 20.0 14.5 13.0 32.5 11.0 5.5 13.0 11.0 29.5 3.5 37.5 6.5 28.5 28.0 44.5 13.5 14.0 20.5 17.5 18.0 16.5 11.5 13.5 12.5 9.0 18.5 35.0 3.0 10.0 5.0 22.0 41.5 28.0 6.0 26.0 9.5 3.5 15.0 5.0 24.5 7.5 49.0 4.0 19.0 9.5 1.5 8.0 6.0 8.0 3.5 7.0 2.0 1.5 11.0 4.0 2.0 2.5 2.5 16.5 6.0 6.5 10.0 4.0 10.0 3.5 2.5 11.5 2.5 1.0 3.0 14.0 4.0 1.5</y>
    </curve>
    <curve name="knowledge">
      <x>3 6 9 12 15 18 21 24 27 30 33 36 39 42 45 48 51 54 57 60 63 66 69 72 75 78 81 84 87 90 93 96 99 102 105 108 111 114 117 120 123 126 129 132 135 138 141 144 147 150 153 156 159 162 165 168 171 174 177 180 183 186 189 192 195 198 201 204 207 210 213 216 219 222 225 228 231 234 237 240 243 246 249 252 255 258 261 264 267 270 273 276 279 282 285 288 291 294 297 300</x>
      <y>0.0 0.0 0.0 0.0 0.0 0.0 0.0 10.0 10.0 20.0 10.0 10.0 10.0 20.0 20.0 20.0 20.0 30.0 40.0 40.0 40.0 40.0 40.0 40.0 40.0 60.0 60.0 50.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 70.0 60.0 60.0 70.0 70.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 70.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0</y>
    </curve>
    <curve name="population">
      <x>3 6 9 12 15 18 21 24 27 30 33 36 39 42 45 48 51 54 57 60 63 66 69 72 75 78 81 84 87 90 93 96 99 102 105 108 111 114 117 120 123 126 129 132 135 138 141 144 147 150 153 156 159 162 165 168 171 174 177 180 183 186 189 192 195 198 201 204 207 210 213 216 219 222 225 228 231 234 237 240 243 246 249 252 255 258 261 264 267 270 273 276 279 282 285 288 291 294 297 300</x>
      <y>13.0 19.0 19.0 22.0 22.0 22.0 24.0 23.0 21.0 21.0 21.0 21.0 20.0 19.0 19.0 19.0 19.0 19.0 20.0 20.0 20.0 20.0 20.0 20.0 19.0 21.0 20.0 19.0 19.0 19.0 19.0 20.0 21.0 20.0 18.0 18.0 19.0 19.0 20.0 20.0 19.0 19.0 20.0 19.0 18.0 19.0 19.0 19.0 21.0 20.0 20.0 21.0 22.0 21.0 21.0 19.0 19.0 19.0 19.0 19.0 19.0 20.0 19.0 21.0 21.0 21.0 20.0 19.0 20.0 21.0 21.0 19.0 19.0 19.0 19.0 18.0 21.0 20.0 20.0 18.0 18.0 20.0 20.0 18.0 18.0 19.0 18.0 18.0 19.0 18.0 19.0 19.0 19.0 18.0 18.0 18.0 19.0 20.0 20.0 20.0</y>
    </curve>
    <curve name="reliable">
      <x>3 6 9 12 15 18 21 24 27 30 33 36 39 42 45 48 51 54 57 60 63 66 69 72 75 78 81 84 87 90 93 96 99 102 105 108 111 114 117 120 123 126 129 132 135 138 141 144 147 150 153 156 159 162 165 168 171 174 177 180 183 186 189 192 195 198 201 204 207 210 213 216 219 222 225 228 231 234 237 240 243 246 249 252 255 258 261 264 267 270 273 276 279 282 285 288 291 294 297 300</x>
      <y>0.0 0.0 0.0 0.0 0.0 0.0 0.0 1.0 1.0 4.0 7.0 7.0 7.0 9.0 9.0 10.0 10.0 11.0 12.0 12.0 12.0 12.0 12.0 12.0 12.0 14.0 14.0 13.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 15.0 14.0 14.0 15.0 15.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 15.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0</y>
    </curve>
  </curves>
  <checkpoint version="1" seal="d4ee580945c562f0cfaa5848d21e1fc9aeabe0d042e7799469e065965794e040">
    <data>UEsDBC0AAAAIAAAAIQAC6Iwa//////////8JABQAcnVsZXMubnB5AQAQAMARAAAAAAAANQUAAAAAAACdlwtMU1cYx8ulwKggUlhgQWx5uFJWpCBO95B7BhmJy2Qmy5o4ZeXSe4GrfdkW5guHnWMSsrFkLkrY2CNm0yybmwlbjFMDi8Q9nBuMLHsGxU0G1I5FjQqF3UtPvfeenu5iv6Q59/zPd8/5na9fv3P6evUz6zdsjFF8RuzS0Yzb4tI9rN1UoNvWRFlZzw6dQat7tH6NTm/QFuhczPOUi8ZIZgon1klEi8NOsx7WYZ9XWag6mjxW1s5INBvl2ioRKLuHtbBOysO4zZZGyt4w77+7riQ4zNg5zcJQdVap7mYb7JTVbeY2QrlZe4NkkGasjIehJZq9yca4HO7QttkyOH99PWPxSIiCktniaLLjBrg1EXm7k3GxDEcpkVmbjaFZbl9mTGg9ZqoZFaxOyfsecwOFCHVuZps0eBY+6G6pxkeEoc1uD7e2ZMRJsRjVbXVI92Nx2JzcxEj85jum1aGZaBoGnX+Nk0oNen0N1613uDwuym52uGiGz7Yq7ktiON3dSDkZrl9QajRwU7RoF2Kq1HFqdm7OT9p2WidMKTuBAjENNFTnLSbCM28uRHgxs/2k15kHctOC/T/UYe8twa0hZ7TqWIDn/21ZX+WJxr0AHY+Wfysi/LXMTE/3FoE8yN8H+QnBpVVuDZx92F9xg+fPNtV4L+t2A3Q8Wv6nEGHsmxdUjxw1Ag3k/xLyKwUXLW4NAieKrL/TNxKY9ZMZLVtubSY7ATqu0SghvxSI76WJyFH+N0NQX7df5udNe3wf45srB2WQP9TGCa8YcXyxMvxvtfmm+fgfylFUmKb2YPiji38tInT/rUlq+cEIVkDun2D84wWXsLV5U+JEkR0/k/wvz8/8OQZ6Cj1hcwTpCQ1KyT+li3oofyUilK+p6j64qQDcC/n7IX+C4IKNfxxOFNmebMV8/Icdkx3DCd4I/Hcf/82IcPzSqh1PjBaCfMg/A/kTBZcNuDXicaLIanqa5+tnx82Wox9saQXoeLT8bkSoXZyVd+laESiC/Fchv6ho1uLWSMCJIgvlz7neT/3Ft3D5Q0T8/aaLyFF+EhEungQf+1NWggLIvxS2qYKLE8d3jwx/ZpXpl8GAn1QnvfO5vxxXf3hT3nX+vwpbr7XvAD9v3ENpgcr+SlACuQ2wFebA8yfiRJFpx1oXZa/9lSQP0r+nDrdg+GM0/CfYUyoIIobgPzESZmUY/zVEKD6te+zwoRxghNx62GbJ8Ktk+M0V1uaaGT8Za1Il53fvwvBHF/+XkP5Q+uRq/dMVoBhyF4bySHDB1p9FMvwz3hUTte+OkM92qg2E0ovhD8U/eBIK8Q/thrizH7FNI8I/heqLz3UtByshtwq2uTL8STL8isGJnln+/vAKSzw5tR3DT0SsP2miZ5Q/FhHWHXm7yjhaCpbDl3Jge7/gguVP/l94haJn1enqH6dHyDrZ+AdPwvD8V2L5b6P3Tx0+/iUy/Itl+JPJ9YEOLv8Hh16Lfb8Jd3+L7v6zH+nXDuS2V40CUAq5fbD+M4IL9vebIsO/P3OouuTBK2TZguoPgcn/oI7yjyPC9QP4+tMmwy/3p+CTrBPn+fOr/WrxhetXcPkvvv9ITVS7w/j1UFi3dO9HNx23y+O/PV/8sk0HlkDuARj/L2T4U3GiyI5Zzu57Y/oseerG4Y2nKtsi8IvrT8KC6k/o3Okivlr7gK8ZfJ/im8xoywi7P6uEIoDNf7UM/89nBrriv7tA5qve600MRPr/KD6/lJj8CT+/0Hvv1H1Hxs/VqO/kvx5pFRHin4YTRfYfUEsDBC0AAAAIAAAAIQB+uuJ3//////////8LABQAZWZmZWN0cy5ucHkBABAAgAAAAAAAAABgAAAAAAAAAJvsF+obEMnIUMZQrZ6SWpxcpG6lEK2hnpyRmJeeWqyuo6Buk2mhrqmjoKGen5xcWlSUmpeMJB4LZKTlF5UUJebF5xelpIK0uyXmFKcCxYszEgtSgXwNAx2g/loFbIALAFBLAwQtAAAACAAAACEAlpneJ///////////CwAUAGNoYW5jZXMubnB5AQAQAIAAAAAAAAAAVAAAAAAAAACb7BfqGxDJyFDGUK2eklqcXKRupRCtoZ6fpq6joG6TZgGkNCx0FEw1NWOBAmn5RSVFiXnx+UUpqSCVbok5xalA8eKMxIJUIF/DQEdTR6FWgWjABQBQSwMELQAAAAgAAAAhACd4PFr//////////woAFABpc19wYWkubnB5AQAQAIUAAAAAAAAARwAAAAAAAACb7BfqGxDJyFDGUK2eklqcXKRupaBek2SorqOgnpZfVFKUmBefX5SSChJ3S8wpTgWKF2ckFqQC+RqmOpo6CrUKFAAuBhAAAFBLAwQtAAAACAAAACEAy/+1dv//////////EAAUAHJhbmRvbV9zdGF0ZS5ucHkBABAAiAAAAAAAAABLAAAAAAAAAJvsF+obEMnIUMZQrZ6SWpxcpG6loG5TaqGuo6Cell9UUpSYF59flJIKEndLzClOBYoXZyQWpAL5Gpo6CrUKFAGuma9X3jFPUXoOAFBLAwQtAAAACAAAACEA7mqEMf//////////CAAUAHRpbWUubnB5AQAQAIgAAAAAAAAARwAAAAAAAACb7BfqGxDJyFDGUK2eklqcXKRupaBuk2mhrqOgnpZfVFKUmBefX5SSChJ3S8wpTgWKF2ckFqQC+RqaOgq1ChQBLhNhBjAAAFBLAwQtAAAACAAAACEAgAFMw///////////CQAUAHRyaWFsLm5weQEAEACIAAAAAAAAAEcAAAAAAAAAm+wX6hsQychQxlCtnpJanFykbqWgbpNpoa6joJ6WX1RSlJgXn1+UkgoSd0vMKU4FihdnJBakAvkamjoKtQoUAa4MRgYwAABQSwMELQAAAAgAAAAhAHsflDL//////////wwAFABjZW5zdXNlcy5ucHkBABAAiAAAAAAAAABGAAAAAAAAAJvsF+obEMnIUMZQrZ6SWpxcpG6loG6TaaGuo6Cell9UUpSYF59flJIKEndLzClOBYoXZyQWpAL5Gpo6CrUKFAGuFAYIAABQSwMELQAAAAgAAAAhANxO62H//////////wkAFABzdGVwcy5ucHkBABAAIAYAAAAAAAADAgAAAAAAAJ2US2/TQBDH145j4iR26jZx2kIj94X7SB9Sq0KAI+JW1EsPnFBEgkBCFCWIC+JT8IW7I/1GnvZYS3/t7M7rPzO7/v/x9vrmU+D+uL/VbL78sqjelNW775fVuKy+3i1+L6Y/P98tZnM5/zD9sZz78+W36a+53x9cXJ2PD8flv/LJX7vpnBO0PTY9Ao+Idc3jBbqQ8x5oGLvnHiOPxKMLUvQFtlseA4/c4xq/AlvR7yOveMTI2+xzbAK4Sp4N9i2PPvp1j5mxDZFDYgbU0oFbg/gBOTL2EflfGi5tYlf0JSZ3yCoxdkzcFjxPqW2EjfZNdKus2v99bF5hNyT3LmjhE4IV7GK4F8xrg3OxnSDn2MXwF7w2M5qYWSTMdNOc6X3IOYtcfR+G8HnPDEQu8RHs4RNwHmEzpIYeOQUpHBP63zH19qgzQQ5NzzJ63cdH7/URebaYX8/Vd1X0A+KkJleEz63HM2xj7GPODjgvkTvwiPGXdYf6UpPrmH436WUbvy415Oj2TF9lv00tanuG74g5vUVOiTPEL4Bfn9oL9CKvgqar34++V71fu0a+MrPLqFHvv/CWOzOBTwbfJv06Ye2y6jvJ4ZzA9Qi9zvTmEUedt8YKXf3WM1f/qyxH1du7HBjfgcmpbzR8tJZGp/855aF3VuOtmbwao3AP/0k2V4N5pIaHxroHUEsDBC0AAAAIAAAAIQDcTuth//////////8PABQAcGFwZXJfc3RlcHMubnB5AQAQACAGAAAAAAAAAwIAAAAAAACdlEtv00AQx9eOY+Ikduo2cdpCI/eF+0gfUqtCgCPiVtRLD5xQRIJAQhQliAviU/CFuyP9Rp72WEt/7ezO6z8zu/7/8fb65lPg/ri/1Wy+/LKo3pTVu++X1bisvt4tfi+mPz/fLWZzOf8w/bGc+/Plt+mvud8fXFydjw/H5b/yyV+76ZwTtD02PQKPiHXN4wW6kPMeaBi75x4jj8SjC1L0BbZbHgOP3OMavwJb0e8jr3jEyNvsc2wCuEqeDfYtjz76dY+ZsQ2RQ2IG1NKBW4P4ATky9hH5XxoubWJX9CUmd8gqMXZM3BY8T6lthI32TXSrrNr/fWxeYTck9y5o4ROCFexiuBfMa4NzsZ0g59jF8Be8NjOamFkkzHTTnOl9yDmLXH0fhvB5zwxELvER7OETcB5hM6SGHjkFKRwT+t8x9faoM0EOTc8yet3HR+/1EXm2mF/P1XdV9APipCZXhM+txzNsY+xjzg44L5E78Ijxl3WH+lKT65h+N+llG78uNeTo9kxfZb9NLWp7hu+IOb1FTokzxC+AX5/aC/Qir4Kmq9+Pvle9X7tGvjKzy6hR77/wljszgU8G3yb9OmHtsuo7yeGcwPUIvc705hFHnbfGCl391jNX/6ssR9XbuxwY34HJqW80fLSWRqf/OeWhd1bjrZm8GqNwD/9JNleDeaSGh8a6B1BLAwQtAAAACAAAACEARHf5fv//////////DwAUAGNlbnN1c19yb3dzLm5weQEAEABADQAAAAAAABwCAAAAAAAAjdV/ZJRxHAfwu7bVdreW7mc2myel5zY3bjaz5tSkpaTT0WTL2Z7dPbc99rjnPHdn45TGiBjjiIiIERGRYkRERERERMQYMSJixHqa5/u4583tveef7/P5vu7z+Xx/eFwtNXHt+qTX88pTlXNqKWvKo9KtmFw2NUWX45Kc1Ebk3rgUkxcKxqKu5ubUvdm8PVs0ihVdKWtGwfVjU9U1ZVZXncmM9ZI3zLKpFKYNM6f+b3NJ0UuqNV+aV4qqFccGEom4lX5bOvjja/K4n6MQH4Y4CHEb8XaIIxAfIx4gHob4xL7x6bGo/ea1xy7wMHiPy4ccb7bHkw3yj4gZ4jJ4CLwP+ovzFefeTzzRwH32OEh82OXnHPfb41mXX3TWL+49Sfw88QvEx4lfJn4VPAiecnnKub8Oe0yDh8BvuPyKU198ZzchX7jInyKeIT5D1pcFx/3lSb4GHgDXiRtk/SbxClnfEvEqqX+H+DKpv0Ly74Hj+dwn+avE14jXwPH+H4Dj/h4Sf0TqPwaPgD8h+evEn4Lj/p8Rf078BfGXxF8T3wDH831D8t+C4/m8I/6e+Id6vpt21if+1z+S9X0Cx/19hvqiv6j/hfhX0v8b8e/EfxDfBMfvewscz/cnOJ7PNvFfpP9v4n9I/R3if+vZuh9RX9zPLul/yOt2PN8WcMxvJe4n9TtI/nGSHyIeJd5J+ncTl4ifIv3PgOP99hKPE/8HUEsBAi0DLQAAAAgAAAAhAALojBo1BQAAwBEAAAkAAAAAAAAAAAAAAIABAAAAAHJ1bGVzLm5weVBLAQItAy0AAAAIAAAAIQB+uuJ3YAAAAIAAAAALAAAAAAAAAAAAAACAAXAFAABlZmZlY3RzLm5weVBLAQItAy0AAAAIAAAAIQCWmd4nVAAAAIAAAAALAAAAAAAAAAAAAACAAQ0GAABjaGFuY2VzLm5weVBLAQItAy0AAAAIAAAAIQAneDxaRwAAAIUAAAAKAAAAAAAAAAAAAACAAZ4GAABpc19wYWkubnB5UEsBAi0DLQAAAAgAAAAhAMv/tXZLAAAAiAAAABAAAAAAAAAAAAAAAIABIQcAAHJhbmRvbV9zdGF0ZS5ucHlQSwECLQMtAAAACAAAACEA7mqEMUcAAACIAAAACAAAAAAAAAAAAAAAgAGuBwAAdGltZS5ucHlQSwECLQMtAAAACAAAACEAgAFMw0cAAACIAAAACQAAAAAAAAAAAAAAgAEvCAAAdHJpYWwubnB5UEsBAi0DLQAAAAgAAAAhAHsflDJGAAAAiAAAAAwAAAAAAAAAAAAAAIABsQgAAGNlbnN1c2VzLm5weVBLAQItAy0AAAAIAAAAIQDcTuthAwIAACAGAAAJAAAAAAAAAAAAAACAATUJAABzdGVwcy5ucHlQSwECLQMtAAAACAAAACEA3E7rYQMCAAAgBgAADwAAAAAAAAAAAAAAgAFzCwAAcGFwZXJfc3RlcHMubnB5UEsBAi0DLQAAAAgAAAAhAER3+X4cAgAAQA0AAA8AAAAAAAAAAAAAAIABtw0AAGNlbnN1c19yb3dzLm5weVBLBQYAAAAACwALAHcCAAAUEAAAAAA=</data>
  </checkpoint>
</alcsviz-run>
