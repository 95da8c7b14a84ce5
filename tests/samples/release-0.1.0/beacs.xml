<?xml version='1.0' encoding='UTF-8'?>
<!--
  What a learning agent found out about a maze (# wall, . path, F food; Q and G are a second wall and food).
  The agent senses its eight neighbours N, NE, E, SE, S, SW, W, NW, and moves to one of them. A rule or edge
  applies where every neighbour named in its condition shows one of the tiles listed.
-->
<alcsviz-run version="1" system="beacs" seed="2" slip="0.1" seconds="0.0025177710000001685">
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
    <parameter name="theta_bseq" value="1000"/>
    <parameter name="epsilon_r" value="1e-06"/>
  </parameters>
  <measures>
    <measure name="steps" value="10.5"/>
    <measure name="knowledge" value="100.0"/>
    <measure name="population" value="97.0"/>
    <measure name="reliable" value="75.0"/>
    <measure name="specificity" value="0.185"/>
    <measure name="ep_error" value="0.5633982791292742"/>
    <measure name="paper_steps" value="10.5"/>
    <measure name="pai_states" value="1.0"/>
  </measures>
  <anticipatory-rules fallback="fittest" avoids-walls="false" theta-r="0.9" time="5127">
    <pai-state N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    <rule number="1" actions="NW" quality="0.8113901819892979" reward="700.3911612854823" immediate-reward="0.0" reward-a="632.8528261523925" reward-b="700.3911612854823" experience="405" numerosity="1" t-alp="5123" t-ga="5093" t-bseq="1952" t-av="11.381414736705187">
      <condition/>
      <effect/>
      <mark N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path wall food" NW="wall"/>
    </rule>
    <rule number="2" actions="SE" quality="0.5809285384140539" reward="635.04738099104" immediate-reward="0.0" reward-a="633.2228767115282" reward-b="635.04738099104" experience="607" numerosity="1" t-alp="5115" t-ga="5021" t-bseq="12" t-av="8.570499184953258">
      <condition/>
      <effect/>
      <mark N="wall" NE="wall" E="path wall" SE="wall" S="wall" SW="wall" W="path wall" NW="wall"/>
    </rule>
    <rule number="3" actions="W" quality="0.9999999999981272" reward="637.4251030388778" immediate-reward="0.0" reward-a="610.0026406626912" reward-b="637.4251030388778" experience="333" numerosity="20" t-alp="4989" t-ga="4895" t-bseq="3934" t-av="25.036829236332654">
      <condition E="wall"/>
      <effect occurrences="34"/>
      <effect E="path" occurrences="300"/>
      <aliased-state N="wall" NE="wall" E="wall" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="4" actions="W" quality="0.9981342949768136" reward="357.9120747310519" immediate-reward="1.3712597410675467" reward-a="357.9120747310519" reward-b="320.06947149855665" experience="92" numerosity="4" t-alp="5090" t-ga="5015" t-bseq="4145" t-av="56.10949869046245">
      <condition E="path" W="wall"/>
      <effect/>
    </rule>
    <rule number="5" actions="SW" quality="0.9676794719187714" reward="393.53923655828703" immediate-reward="0.0" reward-a="390.1582190985899" reward-b="393.53923655828703" experience="90" numerosity="1" t-alp="5102" t-ga="5013" t-bseq="4145" t-av="35.91752045214062" enhanceable="true">
      <condition W="wall"/>
      <effect/>
      <mark N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="6" actions="SW" quality="0.9729473648586108" reward="417.07651926037533" immediate-reward="0.0" reward-a="417.07651926037533" reward-b="357.13255105148244" experience="88" numerosity="11" t-alp="5102" t-ga="5013" t-bseq="4145" t-av="36.117646238988634" enhanceable="true">
      <condition E="path" W="wall"/>
      <effect/>
      <mark N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="7" actions="W" quality="0.9999990412521329" reward="982.6912116310968" immediate-reward="889.3728893016978" reward-a="970.2715185541963" reward-b="982.6912116310968" experience="143" numerosity="5" t-alp="5125" t-ga="5125" t-bseq="4893" t-av="37.11781205288963">
      <condition E="path" W="food"/>
      <effect W="path" occurrences="133"/>
      <effect occurrences="11"/>
      <aliased-state N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="food" NW="wall"/>
    </rule>
    <rule number="8" actions="E" quality="0.9996106662889803" reward="432.65144725914155" immediate-reward="35.51227579363062" reward-a="353.3357626814844" reward-b="432.65144725914155" experience="67" numerosity="7" t-alp="4965" t-ga="4965" t-bseq="4893" t-av="87.78464686712037">
      <condition E="path" W="food"/>
      <effect W="path" occurrences="62"/>
      <effect occurrences="6"/>
      <aliased-state N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="food" NW="wall"/>
    </rule>
    <rule number="9" actions="W" quality="0.9908502080969454" reward="350.19515649928996" immediate-reward="1.1824783294115009" reward-a="350.19515649928996" reward-b="309.43933745716265" experience="73" numerosity="16" t-alp="5090" t-ga="5015" t-bseq="4145" t-av="57.23389619067049">
      <condition W="wall"/>
      <effect/>
    </rule>
    <rule number="10" actions="SW" quality="0.9546925088646492" reward="640.4106490044212" immediate-reward="0.0" reward-a="625.659139707881" reward-b="640.4106490044212" experience="227" numerosity="2" t-alp="5119" t-ga="5066" t-bseq="4958" t-av="8.602072038121884" enhanceable="true">
      <condition E="path" W="path"/>
      <effect/>
      <mark N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="11" actions="SW" quality="0.9187329406188656" reward="713.0205798931862" immediate-reward="53.800502010725666" reward-a="696.1256904694059" reward-b="713.0205798931862" experience="68" numerosity="10" t-alp="5126" t-ga="5081" t-bseq="4415" t-av="42.346458840729404" enhanceable="true">
      <condition E="food"/>
      <effect/>
      <mark N="wall" NE="wall" E="food" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="12" actions="SE" quality="0.9992261749780454" reward="606.1851281419275" immediate-reward="0.0" reward-a="469.54700694470625" reward-b="606.1851281419275" experience="45" numerosity="14" t-alp="5115" t-ga="5021" t-bseq="4415" t-av="100.5638190588823">
      <condition E="food"/>
      <effect/>
    </rule>
    <rule number="13" actions="W" quality="0.998747817271052" reward="403.5812490243573" immediate-reward="44.929680030951566" reward-a="303.8266199264438" reward-b="403.5812490243573" experience="63" numerosity="20" t-alp="5118" t-ga="5022" t-bseq="4415" t-av="109.9231847782392">
      <condition E="food"/>
      <effect E="path" occurrences="55"/>
      <effect occurrences="9"/>
      <aliased-state N="wall" NE="wall" E="food" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="14" actions="W" quality="0.9999801518174024" reward="985.9816941367458" immediate-reward="889.3728893016978" reward-a="985.9816941367458" reward-b="963.7283879937517" experience="138" numerosity="15" t-alp="5125" t-ga="5125" t-bseq="4893" t-av="37.120020989546894">
      <condition W="food"/>
      <effect W="path" occurrences="133"/>
      <effect occurrences="11"/>
      <aliased-state N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="food" NW="wall"/>
    </rule>
    <rule number="15" actions="NE" quality="0.9941253408799722" reward="457.9829005353307" immediate-reward="0.0" reward-a="394.13020225305235" reward-b="457.9829005353307" experience="101" numerosity="1" t-alp="5105" t-ga="5016" t-bseq="4145" t-av="28.406078273474616" enhanceable="true">
      <condition W="wall"/>
      <effect/>
      <mark N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="16" actions="SE" quality="0.9632377848107333" reward="457.94564843000074" immediate-reward="0.0" reward-a="446.11228936099815" reward-b="457.94564843000074" experience="162" numerosity="4" t-alp="4988" t-ga="4937" t-bseq="3934" t-av="44.10548414077475" enhanceable="true">
      <condition E="wall"/>
      <effect/>
      <mark N="wall" NE="wall" E="wall" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="17" actions="NE" quality="0.9999989123929511" reward="448.70446587386164" immediate-reward="0.0" reward-a="382.09821977723226" reward-b="448.70446587386164" experience="165" numerosity="1" t-alp="4940" t-ga="4940" t-bseq="3934" t-av="54.60513351014044" enhanceable="true">
      <condition E="wall"/>
      <effect/>
      <mark N="wall" NE="wall" E="wall" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="18" actions="N" quality="0.9638575416943773" reward="470.6393943725517" immediate-reward="0.0" reward-a="450.1557857369161" reward-b="470.6393943725517" experience="135" numerosity="5" t-alp="4960" t-ga="4960" t-bseq="3934" t-av="32.855975635730516" enhanceable="true">
      <condition E="wall"/>
      <effect/>
      <mark N="wall" NE="wall" E="wall" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="19" actions="N" quality="0.9963518983642855" reward="480.05305952524066" immediate-reward="0.0" reward-a="354.3956592548149" reward-b="480.05305952524066" experience="31" numerosity="10" t-alp="4963" t-ga="4963" t-bseq="4893" t-av="139.49202828998395">
      <condition W="food"/>
      <effect/>
    </rule>
    <rule number="20" actions="SW" quality="0.6793724032554102" reward="702.526077337267" immediate-reward="6.471704847884465" reward-a="681.1267803453269" reward-b="702.526077337267" experience="390" numerosity="1" t-alp="5126" t-ga="5081" t-bseq="3717" t-av="5.132433562640923">
      <condition W="path"/>
      <effect/>
      <mark N="wall" NE="wall" E="path food" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="21" actions="N" quality="0.9932568285729018" reward="459.30303768069285" immediate-reward="0.0" reward-a="404.6654329499496" reward-b="459.30303768069285" experience="83" numerosity="10" t-alp="5069" t-ga="5014" t-bseq="4145" t-av="26.239826616710943" enhanceable="true">
      <condition W="wall"/>
      <effect/>
      <mark N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="22" actions="SE" quality="0.9998898106123263" reward="661.4547064599149" immediate-reward="0.0" reward-a="605.2262421335554" reward-b="661.4547064599149" experience="53" numerosity="15" t-alp="4953" t-ga="4898" t-bseq="4893" t-av="58.818696444586784">
      <condition W="food"/>
      <effect/>
    </rule>
    <rule number="23" actions="E" quality="0.9649539917203834" reward="407.146590722166" immediate-reward="35.51227579363062" reward-a="407.146590722166" reward-b="379.1923893889162" experience="54" numerosity="13" t-alp="4965" t-ga="4965" t-bseq="4893" t-av="88.07468769864268">
      <condition W="food"/>
      <effect W="path" occurrences="62"/>
      <effect occurrences="6"/>
      <aliased-state N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="food" NW="wall"/>
    </rule>
    <rule number="24" actions="N" quality="0.9968722088600792" reward="545.5180759430912" immediate-reward="0.0" reward-a="489.14646367164704" reward-b="545.5180759430912" experience="34" numerosity="12" t-alp="5082" t-ga="5082" t-bseq="4415" t-av="121.07404306794167">
      <condition E="food"/>
      <effect/>
    </rule>
    <rule number="25" actions="SW" quality="0.9998930702336077" reward="385.1676312377056" immediate-reward="0.0" reward-a="340.994270384642" reward-b="385.1676312377056" experience="106" numerosity="18" t-alp="4987" t-ga="4938" t-bseq="3934" t-av="58.98526794864875">
      <condition E="wall"/>
      <effect/>
    </rule>
    <rule number="26" actions="NE" quality="0.9950326325310835" reward="603.6693262255291" immediate-reward="0.0" reward-a="603.6693262255291" reward-b="587.6086158454308" experience="249" numerosity="1" t-alp="5105" t-ga="5016" t-bseq="4145" t-av="13.484214645696422" enhanceable="true">
      <condition E="path"/>
      <effect/>
      <mark N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="27" actions="NE" quality="0.9970107627187333" reward="611.3310550666108" immediate-reward="0.0" reward-a="611.3310550666108" reward-b="469.16492450135013" experience="42" numerosity="11" t-alp="4993" t-ga="4993" t-bseq="4893" t-av="98.47499508973496">
      <condition W="food"/>
      <effect/>
    </rule>
    <rule number="28" actions="E" quality="0.9999973251467998" reward="977.862968873107" immediate-reward="865.4686177132661" reward-a="973.6994697627559" reward-b="977.862968873107" experience="122" numerosity="20" t-alp="5127" t-ga="5084" t-bseq="4415" t-av="35.57008457147965">
      <condition E="food"/>
      <effect E="path" occurrences="109"/>
      <effect occurrences="14"/>
      <aliased-state N="wall" NE="wall" E="food" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="29" actions="S" quality="0.9999999849290586" reward="639.2221105397147" immediate-reward="0.0" reward-a="639.2221105397147" reward-b="602.9131956930893" experience="179" numerosity="14" t-alp="5111" t-ga="5080" t-bseq="4958" t-av="26.136522176848338">
      <condition W="path"/>
      <effect/>
    </rule>
    <rule number="30" actions="E" quality="0.9999684873503796" reward="649.5918213300216" immediate-reward="2.8783375486785126e-06" reward-a="611.0235069548648" reward-b="649.5918213300216" experience="161" numerosity="20" t-alp="5106" t-ga="5018" t-bseq="4145" t-av="15.960115758539887">
      <condition W="wall"/>
      <effect W="path" occurrences="148"/>
      <effect occurrences="14"/>
      <aliased-state N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="31" actions="SE" quality="0.9986180596847258" reward="457.9864289521784" immediate-reward="0.0" reward-a="430.03226384408936" reward-b="457.9864289521784" experience="95" numerosity="3" t-alp="5103" t-ga="5012" t-bseq="4145" t-av="26.894811203871345" enhanceable="true">
      <condition W="wall"/>
      <effect/>
      <mark N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="32" actions="S" quality="0.9941181294924272" reward="581.0948512051336" immediate-reward="0.0" reward-a="581.0948512051336" reward-b="510.65992924980895" experience="32" numerosity="5" t-alp="5080" t-ga="5080" t-bseq="4415" t-av="112.75787263365187">
      <condition E="food"/>
      <effect/>
    </rule>
    <rule number="33" actions="S" quality="0.9997554436257641" reward="358.99240350810567" immediate-reward="0.0" reward-a="358.99240350810567" reward-b="357.91005577421726" experience="61" numerosity="6" t-alp="4944" t-ga="4939" t-bseq="3934" t-av="69.2898977476293">
      <condition E="wall"/>
      <effect/>
    </rule>
    <rule number="34" actions="W" quality="0.9999999999999395" reward="669.6359212551104" immediate-reward="0.0" reward-a="669.6359212551104" reward-b="628.1822533294969" experience="219" numerosity="20" t-alp="5101" t-ga="5101" t-bseq="4958" t-av="14.110252116167018">
      <condition E="path" W="path"/>
      <effect W="food" occurrences="155"/>
      <effect W="wall" occurrences="146"/>
      <effect occurrences="15"/>
      <effect E="food" occurrences="2"/>
      <aliased-state N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="35" actions="SE" quality="0.6974726751893633" reward="647.4912311664793" immediate-reward="0.0" reward-a="639.293348803868" reward-b="647.4912311664793" experience="345" numerosity="2" t-alp="5103" t-ga="5012" t-bseq="1952" t-av="9.921889067471556">
      <condition E="path"/>
      <effect/>
      <mark N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path wall" NW="wall"/>
    </rule>
    <rule number="36" actions="SW" quality="0.9985429505793573" reward="664.7761006247215" immediate-reward="48.74471403095948" reward-a="637.1280849019823" reward-b="664.7761006247215" experience="51" numerosity="20" t-alp="5124" t-ga="5124" t-bseq="4893" t-av="90.92903475951961">
      <condition W="food"/>
      <effect occurrences="50"/>
      <effect W="path" occurrences="2"/>
      <aliased-state N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="food" NW="wall"/>
    </rule>
    <rule number="37" actions="S" quality="0.9949570312735698" reward="529.4036099301928" immediate-reward="0.0" reward-a="529.4036099301928" reward-b="445.6007238362562" experience="23" numerosity="11" t-alp="4964" t-ga="4964" t-bseq="4893" t-av="133.86349548227417">
      <condition W="food"/>
      <effect/>
    </rule>
    <rule number="38" actions="NW" quality="0.9997277455412757" reward="412.4685140275812" immediate-reward="0.0" reward-a="344.36000849810614" reward-b="412.4685140275812" experience="57" numerosity="5" t-alp="4977" t-ga="4977" t-bseq="3934" t-av="60.38092260911115">
      <condition E="wall"/>
      <effect/>
    </rule>
    <rule number="39" actions="NW" quality="0.9998176646211264" reward="800.3294781490532" immediate-reward="0.0" reward-a="674.0311713613779" reward-b="800.3294781490532" experience="67" numerosity="1" t-alp="5123" t-ga="4954" t-bseq="4893" t-av="52.56003724833163" enhanceable="true">
      <condition W="food"/>
      <effect/>
      <mark N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="food" NW="wall"/>
    </rule>
    <rule number="40" actions="NW" quality="0.9999148909979053" reward="405.36537264602515" immediate-reward="0.0" reward-a="405.36537264602515" reward-b="383.8235429437944" experience="70" numerosity="9" t-alp="5087" t-ga="5010" t-bseq="4145" t-av="45.54318437910198">
      <condition W="wall"/>
      <effect/>
    </rule>
    <rule number="41" actions="NW" quality="0.9991741431883158" reward="639.3612023611943" immediate-reward="0.0" reward-a="611.6570877871029" reward-b="639.3612023611943" experience="169" numerosity="10" t-alp="5114" t-ga="5093" t-bseq="4958" t-av="22.03948286340832" enhanceable="true">
      <condition W="path"/>
      <effect/>
      <mark N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="42" actions="SE" quality="0.9999995465425119" reward="464.4419615709934" immediate-reward="0.0" reward-a="450.16870261287585" reward-b="464.4419615709934" experience="86" numerosity="6" t-alp="5103" t-ga="5012" t-bseq="4145" t-av="26.62465947679166">
      <condition E="path" W="wall"/>
      <effect/>
    </rule>
    <rule number="43" actions="SE" quality="0.9999994391354893" reward="636.2996122307635" immediate-reward="0.0" reward-a="602.7330893744598" reward-b="636.2996122307635" experience="196" numerosity="1" t-alp="5097" t-ga="4833" t-bseq="4958" t-av="19.428221643776567" enhanceable="true">
      <condition E="path" W="path"/>
      <effect/>
      <mark N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="44" actions="E" quality="0.9999989587507846" reward="668.4689865942984" immediate-reward="1.3770288167461579e-11" reward-a="668.4689865942984" reward-b="619.0081555658813" experience="183" numerosity="2" t-alp="5120" t-ga="5079" t-bseq="4958" t-av="22.009264857911376">
      <condition E="path" W="path"/>
      <effect occurrences="34"/>
      <effect E="wall" occurrences="249"/>
      <effect E="food" occurrences="173"/>
      <effect W="food" occurrences="1"/>
      <aliased-state N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="45" actions="E" quality="0.9999999999820617" reward="660.2005847700664" immediate-reward="1.3770288167461579e-11" reward-a="660.2005847700664" reward-b="628.8561784410597" experience="183" numerosity="18" t-alp="5120" t-ga="5079" t-bseq="4958" t-av="22.009264897751645">
      <condition E="path" W="path"/>
      <effect occurrences="34"/>
      <effect E="wall" occurrences="249"/>
      <effect E="food" occurrences="173"/>
      <effect W="wall" occurrences="2"/>
      <effect W="food" occurrences="1"/>
      <aliased-state N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="46" actions="SE" quality="0.9930770896371087" reward="723.2835463122423" immediate-reward="0.0" reward-a="588.4920315732343" reward-b="723.2835463122423" experience="39" numerosity="2" t-alp="4953" t-ga="4898" t-bseq="4893" t-av="59.84574090156155">
      <condition E="path" W="food"/>
      <effect/>
    </rule>
    <rule number="47" actions="SE" quality="0.9801312670254354" reward="486.58803790047926" immediate-reward="0.0" reward-a="443.3623417317895" reward-b="486.58803790047926" experience="79" numerosity="5" t-alp="4988" t-ga="4937" t-bseq="3934" t-av="44.36557915991852" enhanceable="true">
      <condition E="wall" W="path"/>
      <effect/>
      <mark N="wall" NE="wall" E="wall" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="48" actions="E" quality="0.9996610844579628" reward="410.5685970211023" immediate-reward="0.003625936795493364" reward-a="369.36722913994834" reward-b="410.5685970211023" experience="75" numerosity="19" t-alp="4985" t-ga="4894" t-bseq="3934" t-av="61.33821312072105">
      <condition E="wall"/>
      <effect occurrences="73"/>
      <effect E="path" occurrences="3"/>
      <aliased-state N="wall" NE="wall" E="wall" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="49" actions="E" quality="0.9965922261425615" reward="392.5340186303538" immediate-reward="0.001861345948438376" reward-a="391.57833603545544" reward-b="392.5340186303538" experience="75" numerosity="1" t-alp="4985" t-ga="4894" t-bseq="3934" t-av="61.33820565604401">
      <condition E="wall" W="path"/>
      <effect occurrences="73"/>
      <effect E="path" occurrences="3"/>
      <aliased-state N="wall" NE="wall" E="wall" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="50" actions="NE" quality="0.9944478033529822" reward="483.3862873909227" immediate-reward="0.0" reward-a="464.62575804195706" reward-b="483.3862873909227" experience="78" numerosity="2" t-alp="5105" t-ga="5016" t-bseq="4145" t-av="27.53410155691529" enhanceable="true">
      <condition E="path" W="wall"/>
      <effect/>
      <mark N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="51" actions="NE" quality="0.9999725055870727" reward="592.7819296307114" immediate-reward="0.0" reward-a="568.4326893367487" reward-b="592.7819296307114" experience="77" numerosity="5" t-alp="5094" t-ga="5006" t-bseq="4958" t-av="32.33602715528787">
      <condition E="path" W="path"/>
      <effect/>
    </rule>
    <rule number="52" actions="NE" quality="0.9860903104956896" reward="622.0533416857355" immediate-reward="0.0" reward-a="518.6197200748655" reward-b="622.0533416857355" experience="22" numerosity="1" t-alp="4993" t-ga="4993" t-bseq="4893" t-av="107.88494550674315">
      <condition E="path" W="food"/>
      <effect/>
    </rule>
    <rule number="53" actions="NE" quality="0.9996238677420102" reward="471.10701283282776" immediate-reward="0.0" reward-a="436.8357599334034" reward-b="471.10701283282776" experience="76" numerosity="2" t-alp="4940" t-ga="4940" t-bseq="3934" t-av="54.29897327207418">
      <condition E="wall" W="path"/>
      <effect/>
    </rule>
    <rule number="54" actions="NE" quality="0.9960533230184656" reward="701.5663712705909" immediate-reward="31.51247048623047" reward-a="701.5663712705909" reward-b="691.5415211793958" experience="41" numerosity="8" t-alp="5109" t-ga="5109" t-bseq="4415" t-av="73.0269914207417">
      <condition E="food"/>
      <effect occurrences="38"/>
      <effect E="path" occurrences="4"/>
      <aliased-state N="wall" NE="wall" E="food" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="55" actions="NE" quality="0.9927954203011269" reward="739.6089090342502" immediate-reward="31.51247048623047" reward-a="690.1579488081248" reward-b="739.6089090342502" experience="40" numerosity="2" t-alp="5109" t-ga="5109" t-bseq="4415" t-av="71.81604162273128">
      <condition E="food" W="path"/>
      <effect E="path" occurrences="4"/>
      <effect occurrences="37"/>
      <aliased-state N="wall" NE="wall" E="food" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="56" actions="SE" quality="0.9423783478048815" reward="636.9699421122726" immediate-reward="0.0" reward-a="636.9699421122726" reward-b="623.4422420530865" experience="244" numerosity="5" t-alp="5115" t-ga="5021" t-bseq="3717" t-av="14.078959886377271">
      <condition W="path"/>
      <effect/>
      <mark N="wall" NE="wall" E="path wall" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="57" actions="NE" quality="0.9183857246120032" reward="633.506546274449" immediate-reward="3.4721420093616904" reward-a="619.7874709714822" reward-b="633.506546274449" experience="150" numerosity="10" t-alp="5109" t-ga="5109" t-bseq="4415" t-av="22.090747395827755" enhanceable="true">
      <condition W="path"/>
      <effect/>
      <mark N="wall" NE="wall" E="food" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="58" actions="N" quality="0.7395184332383044" reward="604.7401035391975" immediate-reward="0.0" reward-a="591.580373104933" reward-b="604.7401035391975" experience="158" numerosity="1" t-alp="5112" t-ga="5014" t-bseq="3498" t-av="12.311150732956962">
      <condition E="path"/>
      <effect/>
      <mark N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path wall" NW="wall"/>
    </rule>
    <rule number="59" actions="NW" quality="0.12208586325746763" reward="590.0959031925092" immediate-reward="0.0" reward-a="574.1422860947288" reward-b="590.0959031925092" experience="41" numerosity="1" t-alp="5093" t-ga="5093" t-bseq="4958" t-av="35.39288925432569">
      <condition E="path" W="path"/>
      <effect E="food"/>
      <mark N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="60" actions="N" quality="0.9662471538340893" reward="510.4859077782929" immediate-reward="0.0" reward-a="494.91588359830547" reward-b="510.4859077782929" experience="67" numerosity="1" t-alp="4960" t-ga="4960" t-bseq="3934" t-av="31.792506713295836" enhanceable="true">
      <condition E="wall" W="path"/>
      <effect/>
      <mark N="wall" NE="wall" E="wall" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="61" actions="N" quality="0.9842253446208168" reward="614.5437980724155" immediate-reward="0.0" reward-a="601.2140823444248" reward-b="614.5437980724155" experience="82" numerosity="1" t-alp="5112" t-ga="5003" t-bseq="4958" t-av="23.313981220323388" enhanceable="true">
      <condition E="path" W="path"/>
      <effect/>
      <mark N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="62" actions="N" quality="0.99807463698175" reward="615.1233860417268" immediate-reward="0.0" reward-a="596.7184151580661" reward-b="615.1233860417268" experience="79" numerosity="1" t-alp="5112" t-ga="5003" t-bseq="4958" t-av="23.333722863839643" enhanceable="true">
      <condition E="path" W="path"/>
      <effect W="wall" occurrences="2"/>
      <effect occurrences="77"/>
      <mark N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
      <aliased-state N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="63" actions="N" quality="0.9996914050155011" reward="528.822617413048" immediate-reward="0.0" reward-a="528.822617413048" reward-b="519.3715546749303" experience="53" numerosity="2" t-alp="5069" t-ga="5014" t-bseq="4145" t-av="22.21702882182992">
      <condition E="path" W="wall"/>
      <effect/>
    </rule>
    <rule number="64" actions="N" quality="0.9999567426991387" reward="603.6977491061471" immediate-reward="0.0" reward-a="603.4821609839082" reward-b="603.6977491061471" experience="76" numerosity="9" t-alp="5112" t-ga="5003" t-bseq="4958" t-av="23.295006895225093">
      <condition E="path" W="path"/>
      <effect W="wall" occurrences="2"/>
      <effect occurrences="77"/>
      <effect E="wall" occurrences="1"/>
      <aliased-state N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="65" actions="N" quality="0.9985308971609311" reward="483.09333805387917" immediate-reward="0.0" reward-a="471.6122492955209" reward-b="483.09333805387917" experience="50" numerosity="12" t-alp="4960" t-ga="4960" t-bseq="3934" t-av="31.973486809006396">
      <condition E="wall"/>
      <effect occurrences="49"/>
      <effect E="path" occurrences="2"/>
      <aliased-state N="wall" NE="wall" E="wall" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="66" actions="N" quality="0.9874621397968748" reward="506.51059274439444" immediate-reward="0.0" reward-a="490.0373067727278" reward-b="506.51059274439444" experience="49" numerosity="1" t-alp="4960" t-ga="4960" t-bseq="3934" t-av="31.855511964340536">
      <condition E="wall" W="path"/>
      <effect E="path" occurrences="2"/>
      <effect occurrences="48"/>
      <aliased-state N="wall" NE="wall" E="wall" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="67" actions="NE" quality="0.9933728770069731" reward="455.34676860609983" immediate-reward="0.0" reward-a="455.34676860609983" reward-b="450.2764668789006" experience="50" numerosity="9" t-alp="5105" t-ga="5016" t-bseq="4145" t-av="24.85904145437973">
      <condition W="wall"/>
      <effect occurrences="50"/>
      <effect W="path" occurrences="1"/>
      <aliased-state N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="68" actions="NE" quality="0.9982779959216689" reward="499.2003078410334" immediate-reward="0.0" reward-a="499.2003078410334" reward-b="487.2848934450878" experience="50" numerosity="1" t-alp="5105" t-ga="5016" t-bseq="4145" t-av="24.389968673291502">
      <condition E="path" W="wall"/>
      <effect occurrences="50"/>
      <effect W="path" occurrences="1"/>
      <aliased-state N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="69" actions="NW" quality="0.9080197109406468" reward="688.1594713381928" immediate-reward="0.0" reward-a="688.1594713381928" reward-b="638.4791205534817" experience="8" numerosity="1" t-alp="5114" t-ga="4902" t-bseq="4415" t-av="95.33672608250558">
      <condition E="food"/>
      <effect/>
    </rule>
    <rule number="70" actions="NW" quality="0.9957366657222584" reward="610.2381708981867" immediate-reward="0.0" reward-a="610.2381708981867" reward-b="561.0773570741746" experience="8" numerosity="1" t-alp="5114" t-ga="4902" t-bseq="4415" t-av="96.70090317412237">
      <condition E="food" W="path"/>
      <effect/>
    </rule>
    <rule number="71" actions="SW" quality="0.9733100317646269" reward="649.3239229147725" immediate-reward="0.0" reward-a="623.252235919388" reward-b="649.3239229147725" experience="63" numerosity="2" t-alp="5119" t-ga="5066" t-bseq="4958" t-av="8.260547436919973" enhanceable="true">
      <condition E="path" W="path"/>
      <effect occurrences="59"/>
      <effect W="wall" occurrences="2"/>
      <mark N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
      <aliased-state N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="72" actions="N" quality="0.87412029575816" reward="644.2667224587659" immediate-reward="0.0" reward-a="606.2295247535279" reward-b="644.2667224587659" experience="28" numerosity="2" t-alp="5112" t-ga="5082" t-bseq="4958" t-av="18.32782435337343">
      <condition W="path"/>
      <effect W="wall" occurrences="2"/>
      <effect occurrences="83"/>
      <aliased-state N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="73" actions="SW" quality="0.3950512530203929" reward="727.2714173513472" immediate-reward="53.800502010725666" reward-a="679.7925061976404" reward-b="727.2714173513472" experience="23" numerosity="2" t-alp="5126" t-ga="5081" t-bseq="4680" t-av="23.037667813344942" enhanceable="true">
      <condition E="food"/>
      <effect E="path"/>
      <mark N="wall" NE="wall" E="food" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="74" actions="SW" quality="0.41446483524184924" reward="756.7061629500428" immediate-reward="52.93127177993547" reward-a="756.7061629500428" reward-b="732.3048873269663" experience="23" numerosity="1" t-alp="5126" t-ga="5081" t-bseq="4680" t-av="19.689078176996492" enhanceable="true">
      <condition E="food" W="path"/>
      <effect E="path"/>
      <mark N="wall" NE="wall" E="food" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="75" actions="SE" quality="0.4570713208387138" reward="634.1027213299477" immediate-reward="0.0" reward-a="628.0023021064039" reward-b="634.1027213299477" experience="7" numerosity="1" t-alp="4988" t-ga="4937" t-bseq="4687" t-av="43.955054437021126">
      <condition E="wall"/>
      <effect E="path"/>
      <mark N="wall" NE="wall" E="wall" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="76" actions="SE" quality="0.7001609311466962" reward="473.46991390784876" immediate-reward="0.0" reward-a="458.16997167786496" reward-b="473.46991390784876" experience="7" numerosity="1" t-alp="4988" t-ga="4937" t-bseq="4687" t-av="49.277139896794985">
      <condition E="wall" W="path"/>
      <effect E="path"/>
      <mark N="wall" NE="wall" E="wall" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="77" actions="SW" quality="0.9493713790487806" reward="758.0066573020564" immediate-reward="49.93059925453712" reward-a="727.332969851165" reward-b="758.0066573020564" experience="22" numerosity="1" t-alp="5126" t-ga="5081" t-bseq="4743" t-av="17.85364932053506" enhanceable="true">
      <condition E="food" W="path"/>
      <effect/>
      <mark N="wall" NE="wall" E="food" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="78" actions="SW" quality="0.944185658879985" reward="707.9449557322051" immediate-reward="53.800502010725666" reward-a="707.9449557322051" reward-b="701.956256319513" experience="14" numerosity="2" t-alp="5126" t-ga="5081" t-bseq="4797" t-av="27.844226687145092">
      <condition E="food"/>
      <effect occurrences="13"/>
      <effect E="path" occurrences="2"/>
      <aliased-state N="wall" NE="wall" E="food" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="79" actions="SW" quality="0.3141350243609485" reward="597.1480210468338" immediate-reward="1.333508543742277e-06" reward-a="587.0559814440047" reward-b="597.1480210468338" experience="12" numerosity="1" t-alp="5102" t-ga="5013" t-bseq="4858" t-av="21.341916282939593">
      <condition E="path" W="wall"/>
      <effect W="path"/>
      <mark N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="80" actions="SW" quality="0.5380955905992927" reward="408.143361173677" immediate-reward="0.0" reward-a="370.4100585718024" reward-b="408.143361173677" experience="12" numerosity="1" t-alp="5102" t-ga="5013" t-bseq="4858" t-av="24.266640428855162">
      <condition W="wall"/>
      <effect W="path"/>
      <mark N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="81" actions="SW" quality="0.14209083900119018" reward="652.0336268414867" immediate-reward="0.0" reward-a="617.2773420898484" reward-b="652.0336268414867" experience="38" numerosity="1" t-alp="5119" t-ga="5066" t-bseq="4958" t-av="6.74339023319262">
      <condition E="path" W="path"/>
      <effect E="food"/>
      <mark N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="82" actions="SW" quality="0.97011089074201" reward="655.515671342402" immediate-reward="0.0" reward-a="618.4624702556515" reward-b="655.515671342402" experience="38" numerosity="1" t-alp="5119" t-ga="5066" t-bseq="4958" t-av="6.698137637363757" enhanceable="true">
      <condition E="path" W="path"/>
      <effect occurrences="59"/>
      <effect W="wall" occurrences="2"/>
      <effect E="food" occurrences="1"/>
      <mark N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
      <aliased-state N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="83" actions="SW" quality="0.9665093947291175" reward="724.8281095906609" immediate-reward="53.800502010725666" reward-a="721.5396831313415" reward-b="724.8281095906609" experience="13" numerosity="1" t-alp="5126" t-ga="5081" t-bseq="4886" t-av="20.52708946556379">
      <condition E="food" W="path"/>
      <effect E="path" occurrences="2"/>
      <effect occurrences="12"/>
      <aliased-state N="wall" NE="wall" E="food" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="84" actions="SW" quality="0.9865424930735731" reward="642.0013761134256" immediate-reward="0.0" reward-a="624.7780335819206" reward-b="642.0013761134256" experience="35" numerosity="1" t-alp="5119" t-ga="5066" t-bseq="4958" t-av="6.834475559689207" enhanceable="true">
      <condition E="path" W="path"/>
      <effect occurrences="59"/>
      <effect W="wall" occurrences="2"/>
      <effect W="food" occurrences="1"/>
      <mark N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
      <aliased-state N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="85" actions="SW" quality="0.7497823398940235" reward="685.9752430741248" immediate-reward="5.79911106500029" reward-a="671.5753125330739" reward-b="685.9752430741248" experience="49" numerosity="1" t-alp="5126" t-ga="5081" t-bseq="4958" t-av="4.78562742881273">
      <condition W="path"/>
      <effect occurrences="76"/>
      <effect W="wall" occurrences="2"/>
      <effect W="food" occurrences="1"/>
      <mark N="wall" NE="wall" E="path food" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
      <aliased-state N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="86" actions="SW" quality="0.988721236944926" reward="656.78154370618" immediate-reward="0.0" reward-a="611.3392703712209" reward-b="656.78154370618" experience="35" numerosity="1" t-alp="5119" t-ga="5066" t-bseq="4958" t-av="6.622891691895891" enhanceable="true">
      <condition E="path" W="path"/>
      <effect occurrences="59"/>
      <effect W="wall" occurrences="2"/>
      <effect E="food" occurrences="1"/>
      <effect W="food" occurrences="1"/>
      <mark N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
      <aliased-state N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="87" actions="SW" quality="0.22767862014938103" reward="641.288473431384" immediate-reward="0.0" reward-a="628.0989418795155" reward-b="641.288473431384" experience="28" numerosity="1" t-alp="5119" t-ga="5066" t-bseq="4959" t-av="6.3802622721449">
      <condition E="path" W="path"/>
      <effect E="wall"/>
      <mark N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="88" actions="SW" quality="0.9733100317646269" reward="649.7039612580169" immediate-reward="0.0" reward-a="621.8877015605897" reward-b="649.7039612580169" experience="28" numerosity="1" t-alp="5119" t-ga="5066" t-bseq="4959" t-av="6.335009676316036">
      <condition E="path" W="path"/>
      <effect occurrences="59"/>
      <effect W="wall" occurrences="2"/>
      <effect E="wall" occurrences="1"/>
      <aliased-state N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="89" actions="SW" quality="0.97011089074201" reward="652.8981239069275" immediate-reward="0.0" reward-a="617.2222285956261" reward-b="652.8981239069275" experience="28" numerosity="1" t-alp="5119" t-ga="5066" t-bseq="4959" t-av="6.1431953342659815">
      <condition E="path" W="path"/>
      <effect occurrences="59"/>
      <effect W="wall" occurrences="2"/>
      <effect E="food" occurrences="1"/>
      <effect E="wall" occurrences="1"/>
      <aliased-state N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="90" actions="SW" quality="0.9724047623873714" reward="648.7809349961321" immediate-reward="0.0" reward-a="620.8819127309749" reward-b="648.7809349961321" experience="28" numerosity="1" t-alp="5119" t-ga="5066" t-bseq="4959" t-av="6.1908954578842135">
      <condition E="path" W="path"/>
      <effect occurrences="59"/>
      <effect W="wall" occurrences="2"/>
      <effect W="food" occurrences="1"/>
      <effect E="wall" occurrences="1"/>
      <aliased-state N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="91" actions="SW" quality="0.9928915662421159" reward="655.6095072508265" immediate-reward="0.0" reward-a="615.7892715476675" reward-b="655.6095072508265" experience="28" numerosity="3" t-alp="5119" t-ga="5066" t-bseq="4959" t-av="6.153022665435486">
      <condition E="path" W="path"/>
      <effect occurrences="59"/>
      <effect W="wall" occurrences="2"/>
      <effect E="food" occurrences="1"/>
      <effect W="food" occurrences="1"/>
      <effect E="wall" occurrences="1"/>
      <aliased-state N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="92" actions="W W" quality="0.5" reward="649.4405203163915" immediate-reward="0.0" reward-a="713.4964088060503" reward-b="585.3846328267327" experience="1" numerosity="1" t-alp="4962" t-ga="4962" t-bseq="4962" t-av="0.0">
      <condition E="wall"/>
      <effect E="path" W="food"/>
      <pai-state N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="93" actions="N" quality="0.5852539136948879" reward="615.919450433157" immediate-reward="0.0" reward-a="611.8193048601651" reward-b="615.919450433157" experience="5" numerosity="1" t-alp="5112" t-ga="5082" t-bseq="5003" t-av="26.033994744498823">
      <condition W="path"/>
      <effect/>
    </rule>
    <rule number="94" actions="S" quality="0.7006315303808107" reward="211.18059746625093" immediate-reward="0.0" reward-a="211.18059746625093" reward-b="135.2229961993746" experience="11" numerosity="1" t-alp="5111" t-ga="5080" t-bseq="5011" t-av="9.090909090909092">
      <condition/>
      <effect/>
    </rule>
    <rule number="95" actions="E W" quality="0.5713125000000001" reward="657.2089993363086" immediate-reward="0.0" reward-a="720.3963663150727" reward-b="594.0216333575446" experience="3" numerosity="1" t-alp="5086" t-ga="5044" t-bseq="5044" t-av="14.0">
      <condition W="wall"/>
      <effect/>
      <pai-state N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="96" actions="SW" quality="0.36710573137866986" reward="699.9135966177089" immediate-reward="6.471704847884465" reward-a="699.9135966177089" reward-b="689.2577030183124" experience="13" numerosity="1" t-alp="5126" t-ga="5081" t-bseq="5072" t-av="4.593268397412732">
      <condition W="path"/>
      <effect W="wall"/>
      <mark N="wall" NE="wall" E="path food" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="97" actions="E E" quality="0.525" reward="689.4621173130671" immediate-reward="0.0" reward-a="682.0963150019527" reward-b="696.8279206241815" experience="1" numerosity="1" t-alp="5107" t-ga="5107" t-bseq="5107" t-av="0.0">
      <condition W="wall"/>
      <effect E="food" W="path"/>
      <pai-state N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
  </anticipatory-rules>
  <curves>
    <curve name="steps">
      <x>2 4 6 8 10 12 14 16 18 20 22 24 26 28 30 32 34 36 38 40 42 44 46 48 50 52 54 56 58 60 62 64 66 68 70 72 74 76 78 80 82 84 86 88 90 92 94 96 98 100 102 104 106 108 110 112 114 116 118 120 122 124 126 128 130 132 134 136 138 140 142 144 146 148 150 152 154 156 158 160 162 164 166 168 170 172 174 176 178 180 182 184 186 188 190 192 194 196 198 200 202 204 206 208 210 212 214 216 218 220 222 224 226 228 230 232 234 236 238 240 242 244 246 248 250 252 254 256 258 260 262 264 266 268 270 272 274 276 278 280 282 284 286 288 290 292 294 296 298 300 302 304 306 308 310 312 314 316 318 320 322 324 326 328 330 332 334 336 338 340 342 344 346 348 350 352 354 356 358 360</x>
      <y>5.5 45.5 38.5 17.5 15.0 28.0 14.5 23.0 8.0 15.0 25.0 28.5 10.5 25.5 8.0 14.0 6.0 62.5 5.5 7.5 21.5 13.5 12.5 7.5 5.0 13.0 51.0 39.5 26.5 8.5 9.5 3.5 5.0 20.0 4.5 26.0 5.0 9.0 7.0 31.5 25.0 8.5 11.0 4.0 4.5 9.0 4.5 3.0 54.5 27.5 6.5 9.0 17.5 2.0 3.0 6.0 14.5 3.5 9.5 6.5 4.0 10.5 3.5 6.5 21.5 12.5 27.0 2.5 13.0 1.0 4.0 33.5 36.0 10.0 31.5 13.0 5.0 28.5 29.5 21.5 12.5 41.0 9.0 13.5 12.0 23.0 1.5 25.5 10.5 13.0 11.5 10.0 33.5 4.5 14.5 14.5 22.0 29.5 1.5 12.5 20.0 8.0 24.0 48.5 6.0 39.5 17.0 7.0 27.0 50.0 27.5 11.0 13.0 7.5 9.0 21.0 34.5 33.0 23.5 14.5 6.0 40.5 32.5 6.0 23.0 37.0 2.5 3.5 7.5 25.5 13.0 28.5 29.0 12.0 20.5 7.5 14.0 10.5 18.0 41.5 1.5 2.5 37.0 7.0 16.5 11.0 19.0 45.0 18.5 3.0 16.5 2.0 6.0 18.0 3.5 1.0 28.5 23.5 11.0 7.0 2.0 2.0 3.5 8.5 2.5 2.5 25.5 3.5 2.0 2.0 2.0 26.5 1.0 2.0 19.0 3.0 2.0 27.5 3.5 18.5</y>
    </curve>
    <curve name="knowledge">
      <x>3 6 9 12 15 18 21 24 27 30 33 36 39 42 45 48 51 54 57 60 63 66 69 72 75 78 81 84 87 90 93 96 99 102 105 108 111 114 117 120 123 126 129 132 135 138 141 144 147 150 153 156 159 162 165 168 171 174 177 180 183 186 189 192 195 198 201 204 207 210 213 216 219 222 225 228 231 234 237 240 243 246 249 252 255 258 261 264 267 270 273 276 279 282 285 288 291 294 297 300</x>
      <y>0.0 20.0 10.0 30.0 30.0 50.0 50.0 50.0 60.0 70.0 60.0 70.0 70.0 80.0 90.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 90.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0</y>
    </curve>
    <curve name="population">
      <x>3 6 9 12 15 18 21 24 27 30 33 36 39 42 45 48 51 54 57 60 63 66 69 72 75 78 81 84 87 90 93 96 99 102 105 108 111 114 117 120 123 126 129 132 135 138 141 144 147 150 153 156 159 162 165 168 171 174 177 180 183 186 189 192 195 198 201 204 207 210 213 216 219 222 225 228 231 234 237 240 243 246 249 252 255 258 261 264 267 270 273 276 279 282 285 288 291 294 297 300</x>
      <y>13.0 33.0 34.0 42.0 49.0 50.0 54.0 57.0 62.0 61.0 65.0 69.0 71.0 70.0 72.0 74.0 74.0 76.0 77.0 80.0 81.0 81.0 81.0 79.0 79.0 81.0 82.0 82.0 81.0 81.0 81.0 82.0 86.0 89.0 90.0 90.0 90.0 87.0 87.0 88.0 88.0 88.0 90.0 90.0 88.0 87.0 86.0 86.0 96.0 93.0 88.0 88.0 87.0 91.0 94.0 97.0 96.0 95.0 97.0 98.0 96.0 96.0 96.0 94.0 94.0 92.0 91.0 89.0 89.0 86.0 87.0 87.0 89.0 94.0 93.0 91.0 95.0 97.0 97.0 96.0 91.0 91.0 88.0 83.0 82.0 83.0 81.0 80.0 80.0 79.0 79.0 80.0 82.0 84.0 84.0 91.0 90.0 95.0 98.0 97.0</y>
    </curve>
    <curve name="reliable">
      <x>3 6 9 12 15 18 21 24 27 30 33 36 39 42 45 48 51 54 57 60 63 66 69 72 75 78 81 84 87 90 93 96 99 102 105 108 111 114 117 120 123 126 129 132 135 138 141 144 147 150 153 156 159 162 165 168 171 174 177 180 183 186 189 192 195 198 201 204 207 210 213 216 219 222 225 228 231 234 237 240 243 246 249 252 255 258 261 264 267 270 273 276 279 282 285 288 291 294 297 300</x>
      <y>0.0 4.0 4.0 5.0 6.0 7.0 8.0 9.0 12.0 13.0 14.0 17.0 17.0 21.0 25.0 28.0 29.0 29.0 30.0 34.0 35.0 37.0 35.0 37.0 38.0 40.0 41.0 40.0 39.0 40.0 41.0 44.0 46.0 49.0 48.0 48.0 50.0 50.0 47.0 47.0 47.0 47.0 52.0 51.0 56.0 56.0 57.0 59.0 64.0 65.0 65.0 65.0 66.0 69.0 65.0 66.0 67.0 66.0 68.0 66.0 66.0 67.0 71.0 71.0 72.0 72.0 73.0 72.0 72.0 70.0 68.0 67.0 68.0 68.0 68.0 66.0 65.0 65.0 67.0 66.0 66.0 69.0 67.0 67.0 67.0 68.0 67.0 67.0 68.0 68.0 68.0 70.0 69.0 68.0 69.0 71.0 71.0 73.0 75.0 75.0</y>
    </curve>
  </curves>
  <checkpoint version="1" seal="f63584f28542efa9f9622635fcd1eef72360423e9312d1dc3810d40bb052c3f3">
    <data>UEsDBC0AAAAIAAAAIQCuf1X1//////////8JABQAcnVsZXMubnB5AQAQAIBLAAAAAAAA4BYAAAAAAAClnAlcTen7wOuWrSzZkrWkhSmU0ILOE0nSYhktSKVui2nTnhbVvbeYKNP4iSzZQhg7YxkGoxCGwZClsQupK1uW8L/pPHXue073zJ3/4+Pz9Lydzvs9b8/7vM/7vOf2s+t0l8leqioHBUnGAcJo/yhjG72ZA43nxfqFhsQkGpvqGY8OtDIeZKo30DhKGO8XFcDR5OPH1ThHrtE/IjwgJCYkIvxbawjdGhEbExoSLpRrC/OL+kGuwS88JsQ/JNIvRhjt4x/sFx707frkOeaN3xaGy9r8hX5zQuXbo0OCwv1Co31kD+IXHRIeJPfNAGGoMEYYINcWHhsmjIqIxscOGU7fPzBQ6B8jR9TY5OMfERvO9Q1Zn0RzQqQwKkQoo5RrDgkLEwaEyJ7Lh2NoY3z84siG0Ei5n4/xCfIjGuZEC+fJD55/w6BHy7c1jIgwwCc6Rta33Hci/UI4WqNDI+Sfxz8iLFJ2Y2L8vhnulningAB60Bt+TNY0zHTQIG+ZGRgRFRPlF+4TERUgbPA2B9kvSShrjw72ixTK7IHWlqayW6To/RvRyNP68uPTd8+oCnWTnv0fSmDFEvHyK6UiQFuXFhVaBAJVgUDQRtDwtapKszC/bpD/EQ2vD5WXOf5hBGrdGu3HXRv1ujZNl6Sp/AcJLrKOqlv+gDpR59jOr1wE4eX/iz57TgRos/nVBA3/+fh9BPL2L4t6J+gY9IdPNPcaWrdvvgS4+Mj7ktL7+FeZSClHzdDVgVUiMPs9PriVlgjQ1tUV0Pzyd1KV/evGsAlcFRei44r/ddgU1s4aUmhuXVrP7tR0SeS3+3wT1abbkfclZYSe7fRfX0opdfcdt/NnxwHq+wGGOX1UY2T8qroNz8D1s+pyzyPf3yxaf3F52GHny7fUbdv8DuodneEBzZ1Pa3MteX5S1Hj4M26tfmlTV0MFzxUdXLciAY7d+11r4ZwEQLvRewSE/wsEKqqqnP6D/DOIfmJ+CXKb99YOamju/7H5fbn41LkaGfI6vadojr6UsloyNtS683xAvfPVzep+U+NY48/k11TA70n002n+kLadOo1Vmr8VD7/rXofPn2X+H7zn3cqsAzlgG1PV2XRqDqDdyK+uK0/Z6P+tGBZyo86l9dJ/5vzyqSwbBvbrH98tdyy0oicN6r5dm25C+3/D+Kg3uX1rHv5TwztmXKqXUm6d300L1UgCbdFuR5/ucYC2Iv42DAs7xN/3OFpnal+BvJN2YOmcusXy1XQQ0ryoGfxmXPzNfXBL9sx7qZoHpNT1ez/M0n0YC6iPbz6Y2cYjmuX/TNFifI1PhuM1kdYz/loqDK96Rc06H+P2co3y87ctD/+s589cbiyuob74egomqonhRGuNqvFLRIB24/irEv6v+s3/mbGN5H9I9LNmwLhzY4f3h680dxnGz+bx9+Xia8fD/+7pwcKxgdWUJL3M8DvHTBgwWnWu6kkJoN3gO/Lrl3oTv4YCfntaJ1jn3Yx74gQPTYL+8DQdD61pv79Jc1OdFfNrcDUypPLSLZPiD1Jq6Mo4g6TaDDDdOOPHE54pgDbJz5SOCvgHE9fu371wdXcDL9b6y+AHrj40uRoZkjxY/OnYWyllWFl63tk6EUoeXf7b+nMUoN3M39L629iOvoT8FK0tPDxPfo1zgDc7VsV2T5oJX2jutWx+Ov6oy62/jPyCUyxytH2vy+JnfWFMxq1LOYB6X2H3Y1f75tDzlzv+dGJY2CHOtx9pjfHza3zbm7P+Q/zswMP/aFHgq7uXpFRc0LO3hwuTYZXJW9fuGxIAbWXXX/RXIdFPttnT42+CRkMtzbuCHX/0uPg6cjUypH9X1fblV2qouxLKt7+M9/KVaun5+0mAdnP+hvyCpvnLlf8g/wainycRvdPTOjhAMs09kZ2/ARdfJ65GhjwN1TnUsP4aaAtSx2smQ9buJ6559+MBbUX8isa/iOhn0IOLarEuk8CZ5nZm8+tx8WlxNTLk3k9RJVU3aqi9b/Pf2sxNgT+nDe2Zqp8MaCviZ+YmJH8W0c/3f2mtXhoG4Etz+7L5OVE7czUyxLCNl2/fB1Iq8Fbt9zdVUmFj8oW13xvFAdry81deuOI/tpE/oFbaZ+/xCD/wp7n92fkDJ38XHn6fIYfNfzj2mLr2tm3wiDcS2FgZUqQ2UQJoN/Iz199WTfFNkf9k0g19+yavaP2wJ9Qfqy1endWNtX5JmieoLxdfV65Ghgz7GJR96qyUSlfRsL25PxnCZ7ZaU+SUCGgrij+Kxn8a0c+dpNcOwjE2cJEGWs6OP5zj342rkSE370qe68jm7/M3A8Zs3C6GswbtPC89ywC0FfkPMzaQ/COIa1uFZWueD3YBL5pbn+0/wNVHdx7+Xb/kmVfeq6EKvEQRnlGJgPq+x+PW3fbFK1y/OjAsXHCQfyStMX/2Lnm284y6u9L5szYP/732Vdm+T6TUbDWVVobt0+GHZKfnHnmpgLai/Ie5tqsSbfrEtZKr+rrH7GfDLZr3Fjt/4PSfHjz8Dy6JT+jK/OfY0R5rd3ZJgH3aWgufusUC2mT8ZAozNpD8c4lrjQtXjO2b6gJJNLcTO376cvWhw8O/K/fxDtcbUqqV44EzMyoyAHXh10/z/pmVQef/ZP2q5fwB+T8Q/bi2Cvr0vO47pfOHnjz8vefE9BVVSimjB8NUNvcSAeojh+9mbZyaonD+cu3fkf874trWmn9OCVzrCek0dzrb/zn5e/HwH/7wyv+jzH92JVnPqszJgcJZBaIVYTmAtrL5M/LPp3VE6aYjv2tmwzmbr1nvz9pBGzog3mH7Pz1/5fPn3jz8Adue1jXU33xUH90v/SAC1NMNs61db2Sw1i+mcO1fsG0fca3G8fb9XuvbQB3NXc7eP07m6qMPDz/MLX12TMZv6Hyl/W/OYqjvMtfATEcEaMuvX/LxsxvDwgFD/vW0FgeOuTjE8KztoFU1TsuqhsIrmreA7f+M+CloGv++PPzXXefd+eWNlKpdfjjkrCxfnryvh7H43nxAW9H6y6zt4ZMhjg/Rz7lD5Z5dHtuAlOZexuYHLr5+PPyjPl2+clm2f3EEL7tTAzMA9ZaeHzrnPl+gMP5z5Z+Io0dc661uVZ9mNgvKCf9h+D+n/3B2zBCzO+f1vn6WUl9GpT24FxEHqM/9tml57uw4hfGfWRsj+ceQHJMddy2ZOgUm09yT2PGfk1+Ph//u58b6uW37B97a1WJAPfLPUXax60WM+o+6HLG8/6s37cWQ/zbRj066fl2UlSlU09zV7PnL2P82x5/+PPyFHtaWe6c8oSK1V2nUjBJDQp3dGc+PIkCbe/1qPL/gql/hM3kR9f+exa3LVcsHsPyfcf4CXHxkHkKKU8JiTy3Z/N2x2DZmRKkYVBf5Tmn9TARot5S/qbRwfoFtFrSurepaNtXHET7YjnCNPeoO6vQF6uz6g++3+xD52wAe/pflZ/R2X5dSxtdu5NtkpwHq2c9XLF19M0np9RfzRTLvWtp1wsn1R30hgOYNYK+/nP5vwMMf1DdNo0Q2f29vWNp2wZlEmD1j/IpTklhAW9H85Yo/yG9NXGtrFdXllJkrzKN557HnbxpXH4Y8/Cc9I9ekf5FS8/IjSzYIFoHEpeQ6pSUBtMnxb/r9tpC/If84FXkx1qp13jXBqen8cQZ7/Dn5jXj4za9Ei1xk8WdBef3S8umJgHrwFu9Rgz/HK6yfM2vDJL8DcW3s+6taWSUOcJfmzWOvX5z8xjz8q7qndRj9QUr9aK91/KEs7my7P+ZXu74iQJu9f8f6OXf9AfmLiX48emQt7q0xEj7S3I/Z8ZOTfyAPv9qEJe0b4r92+SSHLm1S4OrlDNV9+smAtqLzR671C/ndiWsr39TtfFaofP4wiIffe/bDK19k/A8f6awSPhDBxbHvvCv+zgC0FZ1fKPL/00Q/u2PVpIVhFvCM5r5Pb94Y48/JT+4jSDG58OlyQ/3Q3Egz+cRDMaCullTs0/Jk8jeMdnPFU1VF/vwFv4P8v9J6zBun7Z8m7BwDRyVDfAQjAReIG2z/YeSfzeuvCQ//rYWfv+UP2n3MLhSsFwNqfd3uMTc3k/zy+QNz/4uxFPdLJH+PcrOh/4XflIc/6PiFgolnZPH/UvU++4JM0Kugdkr9MwBt+fNHeeHKH/BCMm54LH402u6F8vUf8hyHFIdBI6jR3lLq7tuwguCQVDBXKTe6cCAJ0G5cv5j+r7h+ixe6Ef0s+DDO+fwQ5evnQ/j4l/eytZatvxc2mn3QKU6EuI3FJve6xwPaLb2/0WAza5P4u0D+SbQusc76MmB/GFUw0eknp+2ukEj/UD82P+0/8u9vDOXhd/L28Ov+SEqZLennkb0wAboETqyAxARAu3n82fzMFuwQ813kX10W9KX9gtmUivqOqf+F34yH/90sXQvxFSn1onrXqCEjU2GDe0UvNY0UQFvR+w9c/o/5oivRz7o9Q+8fWThK6fqPOQ//8OL2HqWy+BOeMjXALjMD3A5cNYz7Ix3QJuM/U7j8H/ldiGtPjuv+UmAC8ITmzmHHH07+YTz81sFu9h1ypNSniiDbsEgRnJl3Yejb4WmAtqL4w7V+IT9Zd+24ZP6rDe9nKF2/suBqZIiDzkLzqnop9e5n7WkH56WA8Nqf431ckgBtMv4wRZH/OBPXPqlbdtLeSPnzr+E8/PZ11Zbb70qprQbF1VkvJIC6ZFbHdtNXS1qsvzXYzHcr8FmQH/OW0EwNe3MRBS/crW2O2E2FtzQ3akb94Rs/WX8jzxFYz/fp8JOPp6XUCf19mnf7ZMGB77bNH/eTBNBu5OeOPwJaM/lxv4F5I/LnRm9qbfNmitL8I1UUy+4PbTe+M66hzq8UzDtVKQLUfvkWBxclceXPak3355q/uO6+Ifrx9hkQHjbQlPX+A+P8C7j4LHn4pzj/GDvXv5qa0V0/uMMFEWRuXXbMebYI0GbzqyvM/5F/Oa3Xjyjzf1WqCYIJxVajeozkHX9SrHj4f8rck6u/rZLqJA46WvU4A6Yu2lKwKTkD0FZUP+GKP8i/lugnZEYfI7fCgfCeOL/b1nwIxXn+Qu6jSWm39ctjdbvfKYdVj4JPR2bAxFmPAgfUpgPa8vWr5vxQtYlZnZOf3HdsH1Br7rTXDnDf9W/3XzY8/Kl2e40WVNVQthqjJ5RWLoCNM3Jjt9SkAtqK8jdF40/u3yfHux26X0Ypff4+iof/sIufUWmqlLIqubjXa7gIiu5ejDx4LgPQVnb/hfxTiX4qyk908Zts2eQ/2ezx5+QfzcP/168rrWxeSqmvQ6/sqbcSwSmHqMm/F2UA2vL8ghb4BU3xE/nJ/FnYL+9O+HR+fnL/QtaBSSly/P5agix/djKPPLQsMw1QqzlvrX1vk6Zw/861/qLfk+tOZvtQi1zLkUqfv9vy8L+8HuJYJMvfDh1L+rysIgM8yyzjb9/OALSbx1/AIm6u/wiazjKQn8wftLWD8iSTlB9/SkWxzLP7oXPdayml31Fzcqp5Kgy59rzkfGIKoK1o/8I8v8YOcb9K5o3aJfHhIz/wz18y/wce/uTKHAunlVKq3sTZ32TrAli6uP7PFetSAW3+/Yt8/oD7PTJvfzpY/W/BbeX57Xj4H7pGPD9wTkptqRztvTg2GVA/2L8wONSAPP+SjzjM+iF2iPslcvx1E9oaPL9txbt/Ic/vxvLwi1b23PuoVkpJi77EDrdYAKhf3wh7kRND7r/k+bn2j8MIjeIP2+qv+SvPT64jpAjXT5uxoGM1lbbn6QqHdAmg9tYbOObv1yKF53dc8R/zdfK95eXqOVWL//Zoqn8asfOfNK4+7LkaGfLP0usDulZIqZ+uGZRWdhYB6pxjc8LWLkxn5M//P/7v1tevuG3qqTT/eB7+rKyQbjMNZfN32+OAfCcxDG1lv0x9vgjQVrR+MaMpfo38ZNxLsbNLDJTo8b6/TcZPsg5PyscNfnrn31dRnUPnUPr6YrB42aXz9doMQFs+f5aP/81W8/qL+w3y3H90Xv2kF9OGNcX/W/8y/k/g4d9083N7ieNN6uroO3dMjmRC7fiUDh62EkCb3D9i/i8bfrn9F/oP5ut4/oXvnxeHaazc1M6S9f6eY3MR1ZeLz5GH38tksDg/8xZVdOKU1eaiLEDtOPV0cOSDTNb+kcnPJG+Jf4Zd5TOLeCeYvnxuWNBuC6X5J3I1MiTS4bfOW6GC+kuS63Plsgh+S6k7qL5OBGiT6y+uL835Pzc/+bmPx9FO1tTH8az6p1szP3DxOfHwzzu7+fGvQU8od/2o0+L8FLhyy2r4oQ3JgDa5/v5Xfu+f30xJ3OioNP8krkaG3Dmqow1+NdTjNx4bOuzOgrjnOi+KZX6PNhk/mZ+/4IqfyI/1q8K3Xvf61jmC3+t2fyy8Zc7ynywe/yHzQFKEv525cXpkDfUs4rV9rm4moLbMPxiyWaq4/sMVP5Efywo4f2/sTRqjWz6KxX+M4CfrJ2QdkpS/B2iUnet1jTIp2Go4tDgD4q0DN0d5ZgDaZP6A63uz/zS249e4X8XctFJ7kpGvz0HbtsOmX83yGMH6/NpHnvEn68CkTKuIt+1mdZ/ybKM9YlJGIvgc+HllrlE8oE3mb8ryo4Qf7rx4rL2V0vzkPo6UMr2JXm3NTlHrxhn9Y+8rhnWD+3+1dBIB2srWH5CfPDfPf9bRadSHXkp/forzpQiG6Pls+WKoKaUuvZ+ko5csBpNPBQP2TRMB2vL8Le1/mz8n2hK/lvup/Edl/Pzk+juFh79L2PA+RdU1lMH5qrrCzZkgPuI/fsriTEBbUf2Ta/+C+20sS+H8XVd8ebo0czhr/mqz+OXnL1nHIGXp7k+5J3+SUuP/mv+XQEsMbju2h1hnigBt+fytNe/4Y95Gvrfzy/7yU2nuvZUe/2k8/OFX1i60/FJJ6W8d43wxQgLQLXZMQb0Y0JbP31q3+PkF5Mf9Eu4f+5ufNXEa1gMivB3ESQZdWePPx/89D386mB8q2Cil0n6uXwmZYvguaM7Vg71EgDb5/ltL44/n75ivk+MfkHd9yo0U5f1/Og9/cb+SPXkGF6nExQPPu2qIoWy8xoYyWf6Dtnz9hCv+MLPQ5nyLzJ9nduqd6C/pyeL34Yk/5HsgpOD+ZfvmyIPrXcRwpMBBrVeECNBWVP/h8p+W+K8m/Vna3oOfnxx/Dx5+jJ9dYfnMoUFiKLA4p3tmogjQln//oWV+9B/MV0j+u1EjL6zP01Gan/wcOinZB9bkv+wrpcSPy2dQDmI4oDluYMcgEaAtP/7yb/xw8eN6Q/Lbj5/ac/4fyvN78fCfT9m18HSJlLoQ5D7+nmy9GlS5MmyyrQjQbun9kwZ+5vvPeJaE8YLk951t+2HPauX5yb9jwC33KBVV8dDMSWKI6z2k6P2kTHDs53uk66QMYv/CfP+HmfmrN/0uvBjf55I5Xbm1TOKZ1+FzzOQh771WODfwyANqreG1tjMpEVT+s1+6pJ8I0CbPv5jClf8jP/l3D47eNrm/r60Na/+e3czPWX+exdXIEKr1nst5PzyhrEPcY84I5wLqCTUvzupX+rL+/sm/5Sc/Nz30yNMN2UP0WZ9f+LmZnzNV8+bhv57wzMjc8QG1uUt5mx2LxHBuXK9TJqJMsOvZx9V0aQaRP/97fu6/+2EK/9C8+wmtQhyVov/M5uG/I1rdrjj1BjXb/bim210JoL6zZmVppx/J/EHQlD/I5/8CFj/mb/j5x++XDDuR7tOFlT9c5lm/yM9BkHLxQoPco9yu5c7dmy0BwW8XoGSyBLwMbi4rLJUwxl9dRX7Hwsz/Vf/1/H3dlVurEK9q4PhzPhRD/g9QSwMELQAAAAgAAAAhABGvSNn//////////wsAFABlZmZlY3RzLm5weQEAEAAQBgAAAAAAACABAAAAAAAAm+wX6hsQychQxlCtnpJanFykbqUQraGenJGYl55arK6joG6TaaGuqaOgoZ6fnFxaVJSal4wkHgtkpOUXlRQl5sXnF6WkgrS7JeYUpwLFizMSC1KBfA0LSx2gAbUKWAAXAxQowRgMjGBSh5EBCTAytDKgAm4GVHk7NHk2NPPM0eQ50fRTan4umjwfmv4peOVZGGaj8JkYJqGp50dSC1GBCozQ7EOXR4QvROYnmnlr0dyDEvwk62dCsx/TPE8kt4IAM4nyamjyLDj5EKCK130MDL5EyzMh2YIAhmj2M+HkQ4ABGh89/tDNJyRvjcJDdz+mf4LR+LxIZkN0EGs+C5Iu3Pp5SHIvZnrxIVE98e4lVT/2+CfePlL1o7uPUvvxmwcAUEsDBC0AAAAIAAAAIQCWmd4n//////////8LABQAY2hhbmNlcy5ucHkBABAAgAAAAAAAAABUAAAAAAAAAJvsF+obEMnIUMZQrZ6SWpxcpG6lEK2hnp+mrqOgbpNmAaQ0LHQUTDU1Y4ECaflFJUWJefH5RSmpIJVuiTnFqUDx4ozEglQgX8NAR1NHoVaBaMAFAFBLAwQtAAAACAAAACEAQh+A4v//////////CgAUAGlzX3BhaS5ucHkBABAAhQAAAAAAAABJAAAAAAAAAJvsF+obEMnIUMZQrZ6SWpxcpG6loF6TZKiuo6Cell9UUpSYF59flJIKEndLzClOBYoXZyQWpAL5GqY6mjoKtQoUAC4GRgYGBgBQSwMELQAAAAgAAAAhAIK8HFH//////////xAAFAByYW5kb21fc3RhdGUubnB5AQAQAIgAAAAAAAAASwAAAAAAAACb7BfqGxDJyFDGUK2eklqcXKRupaBuU2qhrqOgnpZfVFKUmBefX5SSChJ3S8wpTgWKF2ckFqQC+RqaOgq1ChQBro3T+MQ0gid/BQBQSwMELQAAAAgAAAAhAP4AYf///////////wgAFAB0aW1lLm5weQEAEACIAAAAAAAAAEcAAAAAAAAAm+wX6hsQychQxlCtnpJanFykbqWgbpNpoa6joJ6WX1RSlJgXn1+UkgoSd0vMKU4FihdnJBakAvkamjoKtQoUAS52EQYwAABQSwMELQAAAAgAAAAhAIABTMP//////////wkAFAB0cmlhbC5ucHkBABAAiAAAAAAAAABHAAAAAAAAAJvsF+obEMnIUMZQrZ6SWpxcpG6loG6TaaGuo6Cell9UUpSYF59flJIKEndLzClOBYoXZyQWpAL5Gpo6CrUKFAGuDEYGMAAAUEsDBC0AAAAIAAAAIQB7H5Qy//////////8MABQAY2Vuc3VzZXMubnB5AQAQAIgAAAAAAAAARgAAAAAAAACb7BfqGxDJyFDGUK2eklqcXKRupaBuk2mhrqOgnpZfVFKUmBefX5SSChJ3S8wpTgWKF2ckFqQC+RqaOgq1ChQBrhQGCAAAUEsDBC0AAAAIAAAAIQD+V0at//////////8JABQAc3RlcHMubnB5AQAQACAGAAAAAAAADQIAAAAAAACdk11PE0EUhmc701222E9akAXqquCC1qRCY4AYiJgQCdF40wuvTENrNDFiWsKN8Vf4hz2TPJM9IV6xyZud8/2eM2f+fhx/+PQ5MrfmdzGdLa7mxXFevPk+KgZ58fV6fjOf/PxyPZ/OvP588mMxE/3i2+TXTOTdg9fDwd4g/5Pf+6vFxpiqoCW4FGwJhoI++geCjuC5oCFIBV3sPmYJtLD7fAPBuiDHNxJsCtY4Nzn7/DVBRXAqOOGcKltE7Tr563AK9iqIqTUlRyJ4D7eXAkt8G3uVf0Q9b99B9jEb9JCia/P3NR32bcEqvaXENfhbajj+lr4T6lqQwjlj9g5dE3tC/gpw6lyjXlP145D9eRnOCZzqyq+Kro++wp34fLvEOWq0kCP8YjgVyOfUSvmPyN1RPfhZ9fA/4g4fMT/vc0G8g8MqHJvon5EzcNhX9+JUvQ5xgctbdc9LcF/j/sKuPcV3qPJbOET02UDfhvcZ/7A7e4pjRj5LzIg8V9R/BU/HbMNOLRPv5R368L5d+oiI2zLlm4qIO2NWdeolxGfEv0PniNH732Amm8R7PBQ8pvcV6oY31iMmvIcOtWPkjPkeqhphFkPssSnfSR9bF4Q7HDOfnin3PjflLlrVv4VvrOyhtxfkyPBboUedJ7wpq2bUUufgE/YuvCGr5Mod+eA/XH2+J+oOgs2ack98D9uc/wFQSwMELQAAAAgAAAAhAP5XRq3//////////w8AFABwYXBlcl9zdGVwcy5ucHkBABAAIAYAAAAAAAANAgAAAAAAAJ2TXU8TQRSGZzvTXbbYT1qQBeqq4ILWpEJjgBiImBAJ0XjTC69MQ2s0MWJawo3xV/iHPZM8kz0hXrHJm53z/Z4zZ/5+HH/49Dkyt+Z3MZ0trubFcV68+T4qBnnx9Xp+M5/8/HI9n868/nzyYzET/eLb5NdM5N2D18PB3iD/k9/7q8XGmKqgJbgUbAmGgj76B4KO4LmgIUgFXew+Zgm0sPt8A8G6IMc3EmwK1jg3Ofv8NUFFcCo44ZwqW0TtOvnrcAr2KoipNSVHIngPt5cCS3wbe5V/RD1v30H2MRv0kKJr8/c1HfZtwSq9pcQ1+FtqOP6WvhPqWpDCOWP2Dl0Te0L+CnDqXKNeU/XjkP15Gc4JnOrKr4quj77Cnfh8u8Q5arSQI/xiOBXI59RK+Y/I3VE9+Fn18D/iDh8xP+9zQbyDwyocm+ifkTNw2Ff34lS9DnGBy1t1z0twX+P+wq49xXeo8ls4RPTZQN+G9xn/sDt7imNGPkvMiDxX1H8FT8dsw04tE+/lHfrwvl36iIjbMuWbiog7Y1Z16iXEZ8S/Q+eI0fvfYCabxHs8FDym9xXqhjfWIya8hw61Y+SM+R6qGmEWQ+yxKd9JH1sXhDscM5+eKfc+N+UuWtW/hW+s7KG3F+TI8FuhR50nvCmrZtRS5+AT9i68Iavkyh354D9cfb4n6g6CzZpyT3wP25z/AVBLAwQtAAAACAAAACEAJsfh/P//////////DwAUAGNlbnN1c19yb3dzLm5weQEAEABADQAAAAAAANkCAAAAAAAAjdZ/ZFVhGAfwu2q1fi1L6edy19bOvXOrrWa2Wuv0Y2urdvejtdvd2nbPtnPr6rh3zt0UU4qIiBgRERExIlJERERERERERERERESd8nxzz1eP0/3nec753Od93/Oe9z3nzMSPdnYni0IPQtPGuJ0fc40d4cGIMelmLMeIhY3mTKMRjYUjxqls7rRjj5+w/5xNy9mJ3MSUY01mclnfn13byVijjv335JCXpHPupGtlR3LuuP27mzbLydve+fxJa8L2jiN1tbUxr/xs+P9/i+aG/L+ldDzfd1RvVkg2T+JCn1eZG8mX+LzFrJGsWOIy8jrqd7nPO8xtki2QuJK8QbISiavJm2jc63weN1to3BsK+XyPuUtSzFNFoXv1eyQrlVhF9a2Slkk0yA+Q1xR6qM9skwzXvdlX32+2S7pGYq2vPmkelGy9xO2Kl0tsID9M3kTeKRnmrZm8WzKsk93kPZJVStyr+CaJrYqjvp28i+oPKV4tMa60H5HYQ94rWVRin+KoTxSyd//QHtbFQED/Q4qj/5TSf0ziGHm/ZFskpsmTkmGfZsgxXqw7J8BzimOfu+QJ8inFt0o8Q36MfDrAzwX4BWX89RIvKo59d0lpv1HiZfIE+RVy3D/sy6uK75Q4Q56SzJR4jRzrDc+568r44TcC/CY5rg/7/hb5oGTY97fJh6n9O+QWtT9LnpJsn8S75CNUf09pf7/E++SjVP9Q6R/+KGB8jxXHe+QJ+TD5U8Xx3HxGfpz8OTnuT4fEF+R4fqD+ZYC/Isf6xXvwNTnWD+b/jeKYv7dK/6h/Rz5M/p58iPwDOeYH9/cjOdYX1u8ncov8s+K4vi/kKer/a8D4vimO/fedHPsb/f8gP0L+k7yXfE7Rv+sxv8XkeP+hvoS8m3yx4mi/lLyLvCzAVyjtY/2uIsf1Y37XkuN7Au2XK476MDnuH/Z/JfkAeTU51if2d5Qczzd8V8XILfJfUEsBAi0DLQAAAAgAAAAhAK5/VfXgFgAAgEsAAAkAAAAAAAAAAAAAAIABAAAAAHJ1bGVzLm5weVBLAQItAy0AAAAIAAAAIQARr0jZIAEAABAGAAALAAAAAAAAAAAAAACAARsXAABlZmZlY3RzLm5weVBLAQItAy0AAAAIAAAAIQCWmd4nVAAAAIAAAAALAAAAAAAAAAAAAACAAXgYAABjaGFuY2VzLm5weVBLAQItAy0AAAAIAAAAIQBCH4DiSQAAAIUAAAAKAAAAAAAAAAAAAACAAQkZAABpc19wYWkubnB5UEsBAi0DLQAAAAgAAAAhAIK8HFFLAAAAiAAAABAAAAAAAAAAAAAAAIABjhkAAHJhbmRvbV9zdGF0ZS5ucHlQSwECLQMtAAAACAAAACEA/gBh/0cAAACIAAAACAAAAAAAAAAAAAAAgAEbGgAAdGltZS5ucHlQSwECLQMtAAAACAAAACEAgAFMw0cAAACIAAAACQAAAAAAAAAAAAAAgAGcGgAAdHJpYWwubnB5UEsBAi0DLQAAAAgAAAAhAHsflDJGAAAAiAAAAAwAAAAAAAAAAAAAAIABHhsAAGNlbnN1c2VzLm5weVBLAQItAy0AAAAIAAAAIQD+V0atDQIAACAGAAAJAAAAAAAAAAAAAACAAaIbAABzdGVwcy5ucHlQSwECLQMtAAAACAAAACEA/ldGrQ0CAAAgBgAADwAAAAAAAAAAAAAAgAHqHQAAcGFwZXJfc3RlcHMubnB5UEsBAi0DLQAAAAgAAAAhACbH4fzZAgAAQA0AAA8AAAAAAAAAAAAAAIABOCAAAGNlbnN1c19yb3dzLm5weVBLBQYAAAAACwALAHcCAABSIwAAAAA=</data>
  </checkpoint>
</alcsviz-run>
