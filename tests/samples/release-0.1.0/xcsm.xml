<?xml version='1.0' encoding='UTF-8'?>
<!--
  What a learning agent found out about a maze (# wall, . path, F food; Q and G are a second wall and food).
  The agent senses its eight neighbours N, NE, E, SE, S, SW, W, NW, and moves to one of them. A rule or edge
  applies where every neighbour named in its condition shows one of the tiles listed.
-->
<alcsviz-run version="1" system="xcsm" seed="2" slip="0.1" seconds="0.011935290000000043">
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
    <measure name="steps" value="18.74"/>
    <measure name="population" value="120.0"/>
    <measure name="reliable" value="0.0"/>
    <measure name="specificity" value="0.0"/>
  </measures>
  <payoff-rules register-bits="3" hierarchical="false" epsilon-0="3.0" theta-sub="20" time="2569">
    <rule number="1" action="S" register-condition="any any 1" register-action="0 0 0" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="food second-food" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="2" action="NE" register-condition="any any 1" register-action="1 0 0" prediction="396.44619740412537" error="75.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="wall food second-wall second-food" NW="wall food second-wall second-food"/>
    </rule>
    <rule number="3" action="NE" register-condition="0 any 1" register-action="1 0 1" prediction="352.2418720884917" error="67.02158310310247" fitness="0.1981" action-set-size="1.0" experience="2" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="wall second-wall" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="4" action="W" register-condition="any any any" register-action="1 keep 1" prediction="364.3564800147133" error="50.41227008480583" fitness="0.27829000000000004" action-set-size="1.0" experience="3" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="path wall second-wall" E="wall second-wall" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="5" action="SW" register-condition="1 any any" register-action="keep keep 1" prediction="440.38009921875" error="75.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="food second-food" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="6" action="W" register-condition="0 any any" register-action="1 0 1" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="food second-food" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="7" action="N" register-condition="any 1 1" register-action="keep keep 0" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="wall second-wall" NW="wall second-wall"/>
    </rule>
    <rule number="8" action="SE" register-condition="0 1 1" register-action="0 keep 1" prediction="365.67973145713427" error="40.52812499999999" fitness="0.1981" action-set-size="1.0" experience="2" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="wall second-wall" NW="wall second-wall"/>
    </rule>
    <rule number="9" action="S" register-condition="1 1 1" register-action="0 1 keep" prediction="404.0253305343507" error="75.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="wall second-wall" NW="wall second-wall"/>
    </rule>
    <rule number="10" action="S" register-condition="any any any" register-action="keep 1 1" prediction="365.8694392447486" error="40.52812499999999" fitness="0.1981" action-set-size="1.0" experience="2" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="food second-food" NW="wall second-wall"/>
    </rule>
    <rule number="11" action="NW" register-condition="1 1 1" register-action="1 1 0" prediction="418.61207256868585" error="62.318711718749995" fitness="0.1981" action-set-size="1.0" experience="2" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="12" action="N" register-condition="0 0 0" register-action="0 0 keep" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="food second-food" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="13" action="E" register-condition="0 any 1" register-action="1 1 0" prediction="310.7281539116098" error="165.48048533178985" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="14" action="N" register-condition="0 any 0" register-action="keep 1 1" prediction="401.53869219940674" error="75.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path wall second-wall" NW="wall second-wall"/>
    </rule>
    <rule number="15" action="W" register-condition="1 0 0" register-action="1 1 keep" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="food second-food" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="16" action="E" register-condition="1 any 1" register-action="1 0 1" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="food second-food" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="17" action="W" register-condition="0 any any" register-action="0 0 1" prediction="382.46670126772096" error="48.996647796755894" fitness="0.1981" action-set-size="1.0" experience="2" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="18" action="SE" register-condition="any 1 any" register-action="0 0 0" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="food second-food" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="19" action="N" register-condition="0 1 0" register-action="1 keep 1" prediction="367.4840918424589" error="43.10203125000001" fitness="0.1981" action-set-size="1.0" experience="2" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall food second-wall second-food" E="wall second-wall" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="20" action="NW" register-condition="1 1 1" register-action="1 0 keep" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="wall second-wall" NW="wall second-wall"/>
    </rule>
    <rule number="21" action="SW" register-condition="any any any" register-action="0 0 1" prediction="396.9402655597835" error="75.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="2569">
      <condition N="wall food second-wall second-food" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="22" action="NE" register-condition="1 1 0" register-action="0 0 keep" prediction="396.23005534849585" error="75.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="path wall second-wall" S="path wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="23" action="NE" register-condition="any 0 any" register-action="0 0 1" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="wall second-wall" NW="wall second-wall"/>
    </rule>
    <rule number="24" action="NW" register-condition="0 any any" register-action="0 0 0" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="path wall second-wall" SW="wall food second-wall second-food" W="food second-food" NW="wall second-wall"/>
    </rule>
    <rule number="25" action="E" register-condition="any 1 any" register-action="1 0 0" prediction="406.5251771323228" error="75.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="2569">
      <condition N="wall food second-wall second-food" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="wall second-wall" NW="wall second-wall"/>
    </rule>
    <rule number="26" action="S" register-condition="0 1 1" register-action="keep keep 0" prediction="393.3644841248955" error="75.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="2569">
      <condition N="wall food second-wall second-food" NE="wall second-wall" E="wall second-wall" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="27" action="E" register-condition="0 1 1" register-action="0 0 1" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="food second-food" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="28" action="N" register-condition="1 0 0" register-action="0 1 1" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="wall second-wall" NW="wall food second-wall second-food"/>
    </rule>
    <rule number="29" action="E" register-condition="0 0 any" register-action="1 0 1" prediction="394.1113953851847" error="75.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="path wall second-wall" W="wall second-wall" NW="wall second-wall"/>
    </rule>
    <rule number="30" action="E" register-condition="1 0 0" register-action="keep keep 0" prediction="409.6209623929695" error="75.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="31" action="NW" register-condition="0 1 any" register-action="0 1 1" prediction="387.2813027748127" error="40.52812499999999" fitness="0.1981" action-set-size="1.0" experience="2" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall food second-wall second-food" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="32" action="NE" register-condition="any any 1" register-action="1 1 0" prediction="315.7174304724734" error="160.829255651295" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="wall second-wall" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="33" action="E" register-condition="1 0 0" register-action="1 keep 1" prediction="431.3631801191407" error="75.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="food second-food" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="34" action="N" register-condition="any 0 any" register-action="0 1 1" prediction="311.607915742637" error="165.77684138006362" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="wall second-wall" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="35" action="NW" register-condition="1 1 0" register-action="0 0 1" prediction="393.5251210099441" error="75.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="36" action="E" register-condition="1 0 any" register-action="1 keep 0" prediction="393.11647327843696" error="75.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="2569">
      <condition N="wall food second-wall second-food" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="37" action="NW" register-condition="1 0 1" register-action="0 1 keep" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="food second-food" NW="wall second-wall"/>
    </rule>
    <rule number="38" action="SE" register-condition="any any 1" register-action="1 1 keep" prediction="379.9611417881382" error="53.23381516770311" fitness="0.1981" action-set-size="1.0" experience="2" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="wall second-wall" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="39" action="NE" register-condition="0 0 any" register-action="keep 0 1" prediction="307.15185521432466" error="53.7353119019828" fitness="0.27829000000000004" action-set-size="1.0" experience="3" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="40" action="W" register-condition="any 0 1" register-action="1 0 0" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="food second-food" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="41" action="NW" register-condition="any 0 any" register-action="1 keep keep" prediction="394.8102638532133" error="75.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall food second-wall second-food" S="wall second-wall" SW="wall second-wall" W="path" NW="path wall second-wall"/>
    </rule>
    <rule number="42" action="N" register-condition="any any any" register-action="1 1 1" prediction="402.0067044064882" error="75.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall food second-wall second-food" SW="wall second-wall" W="wall second-wall" NW="wall second-wall"/>
    </rule>
    <rule number="43" action="SW" register-condition="any 0 any" register-action="0 keep 1" prediction="364.70357265112466" error="40.52812499999999" fitness="0.1981" action-set-size="1.0" experience="2" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="wall second-wall" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="44" action="SE" register-condition="0 0 1" register-action="1 1 1" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="2569">
      <condition N="wall food second-wall second-food" NE="wall food second-wall second-food" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="wall second-wall" NW="wall second-wall"/>
    </rule>
    <rule number="45" action="SE" register-condition="0 1 1" register-action="keep 1 1" prediction="326.0034947162859" error="55.79494852860455" fitness="0.27829000000000004" action-set-size="1.0" experience="3" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="wall second-wall" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="46" action="NE" register-condition="1 0 1" register-action="0 0 0" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="47" action="E" register-condition="0 any any" register-action="1 1 0" prediction="393.5566765145698" error="75.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="path wall second-wall" W="food second-food" NW="wall second-wall"/>
    </rule>
    <rule number="48" action="SE" register-condition="0 1 0" register-action="0 0 1" prediction="451.54656250000005" error="75.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall food second-wall second-food" S="wall second-wall" SW="wall second-wall" W="food second-food" NW="wall second-wall"/>
    </rule>
    <rule number="49" action="E" register-condition="any 0 1" register-action="1 0 1" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="path wall second-wall" W="wall second-wall" NW="wall second-wall"/>
    </rule>
    <rule number="50" action="NE" register-condition="any 0 0" register-action="keep 1 keep" prediction="394.9559175165375" error="75.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="51" action="SW" register-condition="1 0 1" register-action="1 0 1" prediction="313.1692869901286" error="53.0895683083784" fitness="0.27829000000000004" action-set-size="1.0" experience="3" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="wall second-wall" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="52" action="NE" register-condition="0 any 0" register-action="1 0 0" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="food second-food" NW="wall second-wall"/>
    </rule>
    <rule number="53" action="NE" register-condition="1 1 any" register-action="1 1 keep" prediction="465.375" error="75.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="2569">
      <condition N="path wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="food second-food" NW="wall second-wall"/>
    </rule>
    <rule number="54" action="N" register-condition="1 0 1" register-action="1 keep 1" prediction="333.2640555806709" error="51.936902932697215" fitness="0.27829000000000004" action-set-size="1.0" experience="3" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="wall second-wall" SE="wall second-wall" S="wall second-wall" SW="path wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="55" action="E" register-condition="0 1 any" register-action="1 1 1" prediction="378.4368176343652" error="51.735492987702486" fitness="0.1981" action-set-size="1.0" experience="2" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall food second-wall second-food" E="wall second-wall" SE="wall second-wall" S="wall food second-wall second-food" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="56" action="NW" register-condition="any any any" register-action="keep 0 0" prediction="320.9074715439992" error="55.71266480674939" fitness="0.27829000000000004" action-set-size="1.0" experience="3" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="wall second-wall" SE="path wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="57" action="S" register-condition="0 any any" register-action="1 0 1" prediction="393.26312536770354" error="75.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="wall second-wall" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="58" action="E" register-condition="0 0 1" register-action="0 0 0" prediction="393.4860429856397" error="75.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path wall second-wall" SE="path wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="59" action="SW" register-condition="0 1 0" register-action="1 0 0" prediction="396.2855144395251" error="75.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path wall second-wall" NW="wall second-wall"/>
    </rule>
    <rule number="60" action="SW" register-condition="1 any 0" register-action="keep keep 1" prediction="344.7741813239662" error="45.599267770949524" fitness="0.350461" action-set-size="1.0" experience="4" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="wall second-wall" SE="wall second-wall" S="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="61" action="N" register-condition="any any any" register-action="keep 0 keep" prediction="306.1253529494013" error="55.66652764491424" fitness="0.27829000000000004" action-set-size="1.0" experience="3" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path wall second-wall" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="62" action="NW" register-condition="any 1 1" register-action="0 1 1" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="food second-food" SE="path wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall food second-wall second-food"/>
    </rule>
    <rule number="63" action="SE" register-condition="any 0 0" register-action="1 1 1" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="food second-food" NW="wall second-wall"/>
    </rule>
    <rule number="64" action="SW" register-condition="0 any 0" register-action="1 0 0" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="food second-food" NW="wall second-wall"/>
    </rule>
    <rule number="65" action="SW" register-condition="any any 0" register-action="1 1 0" prediction="305.1490517902417" error="55.419377483316076" fitness="0.27829000000000004" action-set-size="1.0" experience="3" numerosity="1" t-ga="2569">
      <condition N="wall food second-wall second-food" NE="wall second-wall" E="wall second-wall" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="66" action="SW" register-condition="any 1 1" register-action="0 keep keep" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall food second-wall second-food" S="wall second-wall" SW="wall second-wall" W="food second-food" NW="wall second-wall"/>
    </rule>
    <rule number="67" action="SE" register-condition="1 0 any" register-action="0 1 keep" prediction="392.64018605129127" error="75.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="68" action="SE" register-condition="any 1 0" register-action="0 1 1" prediction="368.87397687849744" error="124.71433687310832" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="path wall second-wall" E="path" SE="wall food second-wall second-food" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="69" action="E" register-condition="0 0 0" register-action="0 1 1" prediction="393.1821573249212" error="75.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="wall second-wall" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="70" action="E" register-condition="0 0 any" register-action="keep 0 1" prediction="1000.0" error="500.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="food second-food" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="71" action="NE" register-condition="any 1 0" register-action="0 1 1" prediction="392.42592699850326" error="75.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="72" action="N" register-condition="1 1 any" register-action="0 1 0" prediction="440.38009921875" error="75.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="food second-food" NW="wall second-wall"/>
    </rule>
    <rule number="73" action="SE" register-condition="1 any 0" register-action="0 1 1" prediction="357.35167726381803" error="64.82725074697551" fitness="0.27829000000000004" action-set-size="1.0" experience="3" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="wall second-wall" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path wall second-wall" NW="path wall second-wall"/>
    </rule>
    <rule number="74" action="SE" register-condition="any any 0" register-action="0 keep 0" prediction="303.6647097371747" error="55.06079925526626" fitness="0.27829000000000004" action-set-size="1.0" experience="3" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="wall second-wall" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path wall second-wall" NW="wall second-wall"/>
    </rule>
    <rule number="75" action="S" register-condition="any any 0" register-action="1 0 0" prediction="307.55861423399506" error="54.85880892401944" fitness="0.27829000000000004" action-set-size="1.0" experience="3" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="76" action="SW" register-condition="0 0 0" register-action="1 keep 0" prediction="424.0820179462061" error="75.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="food second-food" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="77" action="NW" register-condition="0 0 0" register-action="keep 0 keep" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="wall second-wall" NW="wall second-wall"/>
    </rule>
    <rule number="78" action="SE" register-condition="1 0 0" register-action="0 1 0" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="food second-food" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="79" action="NE" register-condition="0 any 0" register-action="0 0 1" prediction="395.06972396498327" error="75.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall food second-wall second-food" SW="wall second-wall" W="wall second-wall" NW="wall second-wall"/>
    </rule>
    <rule number="80" action="NW" register-condition="1 0 0" register-action="keep 1 keep" prediction="451.54656250000005" error="75.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="food second-food" NW="wall second-wall"/>
    </rule>
    <rule number="81" action="S" register-condition="any 1 1" register-action="0 1 0" prediction="335.86152980351505" error="138.75" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="wall second-wall" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="82" action="N" register-condition="1 any 0" register-action="0 1 keep" prediction="332.65799803577846" error="50.62812052018766" fitness="0.27829000000000004" action-set-size="1.0" experience="3" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="wall second-wall" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="83" action="E" register-condition="0 1 1" register-action="1 1 0" prediction="404.6044344523596" error="75.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="wall second-wall" NW="wall second-wall"/>
    </rule>
    <rule number="84" action="NE" register-condition="1 1 0" register-action="1 0 0" prediction="347.56401959758904" error="133.34129689873043" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="wall second-wall" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="85" action="SE" register-condition="1 1 1" register-action="keep 1 0" prediction="292.6720956635298" error="190.10662721596339" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="wall second-wall" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="86" action="S" register-condition="0 any any" register-action="0 1 0" prediction="366.555887174355" error="40.52812499999999" fitness="0.1981" action-set-size="1.0" experience="2" numerosity="1" t-ga="2569">
      <condition N="path wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="87" action="E" register-condition="any any 0" register-action="1 0 0" prediction="303.6375939700388" error="55.51009913188047" fitness="0.27829000000000004" action-set-size="1.0" experience="3" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="wall food second-wall second-food" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="88" action="NW" register-condition="1 any 1" register-action="0 keep keep" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="food second-food" SE="path wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="89" action="SW" register-condition="any 1 1" register-action="keep 0 1" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="food second-food" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="90" action="N" register-condition="1 any any" register-action="0 0 0" prediction="465.375" error="75.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="food second-food" SE="wall second-wall" S="path wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="91" action="NE" register-condition="0 0 1" register-action="1 0 1" prediction="397.7511028604129" error="75.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall food second-wall second-food"/>
    </rule>
    <rule number="92" action="S" register-condition="1 any 1" register-action="1 1 1" prediction="398.7552357404495" error="75.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="path wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="93" action="E" register-condition="0 any 0" register-action="1 keep 0" prediction="396.87158557089276" error="75.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="94" action="S" register-condition="0 any 1" register-action="0 1 0" prediction="397.9975278653112" error="75.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="wall second-wall" NW="wall second-wall"/>
    </rule>
    <rule number="95" action="E" register-condition="1 1 0" register-action="1 keep 0" prediction="308.14101926930084" error="53.256341231771714" fitness="0.27829000000000004" action-set-size="1.0" experience="3" numerosity="1" t-ga="2569">
      <condition N="wall food second-wall second-food" NE="wall second-wall" E="wall second-wall" SE="wall second-wall" S="path wall second-wall" SW="wall food second-wall second-food" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="96" action="SE" register-condition="0 0 0" register-action="1 0 1" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="food second-food" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="97" action="NE" register-condition="0 any 1" register-action="0 0 1" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="path wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="98" action="N" register-condition="0 any 0" register-action="1 1 1" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="2569">
      <condition N="path wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="food second-food" NW="wall second-wall"/>
    </rule>
    <rule number="99" action="S" register-condition="1 0 any" register-action="1 0 1" prediction="374.34408266375766" error="40.52812499999999" fitness="0.1981" action-set-size="1.0" experience="2" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="wall second-wall" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="100" action="NE" register-condition="any 0 0" register-action="1 0 0" prediction="343.8857615246531" error="39.19128144798096" fitness="0.27829000000000004" action-set-size="1.0" experience="3" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="path wall second-wall" E="wall food second-wall second-food" SE="wall food second-wall second-food" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="101" action="N" register-condition="0 0 1" register-action="1 0 1" prediction="393.964974980251" error="75.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="wall second-wall" SE="wall second-wall" S="path wall second-wall" SW="wall second-wall" W="path wall second-wall" NW="wall second-wall"/>
    </rule>
    <rule number="102" action="S" register-condition="any any 0" register-action="1 1 1" prediction="423.8601789099633" error="87.5550115694898" fitness="0.1981" action-set-size="1.0" experience="2" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="103" action="N" register-condition="1 any 0" register-action="keep 1 keep" prediction="431.3631801191407" error="75.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="2569">
      <condition N="path wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="104" action="SE" register-condition="any 1 1" register-action="0 keep 0" prediction="399.998743951021" error="75.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="105" action="NW" register-condition="1 0 1" register-action="0 0 1" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="wall second-wall" NW="wall second-wall"/>
    </rule>
    <rule number="106" action="N" register-condition="1 any 0" register-action="0 1 1" prediction="413.45475218943585" error="75.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="food second-food" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="107" action="S" register-condition="any any 0" register-action="1 0 1" prediction="394.1898067681689" error="75.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="2569">
      <condition N="path wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="wall second-wall" NW="wall second-wall"/>
    </rule>
    <rule number="108" action="NE" register-condition="any 1 any" register-action="0 0 1" prediction="352.95400950395776" error="119.97840901816369" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="wall second-wall" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="109" action="W" register-condition="0 any any" register-action="1 0 0" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="food second-food" NW="wall second-wall"/>
    </rule>
    <rule number="110" action="SE" register-condition="0 1 any" register-action="1 1 keep" prediction="399.0604060251532" error="75.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="wall second-wall" NW="wall second-wall"/>
    </rule>
    <rule number="111" action="SW" register-condition="any 1 1" register-action="keep 1 0" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="path wall second-wall" SW="wall second-wall" W="wall second-wall" NW="wall second-wall"/>
    </rule>
    <rule number="112" action="NW" register-condition="0 1 1" register-action="1 keep 0" prediction="392.86343316557014" error="75.0" fitness="0.109" action-set-size="1.0" experience="1" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="wall second-wall" SE="wall second-wall" S="path wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="113" action="SE" register-condition="1 0 any" register-action="1 1 1" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="food second-food" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="114" action="N" register-condition="any any 1" register-action="1 1 keep" prediction="400.16724231235736" error="32.94452183965113" fitness="0.41541490000000003" action-set-size="1.0" experience="5" numerosity="1" t-ga="2569">
      <condition N="path wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="115" action="S" register-condition="0 1 any" register-action="1 1 1" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="path wall second-wall" E="food second-food" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="116" action="E" register-condition="1 any 1" register-action="1 keep 1" prediction="342.2984813092421" error="52.935080637925886" fitness="0.27829000000000004" action-set-size="1.0" experience="3" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="wall second-wall" SE="wall food second-wall second-food" S="path wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="117" action="SW" register-condition="any any 1" register-action="0 0 0" prediction="363.84778377684074" error="67.0741272142927" fitness="0.1981" action-set-size="1.0" experience="2" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="wall second-wall" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="118" action="W" register-condition="1 1 1" register-action="1 0 keep" prediction="445.77393859471795" error="43.272623905282074" fitness="0.1981" action-set-size="1.0" experience="2" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall food second-wall second-food" W="path" NW="wall second-wall"/>
    </rule>
    <rule number="119" action="SE" register-condition="1 0 1" register-action="0 1 0" prediction="500.0" error="0.0" fitness="0.01" action-set-size="1.0" experience="0" numerosity="1" t-ga="2569">
      <condition N="wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall food second-wall second-food" W="wall second-wall" NW="wall second-wall"/>
    </rule>
    <rule number="120" action="SE" register-condition="0 any 1" register-action="keep 1 1" prediction="365.6936040477844" error="53.48565181371718" fitness="0.27829000000000004" action-set-size="1.0" experience="3" numerosity="1" t-ga="2569">
      <condition N="path wall second-wall" NE="wall second-wall" E="path" SE="wall second-wall" S="wall second-wall" SW="wall second-wall" W="path" NW="wall second-wall"/>
    </rule>
  </payoff-rules>
  <curves>
    <curve name="steps">
      <x>2 4 6 8 10 12 14 16 18 20 22 24 26 28 30 32 34 36 38 40 42 44 46 48 50 52 54 56 58 60 62 64 66 68 70 72 74 76 78 80 82 84 86 88 90 92 94 96 98 100 102 104 106 108 110 112 114 116 118 120 122 124 126 128 130 132 134 136 138 140 142 144 146 148 150 152 154 156 158 160 162 164 166 168 170 172 174 176 178 180 182 184 186 188 190 192 194 196 198 200 202 204 206 208 210 212 214 216 218 220 222 224 226 228 230 232 234 236 238 240 242 244 246 248 250 252 254 256 258 260 262 264 266 268 270 272 274 276 278 280 282 284 286 288 290 292 294 296 298 300 302 304 306 308 310 312 314 316 318 320 322 324 326 328 330 332 334 336 338 340 342 344 346 348 350 352 354 356 358 360 362 364 366 368 370 372 374 376 378 380 382 384 386 388 390 392 394 396 398 400</x>
      <y>6.0 25.0 4.0 50.0 20.0 50.0 5.0 36.0 17.0 1.0 7.0 16.0 50.0 31.0 20.0 27.0 9.0 11.0 47.0 17.0 2.0 1.0 4.0 15.0 6.0 3.0 2.0 50.0 43.0 3.0 19.0 36.0 2.0 17.0 44.0 2.0 2.0 4.0 3.0 2.0 3.0 50.0 7.0 14.0 50.0 6.0 3.0 2.0 30.0 50.0 6.0 12.0 1.0 12.0 50.0 24.0 2.0 19.0 2.0 37.0 3.0 50.0 25.0 4.0 2.0 2.0 3.0 23.0 42.0 50.0 33.0 50.0 19.0 21.0 50.0 1.0 18.0 1.0 1.0 50.0 14.0 19.0 5.0 3.0 19.0 6.0 5.0 1.0 1.0 3.0 2.0 24.0 50.0 16.0 16.0 13.0 40.0 10.0 33.0 33.0 26.0 17.0 50.0 5.0 29.0 3.0 4.0 1.0 30.0 1.0 5.0 27.0 1.0 1.0 50.0 1.0 50.0 50.0 19.0 50.0 50.0 7.0 18.0 7.0 50.0 3.0 18.0 3.0 22.0 1.0 20.0 3.0 17.0 2.0 2.0 24.0 1.0 4.0 2.0 1.0 2.0 5.0 5.0 1.0 1.0 5.0 27.0 10.0 23.0 8.0 20.5 20.5 3.0 13.5 13.5 19.5 26.0 3.0 4.5 27.0 27.5 12.5 4.0 2.0 26.0 26.5 14.0 50.0 22.5 28.0 10.5 15.0 1.5 37.0 39.0 16.0 3.0 14.0 50.0 31.5 25.0 3.5 8.5 8.0 4.5 12.0 27.5 27.0 6.5 10.0 25.0 12.0 3.0 28.0 7.0 26.5 25.5 21.0 33.0 40.5</y>
    </curve>
    <curve name="population">
      <x>2 4 6 8 10 12 14 16 18 20 22 24 26 28 30 32 34 36 38 40 42 44 46 48 50 52 54 56 58 60 62 64 66 68 70 72 74 76 78 80 82 84 86 88 90 92 94 96 98 100 102 104 106 108 110 112 114 116 118 120 122 124 126 128 130 132 134 136 138 140 142 144 146 148 150 152 154 156 158 160 162 164 166 168 170 172 174 176 178 180 182 184 186 188 190 192 194 196 198 200 202 204 206 208 210 212 214 216 218 220 222 224 226 228 230 232 234 236 238 240 242 244 246 248 250 252 254 256 258 260 262 264 266 268 270 272 274 276 278 280 282 284 286 288 290 292 294 296 298 300 302 304 306 308 310 312 314 316 318 320 322 324 326 328 330 332 334 336 338 340 342 344 346 348 350 352 354 356 358 360 362 364 366 368 370 372 374 376 378 380 382 384 386 388 390 392 394 396 398 400</x>
      <y>86.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 119.0 118.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 119.0 119.0 119.0 119.0 119.0 119.0 119.0 119.0 118.0 118.0 118.0 118.0 118.0 119.0 120.0 120.0 120.0 120.0 119.0 119.0 119.0 117.0 118.0 119.0 119.0 120.0 120.0 118.0 118.0 118.0 119.0 118.0 118.0 119.0 119.0 120.0 119.0 119.0 119.0 119.0 119.0 118.0 119.0 119.0 119.0 119.0 119.0 120.0 120.0 120.0 120.0 120.0 119.0 119.0 119.0 120.0 120.0 120.0 120.0 118.0 117.0 117.0 117.0 118.0 119.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 118.0 119.0 119.0 119.0 119.0 120.0 120.0 119.0 114.0 113.0 117.0 119.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 118.0 118.0 118.0 118.0 118.0 119.0 120.0 120.0 120.0 118.0 118.0 119.0 119.0 119.0 119.0 119.0 119.0 119.0 119.0 117.0 118.0 118.0 116.0 114.0 117.0 118.0 118.0 119.0 119.0 119.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0 120.0</y>
    </curve>
  </curves>
  <checkpoint version="1" seal="c5b395d2b27669c09b7c1a79421db8e0d99b3b3e6055cb55d4b2b6734bdb9c95">
    <data>UEsDBC0AAAAIAAAAIQBA/B+W//////////8JABQAc3RhdGUubnB5AQAQAEABAAAAAAAAwwAAAAAAAACb7BfqGxDJyPCNoVo9JbU4uUjdSiFaQ70oMS8lPze+uCSxJFVdR0HdptRCXVNHQUO9JDMXIpAJFUhNS8svKkERSs4vzUMVySvNTS3KL84sqUQRTsssyUstLgaLpcHMKyrKL0IRKc9ITc2JR1cbC2SAbAa6ND6/KCUV5HC3xJziVKB4cUZiQSqQr2GoAzShVgE34GrSU47au3LKbU4uBjC4ricPpisgXDj9WVfLVu+gjsNB/xehred2Ohxd/FjO9tZuewBQSwMELQAAAAgAAAAhAGbCpLP//////////wkAFABydWxlcy5ucHkBABAAwCIAAAAAAACuCAAAAAAAAO1ZfVRUZRq/CMxmYrIEiLl6hgmYgdAyJsTqyBg4IsSHlZSrxAzc+9JMwNDM8C2GBXjMtd1YQcxVkm21VUEyUJQNSVBI3cVckRYMNTM/iI3Mj2zX3Pe98957GXLumff6x549Z+cczgP3zI/n4/09z/s8z/19wuL4pCUuVLhLsZJmLOlm5ZPypSpluimbNlgNpmxlqFz5tCFCGRwqVyn16cIjte1Rdm4WYzZZDNZCu8c5ZoY2CN8G+B8AgzWbsVjsnjFms8ls98SmJtXCWFMthiLG/tsFOYzZwGSnM3aWWVMz9PyDFPgLMJmtZn12qslMM8gnrT7TwsDnllf0OQz8WzUrTB0KoSXye/rcD4yAkVMUtRP+uFD4o3ldU+zdsOBcUVkkZfcZ4f8ef79NAgYoEP5DjM99/3ztw10FmpVVUWsyL7bavt/+nIbDu4zFA8D4QznLxYaf9XJ086BrnqYofMfcF5d+Ghmywm+z/pMkHj9uDF4L8Uj6Yvx38ekBTYfyNNPNYadLez6LnNrgH31IvZDHu47VD/1H/9Md46N+NfSld0Wx8/ZDPHoW7iI5fkAFZSklHR8M5QSsP3rb5Jln+4X41WyAn6hoh/FD+BAon8X6ZW/dbs/QFDrvPwOMSEZj/YNy+ZzLXxDpZ5D+Pqx/rfdGj6PBRTze47Wda46qEh3jYfx9oFRJjx/LvxMYPyV+b9nWVy28/58vOKzQ7aLF/Kd/iVRi/+88tqd4sx9B/KD9vlAmS7Uf4hVQPi6dfyx/Z2L88U0HNuZfzOfjH7GkQVn5egxv/93ifx+UOyTaHwTzdwqUnlz+Fvr2td0U+NN5XbVs0tr5jvVj/s6WqD+NsdWPGVi/Ov7r5yf0ENSv+TTzEJTBWP81XVlCQwcBHtrvhvCSzy/AiHC7pPsP0PntxviRnxTyjFec528aPD/kexnGg/kJwyerCPw32vAh0vkbhPInRjJeC9wpIX8+clul7d5CdH5s/r6B/d8wLSrv2w0k9TNNPx7KRKz/zS3Js0vVBc7XT2C7vz/D+ntlupqiVqF+7T8SGLX6IZH6heuPF3d/fHWtqud6EdH97TYq/uurBtz3Fwr6G2dZvxxoEa2fbP48ivE5BxdeADXOxx/lrwzKSuz/lY0+D37xDsH56YExCMWfksgfHP/nMf7GjPBTugNC/fx33KfbhjfF8vrvdv8h/vlj/2VNrXeyHrfw/YtvY/xH0wcF/N36lwAo90i1PxDMQ+c3mYvflSf7buwk4X8aQDIJ27/b4J03VU7Af8yfiRjvYWJ65x11vn9QwPoViOIvNf9x/YrC+DcOFiY9oLPy8fecWX2m/UIcr/9n8dcDBvHnz5Tk+sPWb67/yL2vLvASAf/h+RnR/fkItr9iaFFLW8RygvPTAsSfe+kfvKGch+1/2hKSE7eLrP9H8XsC6+9P14LmSoH/D9dm3cpbI8J/2H+i/oubP0jtp2H+o18Xjcb7lhDYr2Xt5/qXYfVLlXNOCvxxbTWZvrnpeP4IAmkMqv/PYXzd4HL17a1C/Xg2cVldwKCA/1n90Nr6l23YflPLOar8AUH/53d2b4gYEOEvsPV/aqz/bc+rB59YR3B+0YBB+bcd609ZPq738Hqi+5NG/G3G+I87q/Pf6SThj4zxooT5rW3ftQnpv8nVJJTqb32fdSpSfd74t6ZjWh7vNhZP2+Inx/pDFX5mF4XAvwZa0ZXUKxK/WBCIZo9E6fljRPkjuX5h/nPxI8Wj/s0Tyl6Mv7XAvyzNS/C/9WBicEOziP+w/iD/J0rUD/D9HYfxme/uD5v7lvPnrw0EjB/C4/g1X57R86+J+Tx+xNtl994ZqQ7xkP96ND/GYvzsdcemXakk61/R/a2wO7/f2uNhPBziGZv9CzH+nOfJmuMVRPnD1q9uSuL+AoBor1Hxq6hPLnhvsbA/Kbkxrf47tbB/uUv9oBF/1mD9P2TUb6370czjG1dMn9+9SoQ/Ohv/mjA+c0uRz0iEwL9qX4NlOEsEj+f/KoyPPOJxNXElQf8K+weEV1LS52/UPx+Viof9E8pfbv77w+Kz1dM+JDt/pH8BJfH+h/mP8vcYxsu2F/69+7bVHv+SXhSP+BOD8a7dV1Wrjgj3T/mDJzQgSWT/hvdXXP+T0pfbsWMhWf+I5gfu/n/kjGGObF8uj2+PKbw4tF0nikf7gw6Mj7+iv9gea+bx79cXlRg6Mhziabw/4eL3T//vL391iWD/lWbjPzd/+03+S1XYqPx5s/KD4dhPRO8fdv8ziZLOX3T+gVLvHyPN7k8/GK2fpH9iQCDqH7j9b8mp7DK30wT1n7H5/wLGu+m8zD7fEM1/DMo/bn4EIXtcr/6VbH/jTwnn38l0nbl+hmB+BQEsfzn9Hqdf3TTvGaH+7Vk99UjPe+LzH6pfYZL7B5rdf0rdP9G4/0iSqh/Y7n+u/1x64MSylUy+0/mjVdjmDy7/J3RpvUNX5PLxszT5XC6uiXIcP0DTiH+PYf0z+99dnVNLtv9B+cvxz33kemxHibC/9rw5N7H8/GKH9qP6geqnhpK4f2FkbP5y969h6Nv+H++Q8RfNL49KPT8jrv8YX5X81HZtn/P1G/oPUPy48y9POWEe/0ey+RHtLzn+Bs0pqI2alMfjf+ga0Gz+KUXMf3b+lrw/gfaj+Y3b/zx1KSHz5ghJ/Gn2/c8hqfoBze4v1mN8SUVc7fG1ZP0ryj+p8wfirxzKJKx/kV4rqx9XqDm75DWdqro/EpzMnfx1gYbX7z4Gr4X6UfxekMq/IJqt/9z+subXyesO00L+D6wcamnMF6mfeH9Xj+3v3NdS/ruPhfv75Riv0rZOx+8fARPE9g/hGH+82jQx7XQxj9/5J68XL9SJvb8IYvNPav9I4/dX3P5q7z/epqYMCP27dl3jqeA2Ef/HzL+k+se+PyPGA9v+0uN/dH6+1/cvKP/Q+f/iHuovqh9S+7//f/67n/8AUEsDBC0AAAAIAAAAIQA1xWor//////////8NABQAYWNjZXB0aW5nLm5weQEAEAAACAAAAAAAAPUBAAAAAAAAm+wX6hsQychQxlCtnpJanFykbqWgbpNpoa6joJ6WX1RSlJgXn1+UkgoSd0vMKU4FihdnJBakAvkapjoKhmY6CsaaOgq1CmQBLgYcgANBc3AwsOBSRiQQAGIFBieWJrjIfzRAhBnMQIcwMDIwOFDoGCoBYJhwOJCmhQOboAKIYMKuoQGHOE4ANKwBReCQ+c/KmNfS185dUbF5XPrIGibOw8DSpCTyRFqQPdpBpkOCFVmPgIIAyHsCyGKGJ5hYGoHmK+gcaOZgYj1AorsoA0CLcSZUBlCwYg1YPOqJAgIMDopgpQ0kmY4OFsAYToIHOBRgHNLTPzDdMzmQmvqp4H64bpDNCmjiIPMdGhgSkMTJAIxQjEuOGDEcwPaP+bP3ps/sa/V/3//btf84TPyQoockAxcjC0Mwi4JAqgOyFgeQ+QJo5jAxNTAIHJA40NQAZAswWBDvAqoABQYG1EKYiehkDFePFWhoXRRwcu+6aBiXMEFLhMESJi7hFKDBzd4UwbrciSmHjZETrl5puiPDoRNTPd0SBJRsWAzh6pmMGFmYJkicZPdySuBDxJC+0MUJj/wbhRUYFFQEBSapw8SlmwIadqkvFWBhaOBiYYx2hYm/F5p8XCHogCETg6pi449pi2Hi0e1SjQpMEwyaGCZyN3hYNQ4X9wMAUEsDBC0AAAAIAAAAIQDVSOMv//////////8KABQAbW92aW5nLm5weQEAEABYAQAAAAAAAMEAAAAAAAAAm+wX6hsQychQxlCtnpJanFykbqWgbpNpoa6joJ6WX1RSlJgXn1+UkgoSd0vMKU4FihdnJBakAvkaljoKxpo6CrUKZAMuBw0WDiYmBYEGBiamICYmBhhgY0hocFCQYnBw4GDh5GBAgAkMppwOjkwGDC4BDAwICaB+BoUZDA48ygINDQoH4eKMzAwgQxkZWBQ1VFhY4OICQMjAwtLDzAGUcxCAi2s4MALNgilSQNjL0uEgwtigwDABKNuIEP6PCuDiAFBLAwQtAAAACAAAACEA6A0Mpv//////////CQAUAHdoZWVsLm5weQEAEADgCAAAAAAAAIkAAAAAAAAAm+wX6hsQychQxlCtnpJanFykbqWgbpNmoa6joJ6WX1RSlJgXn1+UkgoSd0vMKU4FihdnJBakAvkaRmYWOpo6CrUKZAMuBhQQ5wChfaG0P5S2gtIOaLQdlFaB0gYk0jpQmgFKK9CZloDZDwNQvsAIoWH+xQnQ1Y3Sw4smE3ywH6VH6VF6qNL0AwBQSwMELQAAAAgAAAAhACW44F///////////wkAFABhZ2VudC5ucHkBABAAeAUAAAAAAAByAQAAAAAAAL2TvUrDUBiGk8EOolAKLbQuWdr8EJBKW0QcBEFQUQRxEJES0y9tJG1CEqEgbo4iol6F4KD0CnR10UvxCjxt31jOwVB08FuevO/3l3NI7nYPdvYOZakhn6stiuxQXVGONDUI/ROPuqqpqKvusqqbiqZGMQUR53iuQ7HbJc60yfM4I6S2y3pDzoxDy/WaHvXacYff4sZnVuz6ve9VzG3UTH2UtezUFPUDsmNqjXIOm3bMHhw/ZJt6TT9s0fBoG5YXEfOjjhUQ01rVZM0Xyl9j9kaWuLhaGDMDXQGXQIec0/yYVALLQzoO5cECqINF0EjRZYEVIW8I87l6Qj1N+gq/IU1YBJP3LqX0VYS8IfjTaAj9+hSmzclL/x8f4CK+mwfoAbgF/xI6C/0maA2cA6vgPupy0I/Q8zLPGpgBb1H3JPA5hUl+G9yU+fMNBM4g/y5oRfqZdZlncq7XZC/89RQm95ETmNxHTfhv/yuus58v9fv+2hdQSwMELQAAAAgAAAAhAAeTGwb//////////woAFABwb2ludHMubnB5AQAQAMAZAAAAAAAAAgQAAAAAAACV2H9ozGEcwPHdDHPm3M6ZmZmzxvfM4TrMtRZaWmtxzZrlNzd3a3Tuzt2ZNT+SpCVJSJIkSZIkSZIkSZIkSZIkSZIkSZLk5PtZ7a2nT/bPsz2vPc/z+T7fz/N8n+/3SGTZktYVjoJrBdutWDy7IWPV+1b5rXgyZgV8VsPGsDUt4PNb6UyqMxHfnB1Umc3F04Nr0qn01kQ0tzGVHKhek/+lK5XJZaLJdalMLP5ngKZoIhvP12e7o+l4/m9/KBgM5DvY6fvfH2dhwd8fh10Os8sOuyyCj7fLXvy/A/8vXgwPwZ1wL7xEae+CD4W74TVwD7wU7oU74GWoHw4vh7vhFXBeXyV8ErwKzvnzwSfAq+Ej4DXwkfCp8FlwP5zzWwsvhAfgnP+ZqGf+BeGj7XKbXYbgks89djkHPgT91ynxh+G8v/Xw6fAGZfz58DHwhXDmf6MhfpmfRfBSeBM8AG9W+m9RfDG8CB6BD4G3Kv23GdrL/W+Hh+Ad8OHw5XAXfKXS/2q45KfEv9YQv9zf9XDmZye8Ch4zxCfepcTXDS+Bb4I74AlD+612mTTEJ/OXhst+LP1n4MyPHJzrqwfO+e2FT0G7Pjjzbwec17cLLs9niX83XNaPtN9jiF98r8Gl/32G+MX74ePsUuZlP1yeB9L+ADwEPwifDD+ktD8MHwM/Ch9rlzI/x5T+j8OZ3ydQ74GfVNqfUvy0IT6Z/zNwF/wsnPl/Ds7z13k496cLhv4l/otw7i+XDOOLX4bz/HBF8atK/NfgXP/X4bL/SP7cgMv9kf3tJtwNv6X4bfgojH8HLuc1mb+7cDmvy/Xdg0+G31f8AbwC/hDO8+MjOPP7MZz5+QQ+Ef4Uzvv/DM7z53O4lDL/L1Avz1+Z/5eG9uKvUM/8fw2fAH9j6F/if6v4O9Rz/3tvaC/P3Q+G9lvs8qPBJb8/wbl/fDa0l/i/KP4Vzve7b3AP/LvS/ocy/k848++XYXzJLwHT+aIQXgYvgjN/h8G98GLD+HJ/nHCu7xI491eX4m4491+Pcn1eON8/ygzji5cb+hevUNpXwrm+qxT3KeNXK15j6F/W31S47C8yf364E14Ll/OhnLsDcPmeJPvHTBtk3qYhvqDBZfwQ/J/3fzj3zzrFw3ALXg+X7w0D7/+G+Abe/+H8frMQXgdvhM+DL4Lz+18TvBjeDOfzsUW5/sXwufAIvBLeCo/B2+Az4O3wMLwDPha+HM7365Vw7u+r4S3wtfAIfD3cB+9U8iumzG+XMr/d8AXwTXA+/xJwPj+TcD4/0nB+f80o6ycHL4f3KOunV1l/ffBR8B1wft/dpczfbiX+Pcr936vk/z443x/7lfW7Hz4bfgBeCz8Ib4Qfgi+F/wZQSwMELQAAAAgAAAAhAOwGIab//////////woAFAByZWNlbnQubnB5AQAQAEgBAAAAAAAAnwAAAAAAAACb7BfqGxDJyFDGUK2eklqcXKRupaBuk2mirqOgnpZfVFKUmBefX5SSChJ3S8wpTgWKF2ckFqQC+RqmBjqaOgq1CuQDLlEGBgZuIGYFYkYglgBiFiA2QsK8QKwHFQdhZqgYiM0HxExQzA4VB5nHBsSGSGaxQ8VAdggDsSIQCwKxABBzQNWBzNCF6ueB8pmh+hmhNEhOHoilgVgdygaJAwBQSwECLQMtAAAACAAAACEAQPwflsMAAABAAQAACQAAAAAAAAAAAAAAgAEAAAAAc3RhdGUubnB5UEsBAi0DLQAAAAgAAAAhAGbCpLOuCAAAwCIAAAkAAAAAAAAAAAAAAIAB/gAAAHJ1bGVzLm5weVBLAQItAy0AAAAIAAAAIQA1xWor9QEAAAAIAAANAAAAAAAAAAAAAACAAecJAABhY2NlcHRpbmcubnB5UEsBAi0DLQAAAAgAAAAhANVI4y/BAAAAWAEAAAoAAAAAAAAAAAAAAIABGwwAAG1vdmluZy5ucHlQSwECLQMtAAAACAAAACEA6A0MpokAAADgCAAACQAAAAAAAAAAAAAAgAEYDQAAd2hlZWwubnB5UEsBAi0DLQAAAAgAAAAhACW44F9yAQAAeAUAAAkAAAAAAAAAAAAAAIAB3A0AAGFnZW50Lm5weVBLAQItAy0AAAAIAAAAIQAHkxsGAgQAAMAZAAAKAAAAAAAAAAAAAACAAYkPAABwb2ludHMubnB5UEsBAi0DLQAAAAgAAAAhAOwGIaafAAAASAEAAAoAAAAAAAAAAAAAAIABxxMAAHJlY2VudC5ucHlQSwUGAAAAAAgACAC/AQAAohQAAAAA</data>
  </checkpoint>
</alcsviz-run>
