<?xml version='1.0' encoding='UTF-8'?>
<!--
  What a learning agent found out about a maze (# wall, . path, F food; Q and G are a second wall and food), saved so
  that training can go on. A condition matches where each neighbour that it names (N is up) shows one of the tiles
  listed. An effect names the neighbours that the rule expects to change, so an empty one means no change. Of the
  matching rules that expect a change, that with the highest quality times reward decides, the first on a tie, and the
  agent makes all its actions without looking. If there is none, fallback says what decides. With avoids-walls, rules
  whose first action leads into a wall in sight are left out.
  A rule or edge with off="true" is switched off, and plays no part.
  Export it as XML to get the same rules with an explanation of what the agent does.
-->
<alcsviz-run version="2" system="beacs" seed="0" seconds="0.0008660019999999768" title="BEACS" selection="before further training, 4 of its rules" slip="0.0">
  <maze wrap="false" name="Woods100" note="As described in Métivier and Lattaud 2002." moves="8" senses="8">
    <row>#########</row>
    <row>#...F...#</row>
    <row>#########</row>
  </maze>
  <progress done="8" total="8" unit="trial" earlier="101"/>
  <parameters>
    <parameter name="explore_trials" value="7"/>
    <parameter name="bootstrap_trials" value="0"/>
    <parameter name="settle_trials" value="0"/>
    <parameter name="test_trials" value="1"/>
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
    <parameter name="genetics" value="true"/>
    <parameter name="subsumption" value="true"/>
    <parameter name="compaction" value="false"/>
    <parameter name="cut_is_terminal" value="true"/>
    <parameter name="bs_max" value="3"/>
    <parameter name="loop_penalty" value="false"/>
    <parameter name="theta_bseq" value="1000"/>
    <parameter name="epsilon_r" value="1e-06"/>
    <parameter name="enhanced_predictions" value="true"/>
    <parameter name="pai_detection" value="true"/>
    <parameter name="revised_sequences" value="true"/>
    <parameter name="double_q" value="true"/>
    <parameter name="revised_genetics" value="true"/>
  </parameters>
  <measures>
    <measure name="steps" value="3.0"/>
    <measure name="success" value="1.0"/>
    <measure name="population" value="25.0"/>
    <measure name="reliable" value="4.0"/>
    <measure name="specificity" value="0.03125"/>
    <measure name="knowledge" value="10.0"/>
    <measure name="ep_error" value="1.875"/>
    <measure name="pai_found" value="1.0"/>
    <measure name="pai_missed" value="0.0"/>
    <measure name="pai_false" value="0.0"/>
    <measure name="paper_steps" value="3.0"/>
    <measure name="pai_states" value="1.0"/>
    <measure name="trial_limit" value="100.0"/>
  </measures>
  <anticipatory-rules fallback="fittest" avoids-walls="false" theta-r="0.9" time="1375">
    <pai-state N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    <rule number="1" actions="N" quality="0.9963655716451936" reward="227.47512246134883" immediate-reward="0.0" reward-a="227.47512246134883" reward-b="194.5066984188527" experience="97" numerosity="1" t-alp="1342" t-ga="1319" t-bseq="1108" t-av="13.619172826455799">
      <condition/>
      <effect/>
    </rule>
    <rule number="2" actions="S" quality="0.9950558176451705" reward="205.90290672082625" immediate-reward="0.0" reward-a="127.88207742834327" reward-b="205.90290672082625" experience="91" numerosity="1" t-alp="1363" t-ga="1338" t-bseq="1108" t-av="15.446946887001346">
      <condition/>
      <effect/>
    </rule>
    <rule number="3" actions="NE" quality="0.9963655716451936" reward="207.73993340347437" immediate-reward="0.0" reward-a="207.73993340347437" reward-b="131.73946296047578" experience="97" numerosity="1" t-alp="1347" t-ga="1283" t-bseq="1108" t-av="14.73861167674584">
      <condition/>
      <effect/>
    </rule>
    <rule number="4" actions="E" quality="0.9991356352246926" reward="177.7728478699169" immediate-reward="0.0" reward-a="177.7728478699169" reward-b="152.07994181899787" experience="112" numerosity="11" t-alp="1373" t-ga="1370" t-bseq="10" t-av="16.786379177644694">
      <condition W="wall"/>
      <effect W="path"/>
    </rule>
    <rule number="5" actions="SE" quality="0.6682897843554689" reward="16.659426734963755" immediate-reward="0.0" reward-b="16.659426734963755" experience="9" numerosity="1" t-alp="1361" t-ga="1291" t-bseq="1291" t-av="7.777777777777778">
      <condition/>
      <effect/>
    </rule>
    <rule number="6" actions="SW" quality="0.5713125000000001" reward="8.861296451669972" immediate-reward="0.0" reward-a="0.41482965705500985" reward-b="8.861296451669972" experience="4" numerosity="1" t-alp="1360" t-ga="1296" t-bseq="1296" t-av="16.0">
      <condition/>
      <effect/>
    </rule>
    <rule number="7" actions="E" quality="0.4019942721111267" reward="4.49342679100843" immediate-reward="0.0" reward-a="4.49342679100843" reward-b="3.58601963982608" experience="16" numerosity="1" t-alp="1374" t-ga="1370" t-bseq="1297" t-av="4.812499999999999">
      <condition E="path"/>
      <effect E="food"/>
      <mark N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path wall food" NW="wall"/>
    </rule>
    <rule number="8" actions="NW" quality="0.5713125000000001" reward="2.432612508910535" immediate-reward="0.0" reward-b="2.432612508910535" experience="4" numerosity="1" t-alp="1355" t-ga="1299" t-bseq="1299" t-av="14.0">
      <condition/>
      <effect/>
    </rule>
    <rule number="9" actions="E" quality="0.6131095312500001" reward="142.625" immediate-reward="185.49375" reward-a="50.0" reward-b="142.625" experience="4" numerosity="1" t-alp="1375" t-ga="1300" t-bseq="1300" t-av="18.75">
      <condition E="food"/>
      <effect E="path"/>
    </rule>
    <rule number="10" actions="W" quality="0.36381440551322997" reward="15.355911179767494" immediate-reward="0.0" reward-a="15.355911179767494" reward-b="14.882471142382405" experience="16" numerosity="1" t-alp="1371" t-ga="1303" t-bseq="1303" t-av="4.25">
      <condition W="path"/>
      <effect W="food"/>
      <mark N="wall" NE="wall" E="path wall food" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="11" actions="E" quality="0.6324540546875002" reward="0.43803420505743" immediate-reward="0.0" reward-a="0.43803420505743" experience="4" numerosity="1" t-alp="1353" t-ga="1304" t-bseq="1304" t-av="12.25">
      <condition W="food"/>
      <effect W="path"/>
    </rule>
    <rule number="12" actions="E" quality="0.33715447719658326" reward="5.120285055574423" immediate-reward="0.0" reward-a="3.155881714257125" reward-b="5.120285055574423" experience="14" numerosity="1" t-alp="1374" t-ga="1370" t-bseq="1308" t-av="4.714285714285714">
      <condition E="path"/>
      <effect E="wall"/>
      <mark N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path wall food" NW="wall"/>
    </rule>
    <rule number="13" actions="E" quality="0.24322789583387047" reward="93.38391749681568" immediate-reward="79.93684696191895" reward-a="93.38391749681568" reward-b="3.1582621606750827" experience="20" numerosity="1" t-alp="1375" t-ga="1370" t-bseq="1309" t-av="3.3000000000000007">
      <condition/>
      <effect/>
      <mark N="wall" NE="wall" E="path food" SE="wall" S="wall" SW="wall" W="path wall food" NW="wall"/>
    </rule>
    <rule number="14" actions="W" quality="0.5927468750000001" reward="0.5997303204326617" immediate-reward="0.0" reward-a="0.5997303204326617" reward-b="0.39555875415929576" experience="4" numerosity="1" t-alp="1351" t-ga="1311" t-bseq="1311" t-av="10.0">
      <condition E="wall"/>
      <effect E="path"/>
    </rule>
    <rule number="15" actions="W" quality="0.6090743638289977" reward="20.729655084182298" immediate-reward="0.0" reward-a="7.652801552237046" reward-b="20.729655084182298" experience="9" numerosity="1" t-alp="1371" t-ga="1312" t-bseq="1312" t-av="6.888888888888889" enhanceable="true">
      <condition E="path" W="path"/>
      <effect W="food"/>
      <mark N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="16" actions="W" quality="0.5713125000000001" reward="185.49375" immediate-reward="185.49375" reward-a="185.49375" experience="3" numerosity="1" t-alp="1359" t-ga="1313" t-bseq="1313" t-av="15.333333333333332">
      <condition W="food"/>
      <effect W="path"/>
    </rule>
    <rule number="17" actions="W" quality="0.3308809401054199" reward="86.72147683330854" immediate-reward="79.93684696191895" reward-a="62.44356357518852" reward-b="86.72147683330854" experience="14" numerosity="1" t-alp="1372" t-ga="1331" t-bseq="1331" t-av="2.928571428571429">
      <condition/>
      <effect/>
      <mark N="wall" NE="wall" E="path wall food" SE="wall" S="wall" SW="wall" W="path food" NW="wall"/>
    </rule>
    <rule number="18" actions="W" quality="0.46412708044921874" reward="25.65290827965047" immediate-reward="0.0" reward-a="13.411670656040206" reward-b="25.65290827965047" experience="8" numerosity="1" t-alp="1371" t-ga="1341" t-bseq="1341" t-av="4.166666666666667">
      <condition W="path"/>
      <effect W="wall"/>
      <mark N="wall" NE="wall" E="path wall food" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="19" actions="E" quality="0.6324540546875002" reward="8.678800185552372" immediate-reward="0.0" reward-a="8.678800185552372" reward-b="0.39682850038091166" experience="4" numerosity="1" t-alp="1374" t-ga="1345" t-bseq="1345" t-av="8.45">
      <condition E="path" W="path"/>
      <effect E="food"/>
    </rule>
    <rule number="20" actions="E" quality="0.5927468750000001" reward="46.68813996501544" immediate-reward="42.86875" reward-a="46.68813996501544" reward-b="0.7725458295211618" experience="3" numerosity="1" t-alp="1350" t-ga="1348" t-bseq="1348" t-av="1.8484848484848484">
      <condition E="wall"/>
      <effect/>
    </rule>
    <rule number="21" actions="W W" quality="0.5" reward="5.531133168816694" immediate-reward="0.0" reward-b="11.062267337633386" experience="1" numerosity="1" t-alp="1352" t-ga="1352" t-bseq="1352" t-av="0.0">
      <condition E="wall"/>
      <effect E="path" W="food"/>
      <pai-state N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="22" actions="E W" quality="0.525" reward="6.489656017432781" immediate-reward="0.0" reward-a="0.03875281411384379" reward-b="12.940560220751717" experience="2" numerosity="1" t-alp="1358" t-ga="1354" t-bseq="1354" t-av="2.0">
      <condition W="food"/>
      <effect/>
      <pai-state N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="23" actions="W" quality="0.5713125000000001" reward="61.14018954039003" immediate-reward="45.125" reward-a="61.14018954039003" reward-b="10.598285405161606" experience="2" numerosity="1" t-alp="1366" t-ga="1364" t-bseq="1364" t-av="3.0625">
      <condition E="food"/>
      <effect E="path"/>
    </rule>
    <rule number="24" actions="W" quality="0.5487500000000001" reward="27.759583725820285" immediate-reward="0.0" reward-a="27.759583725820285" reward-b="14.1776196374759" experience="2" numerosity="1" t-alp="1371" t-ga="1367" t-bseq="1367" t-av="4.095238095238095">
      <condition E="path" W="path"/>
      <effect W="wall"/>
    </rule>
    <rule number="25" actions="W" quality="0.5927468750000001" reward="70.64729672007186" immediate-reward="36.75459453125" reward-a="70.64729672007186" reward-b="26.014562160806108" experience="3" numerosity="1" t-alp="1372" t-ga="1368" t-bseq="1368" t-av="2.4545454545454546">
      <condition W="wall"/>
      <effect/>
    </rule>
  </anticipatory-rules>
  <curves>
    <curve name="steps">
      <x>1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32 33 34 35 36 37 38 39 40 41 42 43 44 45 46 47 48 49 50 51 52 53 54 55 56 57 58 59 60 61 62 63 64 65 66 67 68 69 70 71 72 73 74 75 76 77 78 79 80 81 82 83 84 85 86 87 88 89 90 91 92 93 94 95 96 97 98 99 100 101 102 103 104 105 106 107 108 109</x>
      <y>14.0 47.0 5.0 3.0 6.0 11.0 2.0 2.0 3.0 14.0 21.0 22.0 1.0 6.0 1.0 4.0 3.0 2.0 12.0 1.0 4.0 22.0 38.0 10.0 12.0 14.0 6.0 10.0 8.0 43.0 2.0 13.0 12.0 10.0 3.0 36.0 20.0 2.0 10.0 2.0 26.0 1.0 15.0 19.0 100.0 2.0 17.0 7.0 1.0 7.0 18.0 46.0 35.0 29.0 22.0 10.0 8.0 2.0 8.0 4.0 1.0 39.0 18.0 41.0 2.0 19.0 31.0 17.0 4.0 10.0 3.0 1.0 1.0 18.0 7.0 24.0 22.0 5.0 5.0 18.0 8.0 2.0 7.0 7.0 3.0 24.0 3.0 3.0 6.0 5.0 15.0 19.0 9.0 8.0 3.0 23.0 10.0 6.0 7.0 2.0 1.0 10.0 2.0 11.0 17.0 16.0 13.0 16.0 3.0</y>
    </curve>
    <curve name="knowledge">
      <x>1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32 33 34 35 36 37 38 39 40 41 42 43 44 45 46 47 48 49 50 51 52 53 54 55 56 57 58 59 60 61 62 63 64 65 66 67 68 69 70 71 72 73 74 75 76 77 78 79 80 81 82 83 84 85 86 87 88 89 90 91 92 93 94 95 96 97 98 99 100 102 103 104 105 106 107 108</x>
      <y>0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 20.0 20.0 40.0 40.0 40.0 40.0 40.0 40.0 40.0 40.0 40.0 40.0 40.0 50.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 70.0 70.0 70.0 70.0 80.0 80.0 80.0 80.0 80.0 80.0 80.0 80.0 80.0 80.0 80.0 80.0 80.0 80.0 80.0 90.0 90.0 90.0 90.0 90.0 90.0 90.0 90.0 90.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 100.0 10.0 10.0 10.0 10.0 10.0 10.0 10.0</y>
    </curve>
    <curve name="population">
      <x>1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32 33 34 35 36 37 38 39 40 41 42 43 44 45 46 47 48 49 50 51 52 53 54 55 56 57 58 59 60 61 62 63 64 65 66 67 68 69 70 71 72 73 74 75 76 77 78 79 80 81 82 83 84 85 86 87 88 89 90 91 92 93 94 95 96 97 98 99 100 102 103 104 105 106 107 108</x>
      <y>7.0 17.0 18.0 18.0 19.0 20.0 20.0 20.0 20.0 22.0 24.0 24.0 24.0 24.0 24.0 23.0 23.0 23.0 24.0 24.0 24.0 25.0 25.0 26.0 26.0 26.0 26.0 25.0 24.0 23.0 23.0 23.0 23.0 23.0 23.0 21.0 21.0 21.0 22.0 22.0 22.0 21.0 22.0 22.0 23.0 23.0 23.0 23.0 23.0 23.0 21.0 22.0 22.0 22.0 22.0 22.0 22.0 22.0 22.0 22.0 22.0 22.0 22.0 22.0 22.0 24.0 24.0 24.0 24.0 24.0 24.0 24.0 24.0 24.0 25.0 25.0 25.0 25.0 25.0 26.0 27.0 27.0 27.0 27.0 27.0 26.0 27.0 27.0 27.0 26.0 26.0 27.0 27.0 27.0 27.0 27.0 27.0 27.0 28.0 28.0 9.0 9.0 16.0 16.0 19.0 22.0 25.0</y>
    </curve>
    <curve name="reliable">
      <x>1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32 33 34 35 36 37 38 39 40 41 42 43 44 45 46 47 48 49 50 51 52 53 54 55 56 57 58 59 60 61 62 63 64 65 66 67 68 69 70 71 72 73 74 75 76 77 78 79 80 81 82 83 84 85 86 87 88 89 90 91 92 93 94 95 96 97 98 99 100 102 103 104 105 106 107 108</x>
      <y>0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 1.0 1.0 2.0 2.0 2.0 3.0 3.0 2.0 2.0 2.0 2.0 2.0 2.0 4.0 6.0 6.0 6.0 7.0 9.0 9.0 9.0 11.0 12.0 12.0 12.0 12.0 12.0 12.0 13.0 13.0 13.0 13.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 14.0 15.0 15.0 15.0 15.0 15.0 15.0 15.0 15.0 15.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 16.0 4.0 4.0 4.0 4.0 4.0 4.0 4.0</y>
    </curve>
  </curves>
  <history digest="b2f773ed010358ae">
    <training system="beacs" seed="0" done="101" total="101" environment-steps="1291" rewound="false" picked="false" unit="trial" release="0.2.0" from-checkpoint="false" auto="max_steps" slip="0.0">
      <maze wrap="false" name="Woods100" note="As described in Métivier and Lattaud 2002." moves="8" senses="8">
        <row>#########</row>
        <row>#...F...#</row>
        <row>#########</row>
      </maze>
      <parameters>
        <parameter name="explore_trials" value="100"/>
        <parameter name="bootstrap_trials" value="0"/>
        <parameter name="settle_trials" value="0"/>
        <parameter name="test_trials" value="1"/>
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
        <parameter name="genetics" value="true"/>
        <parameter name="subsumption" value="true"/>
        <parameter name="compaction" value="false"/>
        <parameter name="cut_is_terminal" value="true"/>
        <parameter name="bs_max" value="3"/>
        <parameter name="loop_penalty" value="false"/>
        <parameter name="theta_bseq" value="1000"/>
        <parameter name="epsilon_r" value="1e-06"/>
        <parameter name="enhanced_predictions" value="true"/>
        <parameter name="pai_detection" value="true"/>
        <parameter name="revised_sequences" value="true"/>
        <parameter name="double_q" value="true"/>
        <parameter name="revised_genetics" value="true"/>
      </parameters>
      <measures>
        <measure name="steps" value="1.0"/>
        <measure name="success" value="1.0"/>
        <measure name="population" value="28.0"/>
        <measure name="reliable" value="16.0"/>
        <measure name="specificity" value="0.09375"/>
        <measure name="knowledge" value="100.0"/>
        <measure name="ep_error" value="0.19407994538834955"/>
        <measure name="pai_found" value="1.0"/>
        <measure name="pai_missed" value="0.0"/>
        <measure name="pai_false" value="0.0"/>
        <measure name="paper_steps" value="1.0"/>
        <measure name="pai_states" value="1.0"/>
        <measure name="trial_limit" value="100.0"/>
      </measures>
    </training>
    <filter selection="4 of its rules"/>
    <training system="beacs" seed="0" done="8" total="8" environment-steps="88" rewound="false" picked="false" unit="trial" release="0.2.0" from-checkpoint="false" auto="max_steps" slip="0.0">
      <maze wrap="false" name="Woods100" note="As described in Métivier and Lattaud 2002." moves="8" senses="8">
        <row>#########</row>
        <row>#...F...#</row>
        <row>#########</row>
      </maze>
      <parameters>
        <parameter name="explore_trials" value="7"/>
        <parameter name="bootstrap_trials" value="0"/>
        <parameter name="settle_trials" value="0"/>
        <parameter name="test_trials" value="1"/>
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
        <parameter name="genetics" value="true"/>
        <parameter name="subsumption" value="true"/>
        <parameter name="compaction" value="false"/>
        <parameter name="cut_is_terminal" value="true"/>
        <parameter name="bs_max" value="3"/>
        <parameter name="loop_penalty" value="false"/>
        <parameter name="theta_bseq" value="1000"/>
        <parameter name="epsilon_r" value="1e-06"/>
        <parameter name="enhanced_predictions" value="true"/>
        <parameter name="pai_detection" value="true"/>
        <parameter name="revised_sequences" value="true"/>
        <parameter name="double_q" value="true"/>
        <parameter name="revised_genetics" value="true"/>
      </parameters>
      <measures>
        <measure name="steps" value="3.0"/>
        <measure name="success" value="1.0"/>
        <measure name="population" value="25.0"/>
        <measure name="reliable" value="4.0"/>
        <measure name="specificity" value="0.03125"/>
        <measure name="knowledge" value="10.0"/>
        <measure name="ep_error" value="1.875"/>
        <measure name="pai_found" value="1.0"/>
        <measure name="pai_missed" value="0.0"/>
        <measure name="pai_false" value="0.0"/>
        <measure name="paper_steps" value="3.0"/>
        <measure name="pai_states" value="1.0"/>
        <measure name="trial_limit" value="100.0"/>
      </measures>
    </training>
  </history>
  <beginning>
    <data>H4sIAAAAAAAA/+1a3Y7jthW+36c49V5sAqw1okSJEmpPsC12gwLJFsW22N4NODY9I4wsOZI8P3mjPkdfrN+hfqzxSLKT3aQ3GUAciTx//HgOeayjxXeP25TuTVEmebZ8Ixz3DZlsla+T7Gb55l///DCP3nx3+Wrxp/n8FdHnW12RptToIgMB6RuTVbTJ99ma8j2Grm1LW/2zoW9e04NO07fk0E5Xt2/pAyjz9Z/pH6RB/z3pwoC2NKscj0xq+5nm27dU6nuzpjKH1oq1VoVOrM6Vzugmpzxz6B0xa1LBdKisVrempIdbA7FGr24pM8nNLSwqaglJRZneguSbj5SUtN99S+Vt/lBClKF8AyJDVZKaEirTpKzMGhoyMpuNWbWsTNOJLRvL0FfsUyh93IESvTmtbnV2YzCLHHMis91VT1bN1uispKwlcOjvVi80Wvt5fiyqkVwLBEatODuPh6S6tcbeYnqmrOinvU4TKKgSnl1hHnSxprVZJWtTvrWUm6QAHVDSIIJZjHOttl7Brb4DJ69AAvv1ihEFlFDE65nm+R0sc+hv1ljAC/gyTOctbcBzrVd3WK4nxh7mNYod+sx26vs8WZdzXl3YYucGrQ+3edlaVWtjn1qXlGQAT9fOkGRUYoaYPzSmZoMJ7CsH3O9quPOCzPrG1Hjkm81yVhV7M2PjSvTBG+CUm009213KBgL4nS6skPePu7ywTqFL+vePP/Cq3Rj4GeAq4SbNOljhvISPkJBpayp8xc6USWv81rkpnVfzOQJFp6vyPvl5XuyzLqxm3ozKJ3jUdjm7hmuWeDRmvZy5fMM+XOLecV039P1AhXHzF/ozrFeVmuXsL+/f/fUTU6fwCA7VmWQ7eLksqBhKk52VMrvE9BY2BB8KjT4sUglc2PmXs88Ir1K40JzlFZ7flVixclUk14ALkP/43/9UyX1iCgvbD7qq9H5Nnut6zoy2+b2BqREbkpX1LWuDviJ/uHzd/i0u+LE34DjOB1yvXwy84FhcsOV2CrsivylMCQPha8uZcAXgyCudNvf7LKl40ROdzhDxRQqrGdOLmlsXmHCFna0xpOtokOAlzQtzZQUAwHud7q2aRkJfRsNynedViZ1od8w0zlKaCgt4Pn2FiH5hUj2lAYO2+vEKfrU7z3zQJWmedVN1nWhU8mGqL7m8cS5T6Z54NxilvNHbbZ80HidFnFX6KunJFaNia9qiRxufoIUbdNTe+DrWgm8OJk/5SU2sD6syIXi77xnrjxqLw+GsdcN+ZKqEt5jGn+2mOOY/5f663ON0wo5yHsMq3+7qHbujr7eXMQ2rfXWVlFeIw22ScaCeY9Z1eQXP7mjHUcHRtLvaGQiuns40qF6b69L81A/58YVv3L/nU8LM3XB0wibD2b8y66tdYdZJfZSeN+udTq7W2LGewzu5foW5T0rowmz2SNv4HDgH33W+v8amdEDgLCUTrrW4eL7dLpDolHts3vVerDO4ZIIsMC+ecDJygtNmDjiekoo3vdmzXKE7texyzXlfd2I+DfkME15cn3J2R0zmZaUrQx+XM84bZvTxfXuHG049Z/Sp6/rUjn363N7hpqb62Ha1zmzzjGy/veaDBadPkxktZx9nbdZlDYuDwFeRCqQnVcindp2ELWeeDJ1IBMKTPojcKER6st3CL2DwvCXiM7vhmOtBnppyfo1BVzpK+lHsu4qVBTj5kCUWCa/+chZDN+w1RV4iI7Q2V3OdIgkQXsT4zW+gQXgCR3g15yDAk3Dtk77Hve8o1w1UIPxAxkEoZYMzkO5y7QYddNW5cYvWBcPVnvp95JD+dMghiWny1Ro531PSDT2hhAgiEHbI+ZEjlS+kdJUSUknYeBI6IYUTSOVFoRvEMhAB4OlhNyCyD14E6lHwYFoLnsdp2RB4oePLMHJVLDwgLL2vgR10Hbzu/bHbuUEQCRViqgpn7QE8AfA8FXqBq3zfddVZfjfAdAAPq+NErufBvQVUxgqGPfM8uNooeBaw2vOicfBEFEeIJKmEG3vIB2pX+iLPkz30jsGLQi8K/MAPlQh4Nq3niTh0MCThQghZDwTneN4AUw88FThALIxkzCm+Oopa4aoj8LAhdHEr7UONXn3fxG1NxFErHS8MYhFKIUMVwgEHsKOjza0LXx6w+9+LOF5cvNy47X6+2hf4IdCEun1oEuQ6F+0W7vFSkEc+SQooJEURxSRcEoKER8InIUkEJEISikREIsYPDfLA45HnkyfJC8gLyVPkReTF5LvkC/Ih0idfkh+QH5KvyI/Ij0m6JAVJjyQ0SpIByZCkIhmRjClwKRAUeBT4FMCggIKQAkVBREFMoUuhoNCj0KdQUgh7QwoVhRGFMSmXlCDlkfJJSVIBKUxHkYpIxRS5FAmKPIp8iiRFAUUhRZhtRFFMsUuxoNij2KdYUhxQHFKsKAYYjAbgcMXi4rED7ekS64mpKDQBLh9XiEvg5Qx5zcWdlsyzvdzNN5aOmRs+298OWnJ+wD7IWrsxHrCc3MVjksVbNqvH3vEYP/lM6fFT122NalULtlnElqWj4rnwxbbZ/1YLs/hM7jF5PYnWBH6wRA2XbyXanhYHq8TnJ8EyLWVrpe1tOXjU62bPCq2NLIwvVtUaaCfeotcib6m7abFWZrOkFh9WynOxemrFi4unJjwubHwMxMpdlj+k/Abjj3j5RfHyPFYY+9/iqj2cG/nrmsB6xVdpFEs5aiIbKF+liVnKuU0d1P/X9ozY2uW7fWrf1v0RXF8QXHar7vZru2HaTfcQHL07ewrYXXao6XZLu2Uek9hDwDb2dDlq7IAVeiTl6NEeDIfGGnRouoOy7jtD1JGAX/k4CsnQwAGIozsLiT1ghpqh0QOIo2yHAXsOojkjtgqTJhqvD/6IrC+IrN/iyLIbc3O1eaJN95qr39e/b9M/dpg2jeEoby+beNZJ4Ghj86CjxiZkX6c5ZGBn3NlM9HdqhuJlUad89vfR4haVRLz1onVyg5dceEMjNmsVhWKD351rvB5q32N19c2xQtFIEcRk90mRZ1uUofAeDL++7Osx/BjHr0+uy3Yv0nbJ6o5rTk016FnxBCGN93V4f+Q6WOEZbYp8O0cBbXW3y1GS65j0vsqXs17R4XnRyf5Y/50LT5PFp8PgQAHqBOehEPW88tL87B0sx5wuKQ2ynS4rDbKdKC0N8kyWl355iWkYhfEy04npT5SahjnHyk2D1OMlp2GoxstOE/SDpacJ+uHy0wTDcAlqgmGwDDW81IOlqEHSkXLUMO5TJalhzz5Rlho26URpapjpjPLUsOuNlKgGiU+XqSbWb7RUNRV8Y+WqYZ5zS1aD3KfLVoNs55WuBlkny1eTyiarozi8jspYVlZbympf0B26nr307L4fwAHaVUhe0u5XqNL1yvWT1L2fsa14TtIn5HfJeWcOEqEpe/CFUbJBca5XP0UeGfM76vFZHF5d9b6amNRjdlemKPL+7ihilHZilGn8KPJRbJpSyD5mPzM71GyngQP9NilRGu1/jTAxI6ug/k6mKaByVW4cgZ1G0e3404uTJtlC5bmLb79LuUqTbYLa6OHjlL4S5ChNnbV92dimkc3zJklReZ/4bKiuz140WSq+X7rofcB0+ep/CDFK0h8oAAA=</data>
  </beginning>
  <frames digest="83392086a4e4c2d4">
    <frame at="101" stage="2" environment-steps="1291" feeds-every-start="false" population="4" nodes="0" steps="100.0" success="0.0" limit="100" falls="0.0" moves="eJxjYWBgYGGAAkYgZABj7Fw0gF8xGhcABqUAGQ==" aliases="69862491202" rules="eJwBRAC7/zyycNs8ryGzktt+P6zQdkMBbXINlRsFu0A1R34/IHluQwDDQfRosnTsN/q7fj95bVpDAOzSozeXQNhhH6Z/P9+gREMBF5MeSA=="/>
    <frame at="102" stage="2" environment-steps="1301" feeds-every-start="false" population="9" nodes="0" steps="51.0" success="0.5" limit="100" falls="0.0" moves="eJxjYWBgYGGAAxa8XDSAIsuIzhUAkgIILgAMtABM" aliases="69862491202" rules="eJyz2VRw22a94mbDV3X2BZVZzgy5RbxTpVl3O5i619krVOY5Mx52/JKxqeSN+aTbdfaVuVHODG8uLTaf7nAjce6qenv2M1bOjEFszkszlif+TUtjs++zFnVkqA5cd7lALzmQgYHBngEEbjzxu3+35vU8mADj0rMfT164/U8JriLir/8sW2HhWoiAhxMjAD0rNr8="/>
    <frame at="103" stage="2" environment-steps="1303" feeds-every-start="false" population="9" nodes="0" steps="51.0" success="0.5" limit="100" falls="0.0" moves="eJxjYWBgYGGAAxa8XDSAIsuIzmUEk3AuAAsuAC4=" aliases="69862491202" rules="eJyz2VRw22a94mbDV3X2BZVZzoy5RbxTpVl3OzjE1tmv7klyZjjs+CVjU8kb80m36+wrc6OcGd5cWmw+3eFG4txV9fbsZ6ycGYPYnJdmLE/8m5bGZt9nLerIUB247nKBXnIgAwODPQMI3Hjid/9uzet5MAHGpWc/nrxw+58SXEXEX/9ZtsLCtSAzGBg8nBgBm1M4RA=="/>
    <frame at="104" stage="2" environment-steps="1314" feeds-every-start="false" population="16" nodes="0" steps="34.5" success="0.6666666666666666" limit="100" falls="0.0" moves="eJxjYWBgYGGAAxa8XDTgAMXYFDOiyjIyAAAlnAEj" aliases="69862491202" rules="eJyz2VRw22a94mbDV3X2BZVZzgy5RbxTpVl3OzjE1tmv7klyZjjs+CVjU8kb80m36+wrc6OcGd5cWmw+3eFG4txV9fbsZ6ycGYPYnJdmLE/82+koZJ94lNeRoTpw3eUCveTAtDQ2ewYQuPHE7/7dmtfzbLme24H4jEvPfjx54fY/JSAboiLir/8sW2HhWogWDydGsYwfHbEe+TLGxp8hWubG9bWXvHP2h2tJldj0VGj2vRNwgSDemavYEvfegFvr/8tw2R2GjdFwFc9dVPcdmHcgEi5wZYHEu7TE7VwQAaC1AEtwWtY="/>
    <frame at="105" stage="2" environment-steps="1331" feeds-every-start="false" population="16" nodes="0" steps="34.5" success="0.6666666666666666" limit="100" falls="0.0" moves="eJxjYWBgYGGAAkYGByDpgOCyIMtiABTFhLgAXJICEw==" aliases="69862491202" rules="eJyz2VRw22a94mbRH3X2BZVZzgy5RbxTpVl3OzjE1tmv7klyZjjs+CVjU8kbc5CKytwoZ4Y3lxabT3e4kTh3Vb09+xkrZ8YgNuelGcsT/za9ULTn7OVxZKgOXHe5QC85MC2NzZ4BBG488bt/t+b1vN96e+zMTs2xZVh69uPJC7f/KcFVRPz1n2UrLFwLEfBwYhTL+NER65Ev867mtp3tqQgHxrlxfe0l75z9nfaJ2+9XcrRlSJXY9FRo9r0TBz5xQASCeGeuYkvce6P0wy07sID/L8Nldxg2Rj+s4oHY8txFdd+BeQciQS41NhZxYLyyQOJdWuJ2Loi1h50YAfrwbcY="/>
    <frame at="106" stage="2" environment-steps="1347" feeds-every-start="false" population="19" nodes="0" steps="34.5" success="0.6666666666666666" limit="100" falls="0.0" moves="eJxjYWBgYGGAAkYGByDpgOCyIMtiABTFhLgAXJICEw==" aliases="69862491202" rules="eJyz2VRw22a94uYLgvX2iyqTnRlyi3inSrPudvg5o85+nmiCM8Nhxy8Zm0remLuz1ttX5kY5M7y5tNh8usONxJJd9fY3jxo6MwaxOS/NWJ7499EcNfu3yzodGaoD110u0EsOfFjFY3//OK8jw40nfvfv1ryet+DjLrtzL1bYMyw9+/Hkhdv/lEAq5uYus2KI+Os/y1ZYuLbTUciegeGwE6NYxo+OWI98mermC3ZBno6ODHPj+tpL3jn7O+0Tt9+v5GjLkCqx6anQ7Hsn/l55Zbft1nl7hiDemavYEvfeuBi8ya7zhY8Tg/8vw2V3GDZGg2xhAIHnLqr7Dsw7ECl6QdKe57+BI8OVBRLv0hK3c6WlsUGsFT6aoxM6w51NM+a/3bFTtY4MmqfDpaVZuAJAKkACjJMsnj+I2Fg9BWicPdgvAKxzi5U="/>
    <frame at="107" stage="2" environment-steps="1360" feeds-every-start="false" population="22" nodes="0" steps="34.5" success="0.6666666666666666" limit="100" falls="0.0" moves="eJxjYWBgYGGAAkYGByDpgOCyIMtiABTFhLgAXJICEw==" aliases="69862491202" rules="eJwBdgGJ/jyycNs8ryGz0BF/P6J5Y0MAbXINlRsFu0Dtqn4/xk9XQwDDQfRosnTsN9ARfz9svU9DAOzSozeXQNhhdLp/P9nFMUMBUgZDpWinYf3inCY/7aaJQQB7Ua7TcC5jUeF6DD/fxw1BANjkTt/dfOuevpixPs7oqD8Apc3xydDb/iKJQRI/7K8bQABY/U+aPRMTfYlBEj8AAMNCARZo+IhdSG8cwbHkPnbzPUEAnV6Oh3TuQ0+C6CE/BUbgPgBlGLLlEpveyCQX3z7Rqu8/AFINmaoGYb3YOmmpPglkO0IAT/oxptwAsVtCvhc/rYbKPgDnRCW+wJ7AWZbELD+JDE9BAdSgGO5mYbcKiUESPwCgDkMBE8VsLFWYRwYI/s8+jK9/QgApy1cbGwQKUGB25j6HaWpBAZI45+BYsXuUAAAAP87oqD8AERHJYRvUkiRCvhc/qMA6QgAnSon9AR+rIQAAAD8L/7BAAKfLAxNGBjhgZmYGP0Orz0AAk5Cdog=="/>
    <frame at="108" stage="2" environment-steps="1376" feeds-every-start="false" population="25" nodes="0" steps="34.5" success="0.6666666666666666" limit="100" falls="0.0" moves="eJxjYWBgYGGAAkYGByDpgOCyIMtiABTFhLgAXJICEw==" aliases="69862491202" rules="eJyz2VRw22a94uYLgvX2iyqTnRlyi3inSrPudvi1u85e9bmvM8Nhxy8Zm0remINU5Oz1d2Z4c2mx+XSHG4lRx+vtbx41dGYMYnNemrE88S+XqLZ9k1urI0N14LrLBXrJgZ2OQvb3j/M6Mtx44nf/bs3reYaXztqpn+p3YFh69uPJC7f/KYFUvFkv7cAQ8dd/lq2wcO3+LzL2DAv4nBnFMn50xHrkyzxy3WVX0FbhyDA3rq+95J2zf9MLRXtWtwd2DKkSm54Kzb53onn+GruEm4sdGIJ4Z65iS9x7Y49Apd3EI7ucGPx/GS67w7Ax2mmfuP3atlN2DM9dVPcdmHcg0ueNtH3otaWODFcWSLxLS9zOBXIH2Frhozk6oTPc2awyV9rN8mx2YtA8HS4tzcIVILjorV36u4uOjJMsnj+I2Fg9BeSOuDtcjgyCgicTpa9MUgHZsuKAlRODulfnX0b51YoMDAz23P83ODAsP80s7MZmkZCWxmbvvPq8A0PTR7Oa1Vb8H0HW9vWXODFYHZrhLKN35M3DKh77hcL3HBnPl8xZkqChcQ1kaJZ3rxMDAFjusbU="/>
    <frame at="109" stage="2" environment-steps="1379" feeds-every-start="false" population="25" nodes="0" steps="34.5" success="0.6666666666666666" limit="100" falls="0.0" moves="eJxjYWBgYGGAAkYGByDpgOCyIMtiABTFhLgAXJICEw==" aliases="69862491202" rules="eJwBqQFW/jyycNs8ryGz0BF/P6J5Y0MAbXINlRsFu0D6u34/JedNQwDDQfRosnTsN9ARfz9svU9DAOzSozeXQNhhWsd/P9nFMUMBUgZDpWinYf0KFSs/gkaFQQB7Ua7TcC5jUYlBEj/fxw1BANjkTt/dfOueMdLNPifKj0AApc3xydDb/iKJQRI/7K8bQABY/U+aPRMTfb/0HD8AoA5DARZo+IhdSG8c4kW6PtCxdUEAnV6Oh3TuQ0+C6CE/BUbgPgBlGLLlEpveyIOfrD5g2aNAAFINmaoGYb3YvBB5PpHEukIAT/oxptwAsVtCvhc/7YcZPwDnRCW+wJ7AWUzsGz9V1qVBANSgGO5mYbcKiUESP2Z+OUMBE8VsLFWYRwY6aak+ZXGtQgApy1cbGwQKUBGi7T4oOc1BAZI45+BYsXuUgughP17cCkEAERHJYRvUkiRCvhc/qMA6QgAnSon9AR+rIQAAAD8L/7BAAKfLAxNGBjhgZmYGP0Orz0AAgvE2fKs6D/GJQRI/jo90QgA6wphDHC7E7OF6DD+hE95BAc90nKRgKCjWQr4XP2pLjUIAbW+xYg=="/>
  </frames>
</alcsviz-run>
