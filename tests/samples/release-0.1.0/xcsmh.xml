<?xml version='1.0' encoding='UTF-8'?>
<!--
  What a learning agent found out about a maze (# wall, . path, F food; Q and G are a second wall and food).
  The agent senses its eight neighbours N, NE, E, SE, S, SW, W, NW, and moves to one of them. A rule or edge
  applies where every neighbour named in its condition shows one of the tiles listed.
-->
<alcsviz-run version="1" system="xcsmh" seed="2" slip="0.0" seconds="0.0013418969999998698">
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
    <parameter name="p_explore" value="0.2"/>
    <parameter name="beta" value="0.1"/>
    <parameter name="gamma" value="0.85"/>
    <parameter name="trace" value="0.95"/>
    <parameter name="gradient" value="false"/>
    <parameter name="epsilon_0" value="3.0"/>
    <parameter name="alpha" value="0.1"/>
    <parameter name="nu" value="5"/>
    <parameter name="p_hash" value="0.05"/>
    <parameter name="initial_prediction" value="500.0"/>
    <parameter name="theta_ga" value="200"/>
    <parameter name="chi" value="0.8"/>
    <parameter name="mu" value="0.002"/>
    <parameter name="theta_sub" value="20"/>
    <parameter name="theta_del" value="20"/>
    <parameter name="delta" value="0.1"/>
    <parameter name="specify" value="true"/>
    <parameter name="register_bits" value="3"/>
    <parameter name="p_hash_register" value="0.3"/>
    <parameter name="p_hash_internal" value="0.2"/>
    <parameter name="mu_internal" value="0.03"/>
  </parameters>
  <measures>
    <measure name="steps" value="2.78"/>
    <measure name="population" value="101.0"/>
    <measure name="reliable" value="4.0"/>
    <measure name="specificity" value="1.0"/>
  </measures>
  <payoff-rules register-bits="3" hierarchical="true" epsilon-0="3.0" theta-sub="20" time="686">
    <rule number="1" action="SW" register-condition="0 0 any" register-action="0 0 0" prediction="470.1885519728565" error="43.2581953802827" fitness="0.27829000000000004" action-set-size="1.6666666666666667" experience="3" numerosity="2" t-ga="681">
      <condition N="wall second-wall" NE="wall second-wall" E="wall second-wall" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="path wall second-wall"/>
    </rule>
    <rule number="2" action="NE" register-condition="any any 1" register-action="1 keep 1" prediction="476.767272389445" error="51.753308698047476" fitness="0.11043024351823125" action-set-size="3.0" experience="2" numerosity="1" t-ga="558">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="path wall second-wall"/>
    </rule>
    <rule number="3" action="E" register-condition="0 0 any" register-action="1 0 0" prediction="1000.0" error="62.500000000000014" fitness="0.5738374621000001" action-set-size="1.25" experience="8" numerosity="1" t-ga="275">
      <condition N="wall second-wall" NE="wall second-wall" E="food second-food" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="4" action="W" register-condition="any 1 0" register-action="keep 0 0" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="314">
      <condition N="path wall second-wall" NE="wall second-wall" E="food second-food" SE="wall second-wall" S="wall food second-wall second-food" SW="wall second-wall" W="path wall second-wall" NW="wall second-wall"/>
    </rule>
    <rule number="5" action="NE" register-condition="0 1 any" register-action="1 0 keep" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="580">
      <condition N="wall second-wall" NE="wall second-wall" E="food second-food" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="6" action="NE" register-condition="any 1 1" register-action="keep 0 0" prediction="327.23303421918877" error="58.39336636028486" fitness="0.27829000000000004" action-set-size="1.0" experience="3" numerosity="1" t-ga="239">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path wall second-wall" NW="wall second-wall"/>
    </rule>
    <rule number="7" action="N" register-condition="any 0 0" register-action="keep 1 keep" prediction="514.0729783664356" error="79.09497638442683" fitness="0.350461" action-set-size="1.0" experience="4" numerosity="1" t-ga="280">
      <condition N="wall food second-wall second-food" NE="wall second-wall" E="path" SE="path wall second-wall" S="wall second-wall" SW="path wall second-wall" W="wall second-wall" NW="wall second-wall"/>
    </rule>
    <rule number="8" action="SW" register-condition="any 0 1" register-action="1 1 0" prediction="538.8977544420311" error="66.68919795792972" fitness="0.41541490000000003" action-set-size="1.0" experience="5" numerosity="1" t-ga="469">
      <condition N="wall food second-wall second-food" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="9" action="E" register-condition="0 0 0" register-action="0 1 0" prediction="716.4905317843114" error="22.520862621189433" fitness="0.999835185544328" action-set-size="1.9571554340153998" experience="133" numerosity="2" t-ga="653">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path wall second-wall" NW="wall second-wall"/>
    </rule>
    <rule number="10" action="S" register-condition="any 0 0" register-action="keep 0 1" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="614">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="food second-food" NW="wall second-wall"/>
    </rule>
    <rule number="11" action="NW" register-condition="0 any 1" register-action="1 keep 1" prediction="384.0042429884958" error="130.61564993441516" fitness="0.047387341000000006" action-set-size="1.0" experience="0" numerosity="1" t-ga="549">
      <condition N="wall second-wall" NE="wall second-wall" E="wall food second-wall second-food" SE="wall second-wall" S="wall second-wall" SW="path wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="12" action="NW" register-condition="1 any 1" register-action="1 keep keep" prediction="396.62761321173826" error="75.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="502">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="food second-food" NW="wall second-wall"/>
    </rule>
    <rule number="13" action="NE" register-condition="0 any any" register-action="keep keep 0" prediction="489.73168905471863" error="96.80658288737101" fitness="0.6164537158900001" action-set-size="1.0" experience="9" numerosity="1" t-ga="573">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="food second-food" NW="wall second-wall"/>
    </rule>
    <rule number="14" action="NW" register-condition="0 1 0" register-action="keep 0 1" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="500">
      <condition N="wall second-wall" NE="path wall second-wall" E="wall second-wall" SE="wall second-wall" S="wall second-wall" SW="wall food second-wall second-food" W="path" NW="path wall second-wall"/>
    </rule>
    <rule number="15" action="W" register-condition="any 1 1" register-action="0 keep 1" prediction="1000.0" error="50.000000000000014" fitness="0.6548083443010001" action-set-size="1.0" experience="10" numerosity="1" t-ga="72">
      <condition N="wall food second-wall second-food" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="food second-food" NW="wall second-wall"/>
    </rule>
    <rule number="16" action="N" register-condition="any 1 any" register-action="keep 1 0" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="624">
      <condition N="wall second-wall" NE="wall second-wall" E="food second-food" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="17" action="N" register-condition="any 1 any" register-action="0 0 keep" prediction="365.72019731760366" error="86.40849314663768" fitness="0.5738374621000001" action-set-size="1.625" experience="8" numerosity="1" t-ga="218">
      <condition N="wall second-wall" NE="wall food second-wall second-food" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="18" action="S" register-condition="any 0 1" register-action="0 1 0" prediction="414.053328125" error="75.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="97">
      <condition N="wall second-wall" NE="wall second-wall" E="wall second-wall" SE="wall food second-wall second-food" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="19" action="SW" register-condition="any any 0" register-action="0 0 0" prediction="603.0191225309582" error="101.87529522636987" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="391">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="path wall second-wall" S="wall second-wall" SW="wall second-wall" W="wall second-wall" NW="wall second-wall"/>
    </rule>
    <rule number="20" action="SW" register-condition="any 1 any" register-action="1 0 1" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="638">
      <condition N="wall second-wall" NE="wall second-wall" E="wall second-wall" SE="path wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="21" action="N" register-condition="0 any 1" register-action="0 1 0" prediction="465.375" error="75.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="72">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="path wall second-wall" SW="wall second-wall" W="food second-food" NW="wall second-wall"/>
    </rule>
    <rule number="22" action="NE" register-condition="1 any 1" register-action="1 0 1" prediction="850.0" error="350.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="496">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="food second-food" NW="wall second-wall"/>
    </rule>
    <rule number="23" action="N" register-condition="1 0 1" register-action="0 0 0" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="334">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="food second-food" NW="wall second-wall"/>
    </rule>
    <rule number="24" action="E" register-condition="0 0 any" register-action="1 0 keep" prediction="1000.0" error="0.0" fitness="0.9985954340012335" action-set-size="1.0123460135186175" experience="62" numerosity="1" t-ga="488">
      <condition N="wall second-wall" NE="wall second-wall" E="food second-food" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="25" action="W" register-condition="1 any any" register-action="1 1 1" prediction="1000.0" error="0.3927583605639471" fitness="0.997288461824546" action-set-size="1.0" experience="56" numerosity="1" t-ga="645">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="food second-food" NW="wall second-wall"/>
    </rule>
    <rule number="26" action="NW" register-condition="any 0 0" register-action="0 0 0" prediction="442.69566839605034" error="75.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="641">
      <condition N="wall second-wall" NE="wall second-wall" E="wall second-wall" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="27" action="N" register-condition="1 0 1" register-action="1 1 1" prediction="425.0" error="75.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="97">
      <condition N="wall second-wall" NE="wall second-wall" E="wall second-wall" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path wall second-wall" NW="wall second-wall"/>
    </rule>
    <rule number="28" action="SE" register-condition="1 1 1" register-action="keep 1 0" prediction="322.35572743732706" error="45.15822241601215" fitness="0.41541490000000003" action-set-size="1.0" experience="5" numerosity="1" t-ga="9">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path wall second-wall" NW="wall second-wall"/>
    </rule>
    <rule number="29" action="S" register-condition="1 1 1" register-action="0 1 keep" prediction="344.1248858454283" error="56.00302661347657" fitness="0.27829000000000004" action-set-size="1.0" experience="3" numerosity="1" t-ga="9">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall food second-wall second-food" S="wall second-wall" SW="wall second-wall" W="wall second-wall" NW="wall second-wall"/>
    </rule>
    <rule number="30" action="NW" register-condition="0 any 0" register-action="0 0 0" prediction="584.2677375274898" error="122.95571893847278" fitness="0.47387341000000005" action-set-size="1.0" experience="6" numerosity="1" t-ga="544">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="path wall second-wall" S="path wall second-wall" SW="wall second-wall" W="food second-food" NW="path wall second-wall"/>
    </rule>
    <rule number="31" action="NW" register-condition="any any 0" register-action="0 0 0" prediction="562.2491912473492" error="83.13612867050567" fitness="0.27829000000000004" action-set-size="1.0" experience="3" numerosity="1" t-ga="506">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="wall second-wall" NW="wall second-wall"/>
    </rule>
    <rule number="32" action="SW" register-condition="0 any 1" register-action="1 1 0" prediction="850.0" error="350.0" fitness="0.0109" action-set-size="1.0" experience="0" numerosity="1" t-ga="655">
      <condition N="wall second-wall" NE="wall second-wall" E="food second-food" SE="wall food second-wall second-food" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="33" action="W" register-condition="any 0 any" register-action="keep 0 keep" prediction="784.1914923612081" error="97.75595270278205" fitness="0.9999960493169028" action-set-size="2.0004919635912284" experience="204" numerosity="2" t-ga="673">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="34" action="NE" register-condition="any any 0" register-action="keep 1 1" prediction="485.73264682997757" error="61.25214488689814" fitness="0.27829000000000004" action-set-size="1.0" experience="3" numerosity="3" t-ga="677">
      <condition N="path wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="path wall second-wall" W="wall second-wall" NW="wall second-wall"/>
    </rule>
    <rule number="35" action="E" register-condition="any 1 any" register-action="0 0 1" prediction="1000.0" error="8.580768665255843e-05" fitness="0.9999994075980513" action-set-size="1.0628634079716415" experience="136" numerosity="1" t-ga="644">
      <condition N="wall second-wall" NE="wall second-wall" E="food second-food" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="36" action="SW" register-condition="any 0 0" register-action="keep 0 0" prediction="850.0" error="175.0" fitness="0.1981" action-set-size="1.0" experience="2" numerosity="2" t-ga="685">
      <condition N="wall second-wall" NE="wall second-wall" E="food second-food" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="37" action="SE" register-condition="1 any 1" register-action="1 keep 0" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="559">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" SW="wall second-wall" W="food second-food" NW="wall second-wall"/>
    </rule>
    <rule number="38" action="SW" register-condition="0 any 1" register-action="1 1 0" prediction="850.0" error="350.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="655">
      <condition N="wall second-wall" NE="wall second-wall" E="food second-food" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="39" action="S" register-condition="0 any 0" register-action="1 0 0" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="468">
      <condition N="wall second-wall" NE="wall second-wall" E="wall second-wall" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="40" action="SW" register-condition="1 0 0" register-action="0 0 keep" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="613">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall food second-wall second-food" S="wall second-wall" SW="wall second-wall" W="food second-food" NW="wall second-wall"/>
    </rule>
    <rule number="41" action="N" register-condition="0 0 1" register-action="0 keep 1" prediction="406.9154823122071" error="75.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="25">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="path wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="42" action="E" register-condition="1 0 1" register-action="0 0 0" prediction="506.25841143473946" error="4.46854095379183" fitness="0.109" action-set-size="1.0" experience="1" numerosity="3" t-ga="668">
      <condition N="wall food second-wall second-food" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="43" action="S" register-condition="any 0 any" register-action="0 0 keep" prediction="523.8456078721" error="126.50966665229159" fitness="0.47381153054139674" action-set-size="2.3333333333333335" experience="9" numerosity="1" t-ga="475">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="44" action="SW" register-condition="0 any any" register-action="1 0 0" prediction="533.849410079674" error="106.55887763284524" fitness="0.6774150951715441" action-set-size="1.7000000000000002" experience="10" numerosity="1" t-ga="480">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="45" action="SW" register-condition="0 0 any" register-action="1 1 keep" prediction="555.1957585304308" error="55.95049202777619" fitness="0.2060461" action-set-size="1.0" experience="2" numerosity="1" t-ga="575">
      <condition N="wall second-wall" NE="path wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="food second-food" NW="wall second-wall"/>
    </rule>
    <rule number="46" action="SE" register-condition="any 0 any" register-action="1 0 0" prediction="429.34815744831207" error="102.83352917001984" fitness="0.47387341000000005" action-set-size="1.1666666666666667" experience="6" numerosity="3" t-ga="599">
      <condition N="wall second-wall" NE="wall second-wall" E="path wall second-wall" SE="wall second-wall" S="path wall second-wall" SW="wall second-wall" W="wall second-wall" NW="wall second-wall"/>
    </rule>
    <rule number="47" action="S" register-condition="0 any 0" register-action="keep 0 keep" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="77">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="path wall second-wall" S="wall second-wall" SW="wall second-wall" W="food second-food" NW="wall second-wall"/>
    </rule>
    <rule number="48" action="E" register-condition="0 0 0" register-action="0 0 0" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="615">
      <condition N="wall second-wall" NE="wall second-wall" E="wall second-wall" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="49" action="SE" register-condition="1 0 any" register-action="0 1 1" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="686">
      <condition N="wall food second-wall second-food" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="food second-food" NW="wall second-wall"/>
    </rule>
    <rule number="50" action="NE" register-condition="any 0 0" register-action="1 0 0" prediction="574.5678446495058" error="140.7054033990588" fitness="0.41541490000000003" action-set-size="1.0" experience="5" numerosity="1" t-ga="613">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall food second-wall second-food" W="food second-food" NW="wall second-wall"/>
    </rule>
    <rule number="51" action="NE" register-condition="any any 1" register-action="1 keep 1" prediction="524.0722636389557" error="76.79439567519643" fitness="0.25607685648176876" action-set-size="2.0" experience="4" numerosity="2" t-ga="558">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="52" action="N" register-condition="0 0 any" register-action="1 0 0" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="603">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="food second-food" NW="wall second-wall"/>
    </rule>
    <rule number="53" action="NW" register-condition="any any 0" register-action="1 0 1" prediction="352.4491036056351" error="124.15346212404017" fitness="0.7987830422272304" action-set-size="1.73466077995" experience="20" numerosity="2" t-ga="621">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="54" action="NE" register-condition="any 1 0" register-action="keep keep 0" prediction="850.0" error="350.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="50">
      <condition N="wall second-wall" NE="wall second-wall" E="food second-food" SE="path wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="path wall second-wall"/>
    </rule>
    <rule number="55" action="SE" register-condition="any 1 any" register-action="keep keep 0" prediction="850.0" error="175.0" fitness="0.1981" action-set-size="1.5" experience="2" numerosity="1" t-ga="493">
      <condition N="wall second-wall" NE="wall second-wall" E="food second-food" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="56" action="S" register-condition="any 1 any" register-action="1 keep 0" prediction="850.0" error="116.66666666666667" fitness="0.27829000000000004" action-set-size="1.0" experience="3" numerosity="2" t-ga="390">
      <condition N="wall second-wall" NE="wall second-wall" E="food second-food" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path wall second-wall" NW="wall second-wall"/>
    </rule>
    <rule number="57" action="SW" register-condition="0 1 0" register-action="0 1 0" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="50">
      <condition N="wall second-wall" NE="path wall second-wall" E="food second-food" SE="wall food second-wall second-food" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="58" action="N" register-condition="0 1 any" register-action="0 1 1" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="500">
      <condition N="wall second-wall" NE="wall second-wall" E="wall second-wall" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="59" action="N" register-condition="0 0 0" register-action="0 keep 1" prediction="543.0053191850282" error="85.85949313481615" fitness="0.27829000000000004" action-set-size="1.0" experience="3" numerosity="1" t-ga="499">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="60" action="E" register-condition="1 0 any" register-action="1 0 1" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="686">
      <condition N="path wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="61" action="SE" register-condition="0 any 0" register-action="1 0 1" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="362">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="62" action="W" register-condition="any 1 any" register-action="1 0 0" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="481">
      <condition N="wall second-wall" NE="wall second-wall" E="food second-food" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="63" action="SE" register-condition="1 any 1" register-action="1 0 1" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="682">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="path wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="64" action="NW" register-condition="1 any 0" register-action="0 1 0" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="613">
      <condition N="wall second-wall" NE="wall second-wall" E="path wall second-wall" SE="wall second-wall" S="path wall second-wall" SW="wall second-wall" W="food second-food" NW="wall second-wall"/>
    </rule>
    <rule number="65" action="W" register-condition="0 0 0" register-action="1 1 keep" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="686">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="wall food second-wall second-food" NW="wall second-wall"/>
    </rule>
    <rule number="66" action="NE" register-condition="0 any 0" register-action="1 keep 0" prediction="541.8981507895031" error="81.99910417566552" fitness="0.5738374621000001" action-set-size="1.0" experience="8" numerosity="1" t-ga="315">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="67" action="E" register-condition="0 1 0" register-action="0 1 1" prediction="850.0" error="0.14610952712753128" fitness="0.9985589774404986" action-set-size="1.0" experience="62" numerosity="1" t-ga="479">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="path wall second-wall"/>
    </rule>
    <rule number="68" action="NE" register-condition="any 1 1" register-action="0 0 keep" prediction="394.9609754255923" error="75.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="54">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="food second-food" NW="wall second-wall"/>
    </rule>
    <rule number="69" action="S" register-condition="0 0 0" register-action="1 0 1" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="686">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="wall second-wall" NW="wall second-wall"/>
    </rule>
    <rule number="70" action="N" register-condition="any 0 0" register-action="1 keep 0" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="657">
      <condition N="path wall second-wall" NE="wall second-wall" E="wall second-wall" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="71" action="S" register-condition="1 any 1" register-action="1 0 0" prediction="362.5284823252092" error="86.91662856374153" fitness="0.8796391119553365" action-set-size="2.0434061999999997" experience="20" numerosity="1" t-ga="427">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall food second-wall second-food" S="path wall second-wall" SW="wall second-wall" W="food second-food" NW="wall second-wall"/>
    </rule>
    <rule number="72" action="NW" register-condition="0 0 0" register-action="1 1 1" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="684">
      <condition N="path wall second-wall" NE="wall second-wall" E="food second-food" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="73" action="W" register-condition="any 1 0" register-action="1 1 1" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="686">
      <condition N="wall food second-wall second-food" NE="wall second-wall" E="path wall second-wall" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="74" action="W" register-condition="0 0 0" register-action="1 0 0" prediction="707.2641063820641" error="28.877593046316374" fitness="0.8916752007598029" action-set-size="1.0" experience="21" numerosity="1" t-ga="619">
      <condition N="wall second-wall" NE="wall second-wall" E="wall food second-wall second-food" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="75" action="N" register-condition="1 1 1" register-action="keep 0 keep" prediction="281.5136847989146" error="43.42529994771741" fitness="0.47387341000000005" action-set-size="1.0" experience="6" numerosity="1" t-ga="72">
      <condition N="wall second-wall" NE="wall second-wall" E="wall second-wall" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="76" action="N" register-condition="1 any 1" register-action="keep 0 1" prediction="520.9459929383875" error="88.03416948913448" fitness="0.350461" action-set-size="2.5" experience="4" numerosity="3" t-ga="617">
      <condition N="wall second-wall" NE="wall food second-wall second-food" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="77" action="N" register-condition="any 0 any" register-action="1 0 0" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="348">
      <condition N="wall second-wall" NE="wall second-wall" E="food second-food" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="78" action="N" register-condition="1 1 0" register-action="keep 0 keep" prediction="850.0" error="350.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="2" t-ga="345">
      <condition N="wall food second-wall second-food" NE="wall second-wall" E="food second-food" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="79" action="N" register-condition="any any any" register-action="0 1 0" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="613">
      <condition N="wall food second-wall second-food" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="food second-food" NW="wall second-wall"/>
    </rule>
    <rule number="80" action="NW" register-condition="0 1 any" register-action="1 0 0" prediction="367.1815570635196" error="40.52812499999999" fitness="0.1981" action-set-size="1.0" experience="2" numerosity="1" t-ga="72">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="food second-food" NW="wall second-wall"/>
    </rule>
    <rule number="81" action="NE" register-condition="0 any 0" register-action="0 0 1" prediction="401.90191737833925" error="88.73624601714732" fitness="0.27829000000000004" action-set-size="1.0" experience="3" numerosity="1" t-ga="663">
      <condition N="wall second-wall" NE="wall second-wall" E="wall second-wall" SE="path wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="82" action="S" register-condition="0 any any" register-action="0 1 1" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="619">
      <condition N="wall second-wall" NE="wall second-wall" E="food second-food" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path wall second-wall" NW="wall second-wall"/>
    </rule>
    <rule number="83" action="SE" register-condition="1 0 any" register-action="0 1 0" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="686">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="84" action="E" register-condition="any 0 1" register-action="0 0 0" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="670">
      <condition N="wall second-wall" NE="path wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="food second-food" NW="wall second-wall"/>
    </rule>
    <rule number="85" action="SW" register-condition="0 0 any" register-action="keep 1 keep" prediction="581.8659308110452" error="154.02015878906252" fitness="0.350461" action-set-size="1.5" experience="4" numerosity="2" t-ga="575">
      <condition N="wall second-wall" NE="path wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="food second-food" NW="wall second-wall"/>
    </rule>
    <rule number="86" action="N" register-condition="0 1 1" register-action="1 1 0" prediction="294.9099670964087" error="53.97302268820931" fitness="0.47387341000000005" action-set-size="1.0" experience="6" numerosity="1" t-ga="72">
      <condition N="wall second-wall" NE="wall second-wall" E="wall second-wall" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="87" action="NE" register-condition="any 1 1" register-action="0 1 1" prediction="293.9148874864315" error="42.00139882411785" fitness="0.41541490000000003" action-set-size="1.0" experience="5" numerosity="1" t-ga="72">
      <condition N="wall second-wall" NE="wall second-wall" E="wall second-wall" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="88" action="SE" register-condition="0 any any" register-action="1 0 0" prediction="404.40296686102874" error="63.556112589009395" fitness="0.6893275098709001" action-set-size="1.0" experience="11" numerosity="2" t-ga="408">
      <condition N="wall second-wall" NE="wall second-wall" E="wall second-wall" SE="wall second-wall" S="wall second-wall" SW="path wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="89" action="NW" register-condition="1 0 1" register-action="1 1 0" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="340">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall food second-wall second-food"/>
    </rule>
    <rule number="90" action="W" register-condition="1 1 0" register-action="keep 1 1" prediction="850.0000000000001" error="350.0000000000001" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="257">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall food second-wall second-food" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="91" action="NW" register-condition="0 any 1" register-action="1 keep 0" prediction="384.0042429884958" error="130.61564993441516" fitness="0.47387341000000005" action-set-size="1.0" experience="6" numerosity="2" t-ga="549">
      <condition N="wall second-wall" NE="wall second-wall" E="wall food second-wall second-food" SE="wall second-wall" S="wall second-wall" SW="path wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="92" action="E" register-condition="0 any 0" register-action="1 0 0" prediction="713.3272240543727" error="34.55887117000258" fitness="0.9533697258972622" action-set-size="1.0" experience="29" numerosity="1" t-ga="612">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="food second-food" NW="wall second-wall"/>
    </rule>
    <rule number="93" action="SW" register-condition="1 0 0" register-action="0 keep 1" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="686">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="94" action="NE" register-condition="1 any 0" register-action="1 0 0" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="686">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="95" action="NE" register-condition="0 any 0" register-action="keep keep 1" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="509">
      <condition N="wall second-wall" NE="wall food second-wall second-food" E="food second-food" SE="wall second-wall" S="wall second-wall" SW="path wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="96" action="S" register-condition="0 any any" register-action="1 0 1" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="653">
      <condition N="wall second-wall" NE="wall food second-wall second-food" E="path" SE="wall food second-wall second-food" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="97" action="SW" register-condition="0 any 1" register-action="1 1 keep" prediction="850.0" error="350.0" fitness="0.0109" action-set-size="1.0" experience="0" numerosity="1" t-ga="655">
      <condition N="wall second-wall" NE="wall second-wall" E="food second-food" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="98" action="N" register-condition="any 0 0" register-action="0 1 1" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="686">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="99" action="E" register-condition="any 0 any" register-action="1 0 1" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="686">
      <condition N="wall second-wall" NE="path wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="food second-food" NW="wall second-wall"/>
    </rule>
    <rule number="100" action="SE" register-condition="0 0 any" register-action="0 1 0" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="686">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="food second-food" NW="wall second-wall"/>
    </rule>
    <rule number="101" action="SE" register-condition="0 any 0" register-action="1 1 keep" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="686">
      <condition N="wall food second-wall second-food" NE="wall second-wall" E="food second-food" SE="wall second-wall" S="wall food second-wall second-food" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
  </payoff-rules>
  <curves>
    <curve name="steps">
      <x>2 4 6 8 10 12 14 16 18 20 22 24 26 28 30 32 34 36 38 40 42 44 46 48 50 52 54 56 58 60 62 64 66 68 70 72 74 76 78 80 82 84 86 88 90 92 94 96 98 100 102 104 106 108 110 112 114 116 118 120 122 124 126 128 130 132 134 136 138 140 142 144 146 148 150 152 154 156 158 160 162 164 166 168 170 172 174 176 178 180 182 184 186 188 190 192 194 196 198 200 202 204 206 208 210 212 214 216 218 220 222 224 226 228 230 232 234 236 238 240 242 244 246 248 250 252 254 256 258 260 262 264 266 268 270 272 274 276 278 280 282 284 286 288 290 292 294 296 298 300 302 304 306 308 310 312 314 316 318 320 322 324 326 328 330 332 334 336 338 340 342 344 346 348 350 352 354 356 358 360 362 364 366 368 370 372 374 376 378 380 382 384 386 388 390 392 394 396 398 400</x>
      <y>5.0 5.0 9.0 5.0 50.0 5.0 2.0 42.0 16.0 29.0 10.0 4.0 2.0 2.0 1.0 11.0 1.0 4.0 4.0 8.0 19.0 8.0 1.0 4.0 2.0 7.0 3.0 3.0 1.0 3.0 2.0 1.0 1.0 2.0 3.0 5.0 3.0 2.0 3.0 1.0 1.0 2.0 3.0 3.0 4.0 1.0 2.0 1.0 3.0 3.0 3.0 4.0 4.0 4.0 1.0 4.0 7.0 3.0 4.0 3.0 3.0 2.0 1.0 1.0 1.0 2.0 3.0 3.0 3.0 1.0 4.0 1.0 2.0 3.0 3.0 4.0 1.0 1.0 3.0 3.0 2.0 4.0 4.0 8.0 1.0 2.0 3.0 1.0 2.0 4.0 1.0 1.0 4.0 1.0 6.0 1.0 3.0 1.0 4.0 4.0 3.0 1.0 3.0 2.0 4.0 2.0 1.0 2.0 1.0 4.0 3.0 1.0 3.0 1.0 2.0 4.0 2.0 4.0 1.0 7.0 1.0 3.0 1.0 1.0 1.0 1.0 3.0 3.0 2.0 4.0 3.0 1.0 2.0 4.0 1.0 4.0 2.0 3.0 35.0 1.0 5.0 1.0 2.0 1.0 1.0 4.0 1.0 2.0 2.0 3.0 2.0 1.5 4.0 12.0 3.5 3.5 2.0 3.5 2.0 3.5 2.0 2.5 2.0 4.0 2.0 2.0 3.5 1.0 3.5 3.0 3.0 2.5 4.0 1.0 3.5 3.0 3.0 2.0 3.5 3.5 3.0 2.5 1.0 3.0 3.0 3.0 2.0 3.0 3.5 2.5 3.0 2.0 3.0 3.5 2.0 3.0 2.0 2.5 3.5 3.5</y>
    </curve>
    <curve name="population">
      <x>2 4 6 8 10 12 14 16 18 20 22 24 26 28 30 32 34 36 38 40 42 44 46 48 50 52 54 56 58 60 62 64 66 68 70 72 74 76 78 80 82 84 86 88 90 92 94 96 98 100 102 104 106 108 110 112 114 116 118 120 122 124 126 128 130 132 134 136 138 140 142 144 146 148 150 152 154 156 158 160 162 164 166 168 170 172 174 176 178 180 182 184 186 188 190 192 194 196 198 200 202 204 206 208 210 212 214 216 218 220 222 224 226 228 230 232 234 236 238 240 242 244 246 248 250 252 254 256 258 260 262 264 266 268 270 272 274 276 278 280 282 284 286 288 290 292 294 296 298 300 302 304 306 308 310 312 314 316 318 320 322 324 326 328 330 332 334 336 338 340 342 344 346 348 350 352 354 356 358 360 362 364 366 368 370 372 374 376 378 380 382 384 386 388 390 392 394 396 398 400</x>
      <y>48.0 74.0 79.0 79.0 104.0 104.0 118.0 118.0 118.0 118.0 118.0 118.0 118.0 119.0 119.0 119.0 119.0 118.0 116.0 114.0 112.0 110.0 110.0 111.0 111.0 111.0 110.0 109.0 110.0 109.0 109.0 109.0 109.0 109.0 108.0 109.0 108.0 106.0 106.0 106.0 105.0 105.0 106.0 105.0 105.0 105.0 105.0 105.0 105.0 104.0 104.0 104.0 105.0 105.0 105.0 105.0 105.0 105.0 103.0 104.0 104.0 104.0 104.0 104.0 104.0 104.0 104.0 103.0 103.0 103.0 103.0 103.0 103.0 101.0 101.0 101.0 101.0 101.0 99.0 99.0 99.0 99.0 99.0 99.0 96.0 96.0 96.0 94.0 97.0 97.0 97.0 96.0 94.0 94.0 93.0 94.0 92.0 94.0 95.0 95.0 95.0 95.0 95.0 95.0 95.0 95.0 95.0 95.0 95.0 95.0 95.0 95.0 96.0 96.0 96.0 96.0 96.0 96.0 96.0 96.0 96.0 97.0 97.0 97.0 97.0 97.0 97.0 95.0 95.0 101.0 99.0 99.0 98.0 98.0 98.0 98.0 100.0 100.0 101.0 101.0 100.0 99.0 99.0 100.0 101.0 99.0 99.0 98.0 98.0 97.0 97.0 97.0 99.0 100.0 100.0 100.0 101.0 101.0 101.0 101.0 101.0 101.0 101.0 101.0 101.0 101.0 101.0 101.0 101.0 101.0 101.0 101.0 101.0 101.0 101.0 101.0 101.0 101.0 101.0 101.0 101.0 101.0 101.0 101.0 101.0 101.0 101.0 101.0 101.0 101.0 101.0 101.0 101.0 101.0 101.0 101.0 101.0 101.0 101.0 101.0</y>
    </curve>
  </curves>
  <checkpoint version="1" seal="ed04a43b2c30a7ceba1cd8658eb672160278cea72cf4c72dd643a22b2242581c">
    <data>UEsDBC0AAAAIAAAAIQAbQsi7//////////8JABQAc3RhdGUubnB5AQAQAEABAAAAAAAAxQAAAAAAAACb7BfqGxDJyPCNoVo9JbU4uUjdSiFaQ70oMS8lPze+uCSxJFVdR0HdptRCXVNHQUO9JDMXIpAJFUhNS8svKkERSs4vzUMVySvNTS3KL84sqUQRTsssyUstLgaLpcHMKyrKL0IRKc9ITc2JR1cbC2SAbAa6ND6/KCUV5HC3xJziVKB4cUZiQSqQr2GoAzShVgE34Co+uv3HerbZseuYGMDgxnsIIxXCZaiA0gu05wukXLJwsHhsIlqbeMBh+adj6je9T9gDAFBLAwQtAAAACAAAACEAZ6DO6f//////////CQAUAHJ1bGVzLm5weQEAEADAIgAAAAAAAE4KAAAAAAAA7Zl5WBRHFsB7jCeKiovnJi6SORAVIhBQFtPl6owGFQgEgYDADN2NM+qAw8AifpwiEpUVvI+N0TUqiuIZXI8YXd14Rs0qXlEDEa9VAipBo1G3a7qqpmfw+7Bh/7Q++Woo68d79eq9V69qFgWFTwiJklG+spkqhk1JMKn8XaLdVAlJRkZv1icZVYNdVAH6YaqBg13cVNoE65CPMGRMncaaklL05hk2w8kmltFbZ3PoD3B6s5FNSbEZY02mJJPNiCAmLoU1x6XoM1jb2enJrEnPGhNYG83McYlaMjCJ/8AlmcwmrTEuycSwcE0a7dQUlh9PmaxNZvnf3YZ6+wzm0UyXVjUHjuPU7SiK2sr/tOF/RpzrEdw2IRP0N3lfyzn7A52sqJzXZa0alG2G7Rn9DiW0TW2EnmM5tQvfO8koiv9HfXVA/63mdCbwNXJd3NQHaKohdsrUqo+BMLsjQBjlgXkDx0L5OymBtzSwACQ5rtZWxfxMW6aBYMQ30B3RlD+gyYxBx/Th+w02fDaY6Vw+pjojn6ZsWj353V9mld+J74dK5Edb18+48f1axAfU9Mrbl2Im9ivWeV2I8poAMI/tV4d6nVrDOUORiAefl6cu6Z4DgnK0vz2edpGOBhd6O38XRvi2iOuDlNWxHCvn+0rE386rXuFxKQdURU2Pd1t6lf5++qEf/rglhPDtEF+J18/r35PvT1LC/g9YWbvqQUIBaLfzXvSGl3V02Z5dIGK2Lyj9G+OXF/KKno34Iuv6DVB/uUya/TjM6zTsAL7vjXj/oj5aJyodVP57a7BqVCntciQzcVdYPLDnFSL5rpBH6x+5Tbnb4WQ6yF0yat7UO/uF+YdCCY91bLSu3wA/5iJ+r+OSV7tXZYGayxvlL/bepJkdFxy/9I4kfCfEj0DyNZxS3ZfvVRLX32DdPwP0n64yW/9PTHux5oOGGsH/KRw/9bQDmjIW25H3XxgThyhp8pOR/kpW4N0Qz8Z8WTv7xzQSfwdikg/JV4Yj+c9I/F3F8pWC/51GfEjRMuPVqhnN2l+LeTXHdaeE/AP/r7S0YqDqch7h19wefbFtelQTfg7eP42g/4cS7Z9F/IcxQP87LrZfr8xm9Sf2R/43VCy/eK4tX5XahK8X+Z8SrpuSpn+QKH/BmPaibP3HuUucPquhjsxnvzu6v8Srnv4I/X5XJB+aYqKd/x2+3j7rxL06+t1FaY2PXa/QWP4wNGU2th/HsTD+tyH5n/X3TB1QNrNZ++VaeQauP8TGfhlv7j98/nLn+yNI/uEroNsOhZnkv16u59eCxRrC4/yH45hTcBzkxyO+5Pr4wle5qSR/v/+4x5AEajzh37Hn1Uygk2j9l9ctDJP/JQ8E+q14/2HYDVrufzTb/ZtYwrdHnIs1f1n8H/P5XZ9HvCzJJfLLnrQPrzj+aRP5z/D+uXOW/Inzv2C/ucDHyTfgm9CCJv6HpyywymfhmQL3AA4t2aAYUphbCO7QLyuevKqjmYfT52iTI8HvYwJ+kckocBrxaxHPsBqL/iN54VC3qJrq+/+MziL66+Z+MVazJqiJ/utF5z+MX3c7/9Pfajj8kpfvmn33gjmrFy3fuKRbpuwhXYim5It46H/rkf54/Rm+ZR9FRJ9A62eJfDxnK1l//GQYv4soafHnKZL/Ovs3F/8LRPED/We3RPkX8P4rOEMvvh8ikWfJ+jWsgu87IvvX1R07t97YfP7ui3pYf0Df2UwJ+3/rkw5m16+yCZ+TqfA+8ZNTE/7vdv43GOk/Jq7bmSOxOeC5stOK2tAbtNP1qvjVa+JQ/dkG4Lj70Zq/WPjxa8Qf7Dhr2anyHKCc9WiKbust+pOft284uu4z4OMN23NyflYhXsPnP5gTwhF/94Mr94qjcsGhRzMb98SdpN18Ouzd9Ns4oj/2H/yBYxgO6r8Lrf9bdp7jwsoMEv/n4/bPjfw6Cun/iMR/BObVnAHuv1zi/k1APfSfnsj+UvhEJB/WH1CncRLPz3Ksv1Zpqf92IPnbK1wfzW3IJfk3wEO5eeFSLbEfzr+saP9dKOH+AIcckn99uSg+BzzJbfQoTjhHx4z6Nf6SF65/KYDrXw9R/Qf/5naJ648WyYf5yw/Jzx40ao5nhzTgXBNrXrvgHh35/HTofzrFAfc16ZsGHX5OOyN+GuYDOTW8f+D60dLeIP69UI/z3yw7/vX56ynxv1rr+c9AfjFlm//I+QHdzn0SkY/zbwH2f/78gLH8vUT7Ef054f40toX1L7Q/9F+cf27XHq9xeJpD9KfGZdXJ/orrT6v+j/H9j+eh/3q11H9ZIf96S+QNovoL2r+CksZXk/UzrGsL5G+25h9DD74/K1G+KP500P4TJfL29itBfERsud6zLofcHx4/XBf6MNtav+D7w5+t+2+5PwXa1c/9su40DOXrV8OJ0Pl7dv2L1J+4fv1JVL/Cu8tAJP/awqOq+G3N3/98KcJzcP0+LfQfBtW/xRLtV4Ltp2As9wd8/q9sqN5kLk0DwR6jH1DKB3R04xWHzfvCQfH8eVG3IimA808Zef8Q4idCov5bcP5nOBbmr4ktjR+dIB/7f+eiMzff7VcAqmNGGFcWPqD9XPrWb6oKAJjvifgpovoH1t8uiN8QUOQ4bPl0cn7e85vnn1yhJjw+P/H9C95fof1cUP35tOYgUzLG+n7yj6XDKz3bTER8W3J+6EX1GxyTen7E4Ps7z/dD+ovzb3P5P0p0/4e9zf1TWvwaYP7dg/hTrtrSO4/SyPmxfAXfRo0m8rGO5P6qEeJ3INr/xfv+C4z9Z5D8GzLpi439PScSHuffZVj+ZI6B3HiJ/jNFlD/gnp6SuH7sf7B+g7WT1PpntYiH9YOaEvYvqLvrtFqPPOI/bdM7y9eDBLT+p+T9jRb5L8w955B8z/TS4QuMJuK/VPe7svm/BxL72fsvz2th/voY2e/mqm7adbEmUj+x9z0vDqGs/t+uCa+x1L+7kP6Xe2uLTJoZ4Mh7NcVPu96mh0fO2ulxLJjwnRG33Jo/FbB+vyTRfp8SXmfxfw3S3zIs8n+LmV7j/zLMo/e/ZUh//P6H7Wf//oftJ37/g/6L348b/7RetTqwAHT50M9flvcLHXzfvffnY0YS/j3EMyL/g/cnx1bUD/D8xfWvVF5p0FjiTyZR/gs0WakQ7j9Sz68iUf6D9sf3H0uT8n6gFc4/qfWfOH5hTLWifrPEb0vzh86g00L7h7WQb7X/tPb+3vr6z3J+KxF/vzDsRm/PfFCcuP3Mky1n6cbFB/J6eMYAYbYzOT9Tsf+h+6fU/DHz/5Z/hPdPrL9HgulBwPQCkJu57GD5+Qq63m34tTSnRGDPh4t4cf36pvJx/drq75/svn94U36Qlefw9zdwKCMsb1CJLgdMbqM+lp6XTz8JD5ObKxmA/zLm+5P7k/X9Top8/P2TRiu8/0RI1L+n6P6E3++k8E6El1v2L0ii/piH9SPcvzCJvEzkP/D8K5Kov5W3PT9bwFu+P+jWYvkcB+sXqfFXR71tb9vb1tr2P1BLAwQtAAAACAAAACEAR8A2vv//////////DQAUAGFjY2VwdGluZy5ucHkBABAAAAgAAAAAAADiAQAAAAAAAJvsF+obEMnIUMZQrZ6SWpxcpG6loG6TaaGuo6Cell9UUpSYF59flJIKEndLzClOBYoXZyQWpAL5GqY6CoZmOgrGmjoKtQpkAS4GXEABiAUYGBkYJBhYGJhwKiMEOIAYqJtjAdhMRrj4f1TAiEM7HBxwABkEVJYIctZgAFAnczAcYGAi30UODCwKQAIL4EC1hyiggCHyKLq0cnK9/J34kzK73939DDeMUYWLzWEBQ5MC+0OWBozoZQJjJqR4l2lpaNBheKDYYMTkIqjAQ4KbKAYCDQygcGJocEARJjlNgowhOjAdWCDJDajNhbQ4QAcCCgIKkOTbAI9T/OkfW2riQIgzCSgcoMA9lACE+yFJjQlTnETArAAxjIVsE+BAAZvg/qXdfbn9X+qX2T//bmxfBxfPYGSJYVJoYBAE+WEBI5bwd0CNh6gCxQkB3A2eByQ4zjg0UO5a0gEjNQIJHbgKtyR5/5ES2Rw0+YTcbV64uAMTi3O3inCHQgCLwTMGVri4xAbeBDePD8ZsB5tPCBRIwsU5Gngd2Rg+LACWz0oNCoVw8XaRSQ2KtsDyImBWC68Hwt4mjiRWQTVWD4cIHkYWlia4uNEVyQYVjiNKHAcetTA6IDKe0glNSRGGIwkePg7Dyv0AUEsDBC0AAAAIAAAAIQBGNPre//////////8KABQAbW92aW5nLm5weQEAEABYAQAAAAAAALUAAAAAAAAAnY6xDsFQFIb/WyVNY7hjN2dySTqxIIY2ERupwWCitEIiKrdiQXKJN/AS3pLbybX6kjN8X05OznM8HUUzhhPOIknzlRQ9Ev1tR/gk1pk8yng/z2SSFn0Y7/JU93wTH1Ltja5P7aZPV/obN1ATG8yp0IVg4UuLF16Hi3BhZNhMwb7DseHo+cHhFEbAA55ZLYsHA4UIljLzDVX18sAAzpl5JADTTqz08w7gY6l3lVIom/ltUDP6B1BLAwQtAAAACAAAACEAa6lvwv//////////CQAUAHdoZWVsLm5weQEAEADgCAAAAAAAACQCAAAAAAAAm+wX6hsQychQxlCtnpJanFykbqWgbpNmoa6joJ6WX1RSlJgXn1+UkgoSd0vMKU4FihdnJBakAvkaRmYWOpo6CrUKZAMuBig48nWt6bXliQ4q/f0OT3NCHU7umBHad9Tb4YTk/2h3QUeHBhYF1eYTnlBxVweILg0HreeOc1LrDR3SfPZIay42cCjM6fCJELBw6Juz/e/aBmuHSYWGq2W4DSHqG6zg+mD2hoWCgKTDKuWbvQohahBxB0WHMzMqzIPYFBz+Kct9b2DQcniy5dNCfQU1B0Ew0HTg0oh75fVBF2qOgoPK46QwSzElKF8fSkPNY4CJc8DtRQcwd0B4gg4h7pukHVdIQ/kCUPcLwfkzDT/mLeERgPMh7lRyOJn51DneQQQqLgF1ryJcHcTdMPeIoZqPRHscO7qmSAdmjjqavASUFkGjYfK4/UksQA0PJph5cBoSPsIY4qg0K4a4UfKjux6SuNQj6D/uNu8YGWUcJl0+1b6vgQOHOgEHJTCA+VsIhzoRB9GAPVemPhCE8nkI2o+LntDTHfk0At09sPjF5U6Ee7GrI6QPRn+wZxhgsHoVCHA5QHgwd3+BuusDQXpFX4p5UwC/A7HqsdO/SNaXeuzI7olG5NqHoCHpEhGPKsun8tcyfoTFC4n+4nCAhCeTg4kxCPxGk4elU0LmCMDVaS2oWKl9kBtN3w8y3Uc5DckvxNorh6aOXPdy4NCHyzxahcsoAABQSwMELQAAAAgAAAAhAFG8iZj//////////wkAFABhZ2VudC5ucHkBABAAeAUAAAAAAABAAQAAAAAAAM2Tz0vDMBTHUwQRD94meOup6WYvglQRD7u4m0OECSIyavuyZWRtSSMI4sG/QMWDZ/8AERX9G8S/ymx7DBNaQYXhu3zy/b68Hznktt3Z3Tt0SOic0wSKWNIt98inucxOBAxp4NJtvknrgevTQkFeGI7gDBQfgmHGIIRhSOhxXSsNU8mIi66AtKf65hSuTiPFs3Q6SrvhelAfZ6O4MgVnOcQKknGO6W7H+sAyqSel3UwmMHpaKxIFaL/oRzlo7a8FuvjC/W0sXjvEiNX5CedQN4ipGWNQGxEYLE84sFn7H7T3m+79J+r3r6D2sL+HfuMrdb5ezoHFqnvfE+fMOt6QHvLAMflETF7+kI8W7X47FjsWnyv2eyXlvKnggmPyA/3QKe9/j7qN+o6YbKH/jnoJ9QMxfZsvFveRG9a/nWk0r5qfUEsDBC0AAAAIAAAAIQBIqJ8x//////////8KABQAcG9pbnRzLm5weQEAEADAGQAAAAAAAK8DAAAAAAAAldh/SNNRFAVwN6ezJSImImIyTNySIWOIiIiIiIiYiZiY+WPTzabMbWzLxExEREREpCIiIiIiIiIiQiIiIiIiIiIiIiIiIiIiIiIiIlr0buCByyH/ufU+nPfO9zXn7Gjnnl1dey0ZGxmHXMFQcjThqnfuc7tC0aDL43Q1jNe5dnqcblc8ERuJhCaTmxaTqVB880o8Fj8QCaTGY9F/y4PpP4zFEqlEIDocSwRDfw5oDUSSofR6MhyIh9J/d/u8Xk96g8PO//1yWDP+flnMzDLTa6ZN8XYzs8G3mLnbzBwlL+4A95kZNjNXyYvngcvzTJmZD14FXgCeD14Ivh28CNwBXgxuAy8h/UsVP2hmGbgF3AnrW8HLSb6C9K9UPGWmG1xeDwkzq8C3mRk306Pko2ZWK/3FvbAu/WJm+sCt4DXgdvBa8Ew4v07xSTPrSf8Gkm9U+os3KfuLNxNvIfu3Kv0iZraBy/ev5NvBMd+hnD9hZqeSF+8Ct4B3Kz5uZo9yvngvOb9Pccn3g9vAB0i/IdLPT/IjpF9QcXn/HSMeBrfB+oTicn6EeBQcny8O65hPgNvBU+B4P1Pgsv9+M6eVvDz/DPFZcCv4HLgFfJ74AvFFcv4S6b+suNzPCvFVpZ/4Gqzj/a+T/BFYt4IfU/qFzDxO/ITST/yk0k/8FPHTyvmjZp4hfhbcCn5O6S9+nvgF8Bzwi+Ay/WZeUvqJXwbPBL+i7C/vm1eV/QNmXgO3gW8o+4tfV1z63VD2l343Sf9bsC6fxwfNvE3yd2Bd7k9+7twl+XtK/2Ez7xN/oJwv/lA5X/wRyT8Gt4I/If2ekvwz0u85yb8g+Zek3ytwfP7XZP83St5v5lslL/4O1vH7873SX/wDyX8k+U+k32dYt4N/IfmvsC73I9/f35S8+HfiP4j/JP6L9BPQXh9WcHx92sDx51e2sr+8v+eAW8AdyvnyuTRXOV88T9lfPJ/kC5Tz5XNvofJ84kXgO8yU+ylW+omXgMvvR7J/Kbm/MqW/uFPJy/7lpF+Fcn+yfyXp5yb/vlXEPcr9y+u72rI5hz+fveCY94Hj55MacPn/HLm/WnA7eB3xeqW/3H+DkhdvJPkmkm8m+RbwLPBWkm9T7le8neQ7iHeS5+sCt4J3k3wPeDZ4L/E+cn/95H4GSP8h0t9P+o0QD5L7HyPnh4lPkPMj5P6i5H7iZP8E8RTxKXI/0yQ/Q+5nljz/HNl/nvRbIPlF0m+J7L9M9l8h+VXy/Guk3zrx31BLAwQtAAAACAAAACEAAK6Nbv//////////CgAUAHJlY2VudC5ucHkBABAASAEAAAAAAABoAAAAAAAAAJvsF+obEMnIUMZQrZ6SWpxcpG6loG6TaaKuo6Cell9UUpSYF59flJIKEndLzClOBYoXZyQWpAL5GqYGOpo6CrUK5AMuZgYGBnTMCKVZ0GiYHAuUZsSiF90MZixmMeJRh00NNrvR3QYAUEsBAi0DLQAAAAgAAAAhABtCyLvFAAAAQAEAAAkAAAAAAAAAAAAAAIABAAAAAHN0YXRlLm5weVBLAQItAy0AAAAIAAAAIQBnoM7pTgoAAMAiAAAJAAAAAAAAAAAAAACAAQABAABydWxlcy5ucHlQSwECLQMtAAAACAAAACEAR8A2vuIBAAAACAAADQAAAAAAAAAAAAAAgAGJCwAAYWNjZXB0aW5nLm5weVBLAQItAy0AAAAIAAAAIQBGNPretQAAAFgBAAAKAAAAAAAAAAAAAACAAaoNAABtb3ZpbmcubnB5UEsBAi0DLQAAAAgAAAAhAGupb8IkAgAA4AgAAAkAAAAAAAAAAAAAAIABmw4AAHdoZWVsLm5weVBLAQItAy0AAAAIAAAAIQBRvImYQAEAAHgFAAAJAAAAAAAAAAAAAACAAfoQAABhZ2VudC5ucHlQSwECLQMtAAAACAAAACEASKifMa8DAADAGQAACgAAAAAAAAAAAAAAgAF1EgAAcG9pbnRzLm5weVBLAQItAy0AAAAIAAAAIQAAro1uaAAAAEgBAAAKAAAAAAAAAAAAAACAAWAWAAByZWNlbnQubnB5UEsFBgAAAAAIAAgAvwEAAAQXAAAAAA==</data>
  </checkpoint>
</alcsviz-run>
