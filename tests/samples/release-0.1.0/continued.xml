<?xml version='1.0' encoding='UTF-8'?>
<!--
  What a learning agent found out about a maze (# wall, . path, F food; Q and G are a second wall and food).
  The agent senses its eight neighbours N, NE, E, SE, S, SW, W, NW, and moves to one of them. A rule or edge
  applies where every neighbour named in its condition shows one of the tiles listed.
-->
<alcsviz-run version="1" system="bacs" seed="2" slip="0.0" seconds="0.0011395279999999453">
  <maze wrap="false" name="MazeF1" note="As described in Stolzmann 1999.">
    <row>####</row>
    <row>#.F#</row>
    <row>#.##</row>
    <row>#..#</row>
    <row>#.##</row>
    <row>####</row>
  </maze>
  <progress done="110" total="110" unit="trial" earlier="360"/>
  <parameters>
    <parameter name="explore_trials" value="50"/>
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
    <measure name="steps" value="2.05"/>
    <measure name="knowledge" value="78.57142857142857"/>
    <measure name="population" value="162.0"/>
    <measure name="reliable" value="34.0"/>
    <measure name="specificity" value="0.3014705882352941"/>
    <measure name="ep_error" value="1.25"/>
    <measure name="paper_steps" value="2.05"/>
  </measures>
  <anticipatory-rules fallback="random" avoids-walls="false" theta-r="0.9" time="4231">
    <rule number="1" actions="NW" quality="0.35847236086606626" reward="886.722271457162" immediate-reward="0.0" experience="235" numerosity="1" t-alp="4230" t-ga="4196" t-bseq="3" t-av="10.061115396229061">
      <condition/>
      <effect/>
      <mark N="wall" NE="wall" E="wall" SE="wall" S="wall" SW="path" W="path" NW="path"/>
    </rule>
    <rule number="2" actions="E" quality="0.6301263278616358" reward="999.9351633462285" immediate-reward="999.9351309116844" experience="158" numerosity="16" t-alp="4218" t-ga="4134" t-bseq="6" t-av="44.82459578453148">
      <condition E="food"/>
      <effect E="path"/>
      <mark N="wall" NE="wall" E="food" SE="wall" S="path" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="3" actions="SE" quality="0.8144926884575241" reward="736.8423722805632" immediate-reward="0.0" experience="210" numerosity="1" t-alp="4212" t-ga="4149" t-bseq="15" t-av="25.881967138782258">
      <condition/>
      <effect/>
      <mark N="path" NE="food" E="wall" SE="path" S="path" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="4" actions="SW" quality="0.18400325998370898" reward="741.9865667238709" immediate-reward="0.0" experience="230" numerosity="1" t-alp="4214" t-ga="4114" t-bseq="16" t-av="13.611801808322971">
      <condition/>
      <effect/>
      <mark N="wall" NE="wall" E="wall" SE="wall" S="wall" SW="path" W="path" NW="path"/>
    </rule>
    <rule number="5" actions="W" quality="0.9998488877611762" reward="999.9071556765846" immediate-reward="999.9071092312005" experience="151" numerosity="19" t-alp="3515" t-ga="3480" t-bseq="20" t-av="24.223856689215733">
      <condition W="food"/>
      <effect W="path"/>
    </rule>
    <rule number="6" actions="W" quality="0.6213145269785852" reward="929.52849414958" immediate-reward="0.0" experience="254" numerosity="1" t-alp="3514" t-ga="3510" t-bseq="24" t-av="14.234994467398039">
      <condition E="path" W="path"/>
      <effect W="food"/>
      <mark N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="7" actions="E" quality="0.9989725563928236" reward="767.0499792842203" immediate-reward="0.0" experience="116" numerosity="19" t-alp="4205" t-ga="4179" t-bseq="29" t-av="30.0503273431455">
      <condition E="wall"/>
      <effect/>
    </rule>
    <rule number="8" actions="W" quality="0.9995329317742424" reward="746.9369548448152" immediate-reward="0.0" experience="133" numerosity="19" t-alp="4229" t-ga="4229" t-bseq="57" t-av="28.942023388933798">
      <condition W="wall"/>
      <effect/>
    </rule>
    <rule number="9" actions="W" quality="0.8070536873087626" reward="530.6233573260856" immediate-reward="0.0" experience="79" numerosity="1" t-alp="4166" t-ga="4031" t-bseq="69" t-av="76.34428786735806">
      <condition E="food"/>
      <effect E="path"/>
      <mark N="wall" NE="wall" E="food" SE="wall" S="path" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="10" actions="W" quality="0.3286050975904921" reward="929.5284884447138" immediate-reward="0.0" experience="248" numerosity="1" t-alp="3514" t-ga="3510" t-bseq="70" t-av="14.234992735555068">
      <condition E="path" W="path"/>
      <effect W="wall"/>
      <mark N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="11" actions="E" quality="0.5264355490003843" reward="915.8944387427341" immediate-reward="0.0" experience="180" numerosity="1" t-alp="3492" t-ga="3492" t-bseq="84" t-av="18.836115520110514">
      <condition E="path" W="path"/>
      <effect E="food"/>
      <mark N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="12" actions="E" quality="0.9967199284097872" reward="505.024406143657" immediate-reward="0.4696973237088022" experience="91" numerosity="19" t-alp="3511" t-ga="3433" t-bseq="86" t-av="42.51445081718417">
      <condition W="food"/>
      <effect W="path"/>
    </rule>
    <rule number="13" actions="E" quality="0.3869086110048673" reward="915.8949910863403" immediate-reward="0.0" experience="177" numerosity="1" t-alp="3492" t-ga="3492" t-bseq="138" t-av="18.835811304207187">
      <condition E="path" W="path"/>
      <effect E="wall"/>
      <mark N="wall" NE="wall" E="path" SE="wall" S="wall" SW="wall" W="path" NW="wall"/>
    </rule>
    <rule number="14" actions="E E" quality="0.2773816234830801" reward="795.6352179385534" immediate-reward="23.164561507987667" experience="182" numerosity="1" t-alp="4210" t-ga="162" t-bseq="162" t-av="30.340659646794993">
      <condition W="wall"/>
      <effect E="food" W="path"/>
      <mark N="path wall" NE="wall" E="path food" SE="wall" S="path" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="15" actions="W W" quality="0.7706648694892978" reward="807.1484558934261" immediate-reward="0.0" experience="73" numerosity="1" t-alp="4164" t-ga="204" t-bseq="204" t-av="64.14215947429322">
      <condition E="food"/>
      <effect E="path" W="wall"/>
    </rule>
    <rule number="16" actions="W W" quality="0.32338998834682664" reward="785.8066308696415" immediate-reward="0.0" experience="121" numerosity="1" t-alp="4223" t-ga="501" t-bseq="501" t-av="33.1561215842402">
      <condition E="wall"/>
      <effect E="path" W="food"/>
      <mark N="wall" NE="wall" E="wall" SE="wall" S="wall" SW="path" W="path" NW="path"/>
    </rule>
    <rule number="17" actions="E E" quality="0.9953030267629119" reward="744.2394700618999" immediate-reward="0.0" experience="50" numerosity="1" t-alp="3473" t-ga="513" t-bseq="513" t-av="52.918047402093364">
      <condition W="food"/>
      <effect E="wall" W="path"/>
    </rule>
    <rule number="18" actions="E W" quality="0.15374289986311987" reward="879.6962807760611" immediate-reward="0.0" experience="54" numerosity="1" t-alp="3479" t-ga="767" t-bseq="767" t-av="52.30631611965538">
      <condition W="food"/>
      <effect/>
    </rule>
    <rule number="19" actions="E" quality="0.9932019344372486" reward="655.8521506296275" immediate-reward="0.0" experience="26" numerosity="1" t-alp="4221" t-ga="4136" t-bseq="3518" t-av="29.063812881709605">
      <condition N="path" E="path" S="path" SW="wall" W="wall" NW="wall"/>
      <effect N="wall" E="wall" S="wall" SW="path" W="path" NW="path"/>
    </rule>
    <rule number="20" actions="W" quality="0.995983705184753" reward="652.1568697928159" immediate-reward="0.0" experience="26" numerosity="1" t-alp="4192" t-ga="4123" t-bseq="3525" t-av="27.88043717342774">
      <condition N="wall" E="wall" S="wall" SW="path" W="path" NW="path"/>
      <effect N="path" E="path" S="path" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="21" actions="SW" quality="0.998213435154255" reward="715.480438063674" immediate-reward="0.0" experience="33" numerosity="1" t-alp="4214" t-ga="4114" t-bseq="3547" t-av="23.82575533852394">
      <condition N="wall" NE="wall" SW="path" W="path" NW="path"/>
      <effect N="path" NE="path" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="22" actions="SW" quality="0.9924879609644347" reward="762.3961025624719" immediate-reward="0.0" experience="34" numerosity="1" t-alp="4181" t-ga="4100" t-bseq="3553" t-av="19.31689963459934">
      <condition W="wall"/>
      <effect/>
    </rule>
    <rule number="23" actions="N" quality="0.9996877355383658" reward="709.5054713515858" immediate-reward="0.0" experience="37" numerosity="4" t-alp="4220" t-ga="4102" t-bseq="3554" t-av="20.444815916895607">
      <condition NE="path" E="wall" S="wall"/>
      <effect NE="wall" E="path" S="path"/>
    </rule>
    <rule number="24" actions="S" quality="0.9981215406925776" reward="711.3368236594785" immediate-reward="0.0" experience="30" numerosity="2" t-alp="4173" t-ga="4042" t-bseq="3555" t-av="21.242291741562962">
      <condition NE="wall" E="path" S="path"/>
      <effect NE="path" E="wall" S="wall"/>
    </rule>
    <rule number="25" actions="SW" quality="0.9935593655318822" reward="762.3961025624719" immediate-reward="0.0" experience="33" numerosity="2" t-alp="4181" t-ga="4100" t-bseq="3556" t-av="19.721156525181947">
      <condition NW="wall"/>
      <effect/>
    </rule>
    <rule number="26" actions="NE" quality="0.9979181894879996" reward="752.1966983302948" immediate-reward="0.0" experience="35" numerosity="2" t-alp="4215" t-ga="4113" t-bseq="3563" t-av="19.691587247512043">
      <condition N="path" NE="path" SW="wall" W="wall" NW="wall"/>
      <effect N="wall" NE="wall" SW="path" W="path" NW="path"/>
    </rule>
    <rule number="27" actions="SW" quality="0.9820370318997212" reward="762.2487002326907" immediate-reward="0.0" experience="29" numerosity="2" t-alp="4181" t-ga="4100" t-bseq="3591" t-av="21.416359762378214">
      <condition N="path"/>
      <effect/>
    </rule>
    <rule number="28" actions="NE" quality="0.9472789528998095" reward="734.9067104421148" immediate-reward="0.0" experience="11" numerosity="3" t-alp="4184" t-ga="4124" t-bseq="3599" t-av="54.99493291212439">
      <condition E="path"/>
      <effect/>
    </rule>
    <rule number="29" actions="NE" quality="0.9188389482859863" reward="738.4835899664264" immediate-reward="0.0" experience="12" numerosity="2" t-alp="4195" t-ga="4191" t-bseq="3611" t-av="50.21434970709291">
      <condition SW="path"/>
      <effect/>
    </rule>
    <rule number="30" actions="SW" quality="0.8777087845267346" reward="737.8188059266771" immediate-reward="0.0" experience="12" numerosity="1" t-alp="4120" t-ga="4100" t-bseq="3613" t-av="43.80075542850341">
      <condition NE="path"/>
      <effect/>
    </rule>
    <rule number="31" actions="SW" quality="0.8712597365868788" reward="715.480438063674" immediate-reward="0.0" experience="28" numerosity="3" t-alp="4214" t-ga="4114" t-bseq="3627" t-av="23.490174765467685">
      <condition N="wall" NE="wall" SW="path"/>
      <effect N="path" NE="path" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="32" actions="SW" quality="0.8712597365868788" reward="715.480438063674" immediate-reward="0.0" experience="28" numerosity="1" t-alp="4214" t-ga="4114" t-bseq="3627" t-av="23.490174765467685">
      <condition NW="path"/>
      <effect N="path" NE="path" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="33" actions="S" quality="0.9263131385038793" reward="711.3368236594785" immediate-reward="0.0" experience="27" numerosity="3" t-alp="4173" t-ga="4042" t-bseq="3632" t-av="21.04622386439019">
      <condition E="path" S="path"/>
      <effect NE="path" E="wall" S="wall"/>
    </rule>
    <rule number="34" actions="N" quality="0.25957564141736245" reward="705.4208012357979" immediate-reward="0.0" experience="46" numerosity="1" t-alp="4220" t-ga="4116" t-bseq="3634" t-av="14.92236074193546">
      <condition E="wall" S="wall"/>
      <effect NE="wall" E="path" S="path"/>
      <mark N="wall" NE="wall" E="wall" SE="wall" S="wall" SW="path" W="path" NW="path"/>
    </rule>
    <rule number="35" actions="SW" quality="0.9581887312039093" reward="758.4070937747257" immediate-reward="0.0" experience="27" numerosity="3" t-alp="4181" t-ga="4100" t-bseq="3642" t-av="20.614603690536036">
      <condition SW="wall"/>
      <effect/>
    </rule>
    <rule number="36" actions="N" quality="0.94285237845703" reward="865.451271645329" immediate-reward="0.0" experience="21" numerosity="2" t-alp="4224" t-ga="4224" t-bseq="3646" t-av="28.323720738127463">
      <condition NE="wall" E="path" SE="wall"/>
      <effect NE="food" E="wall" SE="path"/>
    </rule>
    <rule number="37" actions="N" quality="0.8372613190372434" reward="752.49762460357" immediate-reward="0.0" experience="13" numerosity="2" t-alp="4203" t-ga="4203" t-bseq="3655" t-av="43.405724212503785">
      <condition N="path" NE="food" E="wall" SE="path"/>
      <effect N="wall" NE="wall" E="food" SE="wall"/>
    </rule>
    <rule number="38" actions="S" quality="0.8801577283304909" reward="834.4232998452381" immediate-reward="0.0" experience="11" numerosity="3" t-alp="4228" t-ga="4161" t-bseq="3659" t-av="53.60937893716772">
      <condition N="wall" NE="wall" E="food" SE="wall"/>
      <effect N="path" NE="food" E="wall" SE="path"/>
    </rule>
    <rule number="39" actions="NE" quality="0.9871146189298022" reward="998.1699479471957" immediate-reward="992.3485718846182" experience="35" numerosity="1" t-alp="4231" t-ga="4194" t-bseq="3660" t-av="15.352724973327883">
      <condition N="path" NE="food" SE="path" S="path" SW="wall" W="wall"/>
      <effect N="wall" NE="wall" SE="wall" S="wall" SW="path" W="path"/>
    </rule>
    <rule number="40" actions="N" quality="0.9120625120888628" reward="722.0138355983283" immediate-reward="0.0" experience="28" numerosity="2" t-alp="4190" t-ga="4157" t-bseq="3661" t-av="18.556177555682968">
      <condition N="wall"/>
      <effect/>
    </rule>
    <rule number="41" actions="E" quality="0.7298199561686817" reward="759.3229818775874" immediate-reward="369.7505902753906" experience="9" numerosity="1" t-alp="4218" t-ga="4134" t-bseq="3663" t-av="64.35633409811898">
      <condition E="food" S="path" SW="wall" W="wall"/>
      <effect E="wall" S="wall" SW="path" W="path"/>
    </rule>
    <rule number="42" actions="E W" quality="0.5927468750000001" reward="796.5641670249532" immediate-reward="185.49375" experience="4" numerosity="1" t-alp="4219" t-ga="3664" t-bseq="3664" t-av="151.12922256189225">
      <condition E="food" S="path" SW="wall" W="wall"/>
      <effect E="wall" S="wall" SW="path" W="path"/>
    </rule>
    <rule number="43" actions="S" quality="0.8861498419139664" reward="729.2608078038558" immediate-reward="0.0" experience="13" numerosity="2" t-alp="4121" t-ga="4099" t-bseq="3669" t-av="36.320616145646355">
      <condition NE="path"/>
      <effect/>
    </rule>
    <rule number="44" actions="NE" quality="0.894481709103496" reward="752.1966983302948" immediate-reward="0.0" experience="32" numerosity="1" t-alp="4215" t-ga="4113" t-bseq="3672" t-av="18.550851789250405">
      <condition N="path" NE="path" SW="wall" W="wall"/>
      <effect N="wall" NE="wall" SW="path" W="path" NW="path"/>
    </rule>
    <rule number="45" actions="NW" quality="0.9932313406639834" reward="889.1148658329087" immediate-reward="0.0" experience="20" numerosity="2" t-alp="4216" t-ga="4196" t-bseq="3677" t-av="28.077172673625466">
      <condition N="wall" NE="wall" SE="wall" S="wall" SW="path" W="path" NW="path"/>
      <effect N="path" NE="food" SE="path" S="path" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="46" actions="N" quality="0.7683543849201235" reward="739.564056297564" immediate-reward="0.0" experience="15" numerosity="1" t-alp="4190" t-ga="4116" t-bseq="3682" t-av="34.788760585815275">
      <condition SW="path"/>
      <effect/>
    </rule>
    <rule number="47" actions="N" quality="0.8829070107913473" reward="709.167628285582" immediate-reward="0.0" experience="27" numerosity="1" t-alp="4220" t-ga="4102" t-bseq="3691" t-av="20.893122977741495">
      <condition E="wall" S="wall" SW="wall"/>
      <effect NE="wall" E="path" S="path"/>
    </rule>
    <rule number="48" actions="NE" quality="0.9352404441447717" reward="722.1986377761438" immediate-reward="24.4727817729154" experience="26" numerosity="4" t-alp="4226" t-ga="4191" t-bseq="3692" t-av="21.075148962570424">
      <condition NE="wall"/>
      <effect/>
    </rule>
    <rule number="49" actions="N" quality="0.7683543849201235" reward="738.1497888257749" immediate-reward="0.0" experience="14" numerosity="2" t-alp="4190" t-ga="4116" t-bseq="3696" t-av="36.22573903074816">
      <condition NW="path"/>
      <effect/>
    </rule>
    <rule number="50" actions="NE" quality="0.828384954005656" reward="747.4719896719813" immediate-reward="50.18256589111951" experience="11" numerosity="1" t-alp="4195" t-ga="4191" t-bseq="3697" t-av="46.83758755219792">
      <condition NW="path"/>
      <effect/>
    </rule>
    <rule number="51" actions="NE" quality="0.766539329051187" reward="764.1954014470392" immediate-reward="64.85371176660644" experience="5" numerosity="1" t-alp="4226" t-ga="4016" t-bseq="3700" t-av="108.50055798409365">
      <condition E="food"/>
      <effect/>
    </rule>
    <rule number="52" actions="N" quality="0.7433289583602476" reward="750.0258579802215" immediate-reward="0.0" experience="12" numerosity="2" t-alp="4171" t-ga="4157" t-bseq="3701" t-av="40.17664272112526">
      <condition E="food"/>
      <effect/>
    </rule>
    <rule number="53" actions="NW" quality="0.9205578320577027" reward="727.3367675831079" immediate-reward="0.0" experience="5" numerosity="1" t-alp="4227" t-ga="4133" t-bseq="3707" t-av="108.35859335178792">
      <condition E="food"/>
      <effect/>
    </rule>
    <rule number="54" actions="NE" quality="0.7984481070437371" reward="756.6031041324896" immediate-reward="75.2266126786543" experience="10" numerosity="1" t-alp="4195" t-ga="4191" t-bseq="3710" t-av="50.03712679032226">
      <condition W="path"/>
      <effect/>
    </rule>
    <rule number="55" actions="S" quality="0.3373548062720999" reward="713.6341494144981" immediate-reward="0.0" experience="33" numerosity="1" t-alp="4213" t-ga="4213" t-bseq="3712" t-av="15.181940098355422">
      <condition E="wall"/>
      <effect/>
      <mark N="path" NE="food" E="wall" SE="path" S="path" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="56" actions="NE" quality="0.9702307224472353" reward="755.3726042497966" immediate-reward="11.934763340005434" experience="30" numerosity="1" t-alp="4215" t-ga="4113" t-bseq="3714" t-av="17.666981493743886">
      <condition NE="path" SW="wall" NW="wall"/>
      <effect N="wall" NE="wall" SW="path" W="path" NW="path"/>
    </rule>
    <rule number="57" actions="NE" quality="0.980250453046781" reward="755.3726042497966" immediate-reward="11.934763340005434" experience="29" numerosity="2" t-alp="4215" t-ga="4113" t-bseq="3717" t-av="18.00350290150562">
      <condition S="wall" SW="wall" NW="wall"/>
      <effect N="wall" NE="wall" SW="path" W="path" NW="path"/>
    </rule>
    <rule number="58" actions="N" quality="0.7683543849201235" reward="746.6533405986031" immediate-reward="0.0" experience="13" numerosity="3" t-alp="4190" t-ga="4116" t-bseq="3718" t-av="37.17182797202286">
      <condition W="path"/>
      <effect/>
    </rule>
    <rule number="59" actions="W" quality="0.8151552918871433" reward="652.1568697928159" immediate-reward="0.0" experience="21" numerosity="1" t-alp="4192" t-ga="4123" t-bseq="3723" t-av="24.187977443885774">
      <condition N="wall" E="wall" S="wall" W="path" NW="path"/>
      <effect N="path" E="path" S="path" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="60" actions="N" quality="0.8748279551287725" reward="708.4526991456843" immediate-reward="0.0" experience="26" numerosity="1" t-alp="4220" t-ga="4102" t-bseq="3732" t-av="20.047157368956018">
      <condition N="path" E="wall" S="wall"/>
      <effect NE="wall" E="path" S="path"/>
    </rule>
    <rule number="61" actions="S" quality="0.4560193809453943" reward="805.1893924823544" immediate-reward="0.0" experience="32" numerosity="1" t-alp="4228" t-ga="4161" t-bseq="3735" t-av="16.355208298524804">
      <condition NE="wall" S="path"/>
      <effect NE="path" E="wall" S="wall"/>
      <mark N="wall" NE="wall" E="food" SE="wall" S="path" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="62" actions="SW" quality="0.8089559696483497" reward="715.480438063674" immediate-reward="0.0" experience="20" numerosity="1" t-alp="4214" t-ga="4114" t-bseq="3753" t-av="23.881610210851232">
      <condition N="wall" W="path" NW="path"/>
      <effect N="path" NE="path" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="63" actions="SW" quality="0.8089559696483497" reward="715.480438063674" immediate-reward="0.0" experience="20" numerosity="1" t-alp="4214" t-ga="4114" t-bseq="3753" t-av="23.881610210851232">
      <condition N="wall" NE="wall" SW="path" NW="path"/>
      <effect N="path" NE="path" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="64" actions="NW" quality="0.977963570946613" reward="740.9991909462477" immediate-reward="0.0" experience="28" numerosity="4" t-alp="4230" t-ga="4133" t-bseq="3759" t-av="17.35306420155942">
      <condition NW="wall"/>
      <effect/>
    </rule>
    <rule number="65" actions="NW" quality="0.7828456801023284" reward="889.1148658329087" immediate-reward="0.0" experience="18" numerosity="1" t-alp="4216" t-ga="4196" t-bseq="3762" t-av="27.213767656898323">
      <condition N="wall" NE="wall" S="wall" SW="path" W="path" NW="path"/>
      <effect N="path" NE="food" SE="path" S="path" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="66" actions="NW" quality="0.7828456801023284" reward="889.1148658329087" immediate-reward="0.0" experience="18" numerosity="1" t-alp="4216" t-ga="4196" t-bseq="3762" t-av="27.213767656898323">
      <condition N="wall" NE="wall" SE="wall" S="wall" NW="path"/>
      <effect N="path" NE="food" SE="path" S="path" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="67" actions="N" quality="0.8297191868559426" reward="708.0188088112152" immediate-reward="0.0" experience="22" numerosity="1" t-alp="4220" t-ga="4102" t-bseq="3773" t-av="21.050849085169183">
      <condition E="wall" S="wall" NW="wall"/>
      <effect NE="wall" E="path" S="path"/>
    </rule>
    <rule number="68" actions="NE" quality="0.818729335846946" reward="752.1966983302948" immediate-reward="0.0" experience="21" numerosity="1" t-alp="4215" t-ga="4113" t-bseq="3812" t-av="20.004892147485506">
      <condition N="path" NE="path" W="wall" NW="wall"/>
      <effect N="wall" NE="wall" SW="path" W="path" NW="path"/>
    </rule>
    <rule number="69" actions="N" quality="0.8013928407708909" reward="706.4562468077847" immediate-reward="0.0" experience="19" numerosity="1" t-alp="4220" t-ga="4102" t-bseq="3817" t-av="21.73002695392148">
      <condition E="wall" S="wall" W="wall"/>
      <effect NE="wall" E="path" S="path"/>
    </rule>
    <rule number="70" actions="N" quality="0.33613804966105126" reward="703.3016968733377" immediate-reward="0.0" experience="27" numerosity="1" t-alp="4220" t-ga="4203" t-bseq="3817" t-av="15.837105458512074">
      <condition E="wall" SW="wall"/>
      <effect NE="wall" E="path" S="path"/>
      <mark N="path" NE="food" E="wall" SE="path" S="path" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="71" actions="NW" quality="0.9737473357561394" reward="740.1076269506525" immediate-reward="0.0" experience="27" numerosity="3" t-alp="4230" t-ga="4133" t-bseq="3818" t-av="15.96985328619962">
      <condition SW="wall"/>
      <effect/>
    </rule>
    <rule number="72" actions="E" quality="0.5636150469952056" reward="736.6185424586066" immediate-reward="37.584553473176506" experience="26" numerosity="1" t-alp="4221" t-ga="4179" t-bseq="3821" t-av="16.89482718036291">
      <condition N="path" S="path" SW="wall" NW="wall"/>
      <effect N="wall" E="wall" S="wall" SW="path" W="path" NW="path"/>
      <mark N="path" NE="food" E="wall" SE="path" S="path" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="73" actions="NW" quality="0.8889195911054412" reward="716.52135987336" immediate-reward="0.0" experience="9" numerosity="1" t-alp="4177" t-ga="3963" t-bseq="3832" t-av="40.8134783055154">
      <condition E="path"/>
      <effect/>
    </rule>
    <rule number="74" actions="NE" quality="0.7298199561686817" reward="745.1512565424028" immediate-reward="101.45915802804505" experience="11" numerosity="1" t-alp="4226" t-ga="4191" t-bseq="3839" t-av="36.063112410623006">
      <condition N="wall"/>
      <effect/>
    </rule>
    <rule number="75" actions="S" quality="0.7006315303808107" reward="728.8575219597709" immediate-reward="0.0" experience="8" numerosity="1" t-alp="4213" t-ga="4213" t-bseq="3840" t-av="48.58230395882084">
      <condition NW="path"/>
      <effect/>
    </rule>
    <rule number="76" actions="W" quality="0.7520447117164003" reward="652.1568697928159" immediate-reward="0.0" experience="15" numerosity="1" t-alp="4192" t-ga="4123" t-bseq="3848" t-av="24.95793738752218">
      <condition E="wall" S="wall" SW="path" W="path" NW="path"/>
      <effect N="path" E="path" S="path" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="77" actions="SW" quality="0.6356538804205771" reward="715.480438063674" immediate-reward="0.0" experience="12" numerosity="1" t-alp="4214" t-ga="4114" t-bseq="3869" t-av="30.02357096326662">
      <condition SW="path" NW="path"/>
      <effect N="path" NE="path" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="78" actions="SW" quality="0.6356538804205771" reward="715.480438063674" immediate-reward="0.0" experience="12" numerosity="2" t-alp="4214" t-ga="4114" t-bseq="3869" t-av="29.978075964972447">
      <condition N="wall" NE="wall" NW="path"/>
      <effect N="path" NE="path" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="79" actions="N" quality="0.1815521961629916" reward="849.0651882114516" immediate-reward="0.0" experience="33" numerosity="1" t-alp="4224" t-ga="4224" t-bseq="3872" t-av="11.917173273258754">
      <condition NE="wall" SE="wall"/>
      <effect NE="food" E="wall" SE="path"/>
      <mark N="wall" NE="wall" E="wall food" SE="wall" S="path wall" SW="path wall" W="path wall" NW="path wall"/>
    </rule>
    <rule number="80" actions="S" quality="0.9357439217174484" reward="704.388353103845" immediate-reward="0.0" experience="15" numerosity="2" t-alp="4183" t-ga="4140" t-bseq="3873" t-av="21.669034856903473">
      <condition NE="food" E="wall" SE="path"/>
      <effect NE="wall" E="path" SE="wall"/>
    </rule>
    <rule number="81" actions="S" quality="0.8571958357987417" reward="725.4055231455502" immediate-reward="0.0" experience="13" numerosity="1" t-alp="4213" t-ga="4213" t-bseq="3887" t-av="27.193379639866222">
      <condition E="wall" S="wall"/>
      <effect/>
    </rule>
    <rule number="82" actions="S" quality="0.7734164253106441" reward="719.9898109400671" immediate-reward="0.0" experience="6" numerosity="2" t-alp="4121" t-ga="4099" t-bseq="3889" t-av="42.72078223391305">
      <condition NE="path" E="wall"/>
      <effect/>
    </rule>
    <rule number="83" actions="NW" quality="0.9263069872234063" reward="746.9335805101803" immediate-reward="0.0" experience="17" numerosity="1" t-alp="4230" t-ga="4133" t-bseq="3892" t-av="21.241322208032287">
      <condition S="path"/>
      <effect/>
    </rule>
    <rule number="84" actions="N" quality="0.5651794146043058" reward="752.49762460357" immediate-reward="0.0" experience="8" numerosity="1" t-alp="4203" t-ga="4203" t-bseq="3894" t-av="43.94321697421978">
      <condition N="path" NE="food"/>
      <effect N="wall" NE="wall" E="food" SE="wall"/>
    </rule>
    <rule number="85" actions="NW" quality="0.2618317746831279" reward="885.6505234344515" immediate-reward="0.0" experience="23" numerosity="1" t-alp="4216" t-ga="4196" t-bseq="3897" t-av="15.99105068420993">
      <condition S="wall"/>
      <effect N="path" NE="food" SE="path" S="path" SW="wall" W="wall" NW="wall"/>
      <mark N="path" NE="path" E="wall" SE="wall" S="wall" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="86" actions="NE" quality="0.8640674856924049" reward="998.1699479471957" immediate-reward="992.3485718846182" experience="28" numerosity="1" t-alp="4231" t-ga="4194" t-bseq="3898" t-av="12.667221032139771">
      <condition N="path" SE="path" SW="wall" W="wall"/>
      <effect N="wall" NE="wall" SE="wall" S="wall" SW="path" W="path"/>
    </rule>
    <rule number="87" actions="NE" quality="0.8640674856924049" reward="998.1699479471957" immediate-reward="992.3485718846182" experience="28" numerosity="1" t-alp="4231" t-ga="4194" t-bseq="3898" t-av="12.667221032139771">
      <condition N="path" NE="food" SE="path" S="path" SW="wall"/>
      <effect N="wall" NE="wall" SE="wall" S="wall" SW="path" W="path"/>
    </rule>
    <rule number="88" actions="N" quality="0.8540054878306138" reward="865.8275693112832" immediate-reward="0.0" experience="16" numerosity="1" t-alp="4224" t-ga="4224" t-bseq="3909" t-av="21.2135049949118">
      <condition N="path" NE="wall" SE="wall"/>
      <effect NE="food" E="wall" SE="path"/>
    </rule>
    <rule number="89" actions="S" quality="0.7614909740112044" reward="732.4617548926675" immediate-reward="0.0" experience="6" numerosity="1" t-alp="4213" t-ga="4213" t-bseq="3919" t-av="53.15921383755234">
      <condition NE="wall" E="wall"/>
      <effect/>
    </rule>
    <rule number="90" actions="E" quality="0.7998789621279742" reward="659.0240644112268" immediate-reward="0.0" experience="11" numerosity="1" t-alp="4221" t-ga="4136" t-bseq="3923" t-av="28.69291335048469">
      <condition N="path" NE="wall" S="path" SW="wall" W="wall"/>
      <effect N="wall" E="wall" S="wall" SW="path" W="path" NW="path"/>
    </rule>
    <rule number="91" actions="E" quality="0.850444206172996" reward="692.4079493454649" immediate-reward="53.82005756159824" experience="11" numerosity="2" t-alp="4221" t-ga="4136" t-bseq="3923" t-av="28.48519698128463">
      <condition N="path" NE="wall" S="path" SW="wall" NW="wall"/>
      <effect N="wall" E="wall" S="wall" SW="path" W="path" NW="path"/>
    </rule>
    <rule number="92" actions="SW" quality="0.5927468750000001" reward="707.9002916773335" immediate-reward="0.0" experience="5" numerosity="1" t-alp="4181" t-ga="3929" t-bseq="3929" t-av="52.706897625356504">
      <condition E="path"/>
      <effect/>
    </rule>
    <rule number="93" actions="NW" quality="0.9433600665997648" reward="739.5291860814373" immediate-reward="0.0" experience="23" numerosity="1" t-alp="4230" t-ga="4133" t-bseq="3931" t-av="13.931208539465175">
      <condition W="wall"/>
      <effect/>
    </rule>
    <rule number="94" actions="S" quality="0.6848752951376955" reward="717.2710012794768" immediate-reward="0.0" experience="9" numerosity="1" t-alp="4213" t-ga="4213" t-bseq="3941" t-av="31.57533202986746">
      <condition S="wall"/>
      <effect/>
    </rule>
    <rule number="95" actions="NE" quality="0.10104580281924903" reward="972.046918864846" immediate-reward="852.3426028718711" experience="43" numerosity="1" t-alp="4231" t-ga="4194" t-bseq="3953" t-av="6.473383297071855">
      <condition N="path" W="wall"/>
      <effect N="wall" NE="wall" SW="path" W="path" NW="path"/>
      <mark N="path" NE="wall food" E="path wall" SE="path wall" S="path" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="96" actions="W" quality="0.6031823687108818" reward="652.1568697928159" immediate-reward="0.0" experience="8" numerosity="2" t-alp="4192" t-ga="4123" t-bseq="3954" t-av="32.16879275261011">
      <condition N="wall" E="wall" S="wall" SW="path" NW="path"/>
      <effect N="path" E="path" S="path" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="97" actions="W" quality="0.6031823687108818" reward="652.1568697928159" immediate-reward="0.0" experience="8" numerosity="1" t-alp="4192" t-ga="4123" t-bseq="3954" t-av="32.84492585364469">
      <condition N="wall" S="wall" W="path"/>
      <effect N="path" E="path" S="path" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="98" actions="E" quality="0.7782592378149298" reward="659.0240644112268" immediate-reward="0.0" experience="10" numerosity="1" t-alp="4221" t-ga="4136" t-bseq="3964" t-av="27.67473153230287">
      <condition N="path" SE="wall" S="path" SW="wall" W="wall"/>
      <effect N="wall" E="wall" S="wall" SW="path" W="path" NW="path"/>
    </rule>
    <rule number="99" actions="E" quality="0.5829138337879272" reward="675.7160068783459" immediate-reward="0.0" experience="10" numerosity="1" t-alp="4221" t-ga="4136" t-bseq="3964" t-av="28.63110234276658">
      <condition N="path" NE="wall" SW="wall" NW="wall"/>
      <effect N="wall" E="wall" S="wall" SW="path" W="path" NW="path"/>
    </rule>
    <rule number="100" actions="NW" quality="0.8013928407708909" reward="888.6204248265535" immediate-reward="0.0" experience="15" numerosity="1" t-alp="4216" t-ga="4196" t-bseq="3965" t-av="18.675144844908363">
      <condition S="wall" W="path"/>
      <effect N="path" NE="food" SE="path" S="path" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="101" actions="E" quality="0.5713125000000001" reward="764.5247496945459" immediate-reward="316.35470248559875" experience="4" numerosity="1" t-alp="4218" t-ga="4134" t-bseq="3969" t-av="66.17980361239923">
      <condition E="food" S="path" SW="wall"/>
      <effect E="wall" S="wall" SW="path" W="path"/>
    </rule>
    <rule number="102" actions="E" quality="0.8425728486031536" reward="692.4079493454649" immediate-reward="53.82005756159824" experience="9" numerosity="1" t-alp="4221" t-ga="4136" t-bseq="3973" t-av="29.4548939509816">
      <condition N="path" E="path" S="path" SW="wall" NW="wall"/>
      <effect N="wall" E="wall" S="wall" SW="path" W="path" NW="path"/>
    </rule>
    <rule number="103" actions="NW" quality="0.8833946370298592" reward="748.7503594328505" immediate-reward="0.0" experience="14" numerosity="1" t-alp="4230" t-ga="4088" t-bseq="3976" t-av="19.478252793025288">
      <condition N="path"/>
      <effect/>
    </rule>
    <rule number="104" actions="E" quality="0.850444206172996" reward="692.4079493454649" immediate-reward="53.82005756159824" experience="8" numerosity="1" t-alp="4221" t-ga="4136" t-bseq="3980" t-av="32.156609386949775">
      <condition N="path" SE="wall" S="path" SW="wall" NW="wall"/>
      <effect N="wall" E="wall" S="wall" SW="path" W="path" NW="path"/>
    </rule>
    <rule number="105" actions="NE" quality="0.7298199561686817" reward="751.6891374719871" immediate-reward="0.0" experience="13" numerosity="1" t-alp="4215" t-ga="4113" t-bseq="3989" t-av="18.73049138583907">
      <condition N="path" S="wall" W="wall"/>
      <effect N="wall" NE="wall" SW="path" W="path" NW="path"/>
    </rule>
    <rule number="106" actions="NE" quality="0.18218482285379628" reward="972.4214986794889" immediate-reward="853.3380694925745" experience="36" numerosity="1" t-alp="4231" t-ga="4194" t-bseq="3989" t-av="7.0123347437803485">
      <condition E="wall" SW="wall" W="wall" NW="wall"/>
      <effect N="wall" NE="wall" SW="path" W="path" NW="path"/>
      <mark N="path" NE="food" E="wall" SE="path" S="path" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="107" actions="NE" quality="0.16136235555563752" reward="972.4214986794889" immediate-reward="853.3380694925745" experience="35" numerosity="1" t-alp="4231" t-ga="4194" t-bseq="3991" t-av="7.034272369881944">
      <condition N="path" E="wall" W="wall"/>
      <effect N="wall" NE="wall" SW="path" W="path" NW="path"/>
      <mark N="path" NE="food" E="wall" SE="path" S="path" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="108" actions="S" quality="0.7093019626388619" reward="726.6619457215081" immediate-reward="0.0" experience="5" numerosity="2" t-alp="4213" t-ga="4213" t-bseq="3993" t-av="47.98130062970435">
      <condition E="wall" W="path"/>
      <effect/>
    </rule>
    <rule number="109" actions="NE" quality="0.7155999538617702" reward="751.6891374719871" immediate-reward="0.0" experience="11" numerosity="1" t-alp="4215" t-ga="4113" t-bseq="3996" t-av="20.990712073594974">
      <condition N="path" NE="path" W="wall"/>
      <effect N="wall" NE="wall" SW="path" W="path" NW="path"/>
    </rule>
    <rule number="110" actions="N" quality="0.1900616455044031" reward="850.0110085489182" immediate-reward="0.0" experience="23" numerosity="1" t-alp="4224" t-ga="4224" t-bseq="4001" t-av="10.810866115202">
      <condition NE="wall"/>
      <effect NE="food" E="wall" SE="path"/>
      <mark N="wall" NE="wall" E="wall food" SE="wall" S="path wall" SW="path wall" W="path wall" NW="path wall"/>
    </rule>
    <rule number="111" actions="N" quality="0.7592791002336411" reward="865.451271645329" immediate-reward="0.0" experience="12" numerosity="1" t-alp="4224" t-ga="4224" t-bseq="4001" t-av="21.680477322478502">
      <condition NE="wall" E="path"/>
      <effect NE="food" E="wall" SE="path"/>
    </rule>
    <rule number="112" actions="S" quality="0.12320733633175737" reward="793.8117265814977" immediate-reward="0.0" experience="31" numerosity="1" t-alp="4228" t-ga="4161" t-bseq="4008" t-av="8.319231922331333">
      <condition S="path"/>
      <effect NE="path" E="wall" S="wall"/>
      <mark N="path wall" NE="wall food" E="wall food" SE="path wall" S="path" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="113" actions="NE" quality="0.6848752951376955" reward="768.9390340641138" immediate-reward="63.17205316628105" experience="10" numerosity="1" t-alp="4215" t-ga="4113" t-bseq="4022" t-av="20.097375800924258">
      <condition NE="path" SW="wall" W="wall" NW="wall"/>
      <effect N="wall" NE="wall" SW="path" W="path" NW="path"/>
    </rule>
    <rule number="114" actions="NE" quality="0.6848752951376955" reward="770.2700592202914" immediate-reward="66.49689806976953" experience="10" numerosity="1" t-alp="4215" t-ga="4113" t-bseq="4022" t-av="19.93746130017044">
      <condition N="path" E="wall" SE="wall" W="wall"/>
      <effect N="wall" NE="wall" SW="path" W="path" NW="path"/>
    </rule>
    <rule number="115" actions="NW" quality="0.7235568554229409" reward="889.1148658329087" immediate-reward="0.0" experience="13" numerosity="1" t-alp="4216" t-ga="4196" t-bseq="4029" t-av="17.98599474492797">
      <condition N="wall" SE="wall" S="wall" W="path"/>
      <effect N="path" NE="food" SE="path" S="path" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="116" actions="NW" quality="0.7235568554229409" reward="889.1148658329087" immediate-reward="0.0" experience="13" numerosity="1" t-alp="4216" t-ga="4196" t-bseq="4029" t-av="17.98599474492797">
      <condition N="wall" SW="path" W="path" NW="path"/>
      <effect N="path" NE="food" SE="path" S="path" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="117" actions="N" quality="0.4544998065359852" reward="851.6009998730053" immediate-reward="0.0" experience="18" numerosity="1" t-alp="4224" t-ga="4224" t-bseq="4054" t-av="10.857096592291068">
      <condition NE="wall" NW="wall"/>
      <effect NE="food" E="wall" SE="path"/>
      <mark N="wall" NE="wall" E="food" SE="wall" S="path" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="118" actions="NE" quality="0.7734939751390183" reward="998.1699479471957" immediate-reward="992.3485718846182" experience="17" numerosity="1" t-alp="4231" t-ga="4194" t-bseq="4059" t-av="11.415150423098636">
      <condition NE="food" SE="path" SW="wall" W="wall"/>
      <effect N="wall" NE="wall" SE="wall" S="wall" SW="path" W="path"/>
    </rule>
    <rule number="119" actions="NE" quality="0.7734939751390183" reward="998.1699479471957" immediate-reward="992.3485718846182" experience="17" numerosity="1" t-alp="4231" t-ga="4194" t-bseq="4059" t-av="11.415150423098636">
      <condition NE="food" SE="path" S="path" SW="wall"/>
      <effect N="wall" NE="wall" SE="wall" S="wall" SW="path" W="path"/>
    </rule>
    <rule number="120" actions="SE" quality="0.9650720892342063" reward="746.1089706123661" immediate-reward="0.0" experience="4" numerosity="1" t-alp="4198" t-ga="4149" t-bseq="4063" t-av="40.69896900293468">
      <condition N="path" NE="food" SE="path" S="path" SW="wall" W="wall" NW="wall"/>
      <effect N="wall" NE="wall" SE="wall" S="wall" SW="path" W="path" NW="path"/>
    </rule>
    <rule number="121" actions="NW" quality="0.7298199561686817" reward="888.0848092685716" immediate-reward="0.0" experience="11" numerosity="1" t-alp="4216" t-ga="4196" t-bseq="4064" t-av="15.77735173358638">
      <condition NE="wall" S="wall"/>
      <effect N="path" NE="food" SE="path" S="path" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="122" actions="E" quality="0.634017761476297" reward="673.4834062547482" immediate-reward="0.0" experience="4" numerosity="1" t-alp="4221" t-ga="4136" t-bseq="4069" t-av="42.239743007280474">
      <condition N="path" E="path" S="path" SW="wall" W="wall"/>
      <effect N="wall" E="wall" S="wall" SW="path" W="path" NW="path"/>
    </rule>
    <rule number="123" actions="S" quality="0.6508313519531251" reward="719.3155178353464" immediate-reward="0.0" experience="6" numerosity="2" t-alp="4213" t-ga="4213" t-bseq="4074" t-av="26.175563915553624">
      <condition E="wall" SE="wall"/>
      <effect/>
    </rule>
    <rule number="124" actions="NW" quality="0.7006315303808107" reward="888.0848092685716" immediate-reward="0.0" experience="8" numerosity="1" t-alp="4216" t-ga="4196" t-bseq="4078" t-av="19.456814333600978">
      <condition S="wall" NW="path"/>
      <effect N="path" NE="food" SE="path" S="path" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="125" actions="NW" quality="0.623418354318356" reward="783.2007529316852" immediate-reward="0.0" experience="6" numerosity="1" t-alp="4230" t-ga="4082" t-bseq="4082" t-av="27.08784268814573">
      <condition NE="food"/>
      <effect/>
    </rule>
    <rule number="126" actions="NW" quality="0.6682897843554689" reward="887.2964842869491" immediate-reward="0.0" experience="7" numerosity="1" t-alp="4216" t-ga="4196" t-bseq="4090" t-av="20.300082768519065">
      <condition S="wall" SW="path"/>
      <effect N="path" NE="food" SE="path" S="path" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="127" actions="SE" quality="0.9119926884575241" reward="740.8933870473022" immediate-reward="0.0" experience="3" numerosity="1" t-alp="4212" t-ga="4098" t-bseq="4098" t-av="46.93692603353141">
      <condition S="wall"/>
      <effect/>
    </rule>
    <rule number="128" actions="N" quality="0.44992009666294047" reward="711.207150350993" immediate-reward="0.0" experience="7" numerosity="1" t-alp="4220" t-ga="4116" t-bseq="4102" t-av="19.312238921441377">
      <condition S="wall"/>
      <effect NE="wall" E="path" S="path"/>
      <mark N="wall" NE="wall" E="wall" SE="wall" S="wall" SW="path" W="path" NW="path"/>
    </rule>
    <rule number="129" actions="N" quality="0.48617209342797124" reward="708.0188088112152" immediate-reward="0.0" experience="4" numerosity="1" t-alp="4220" t-ga="4102" t-bseq="4102" t-av="33.97312992715241">
      <condition S="wall" NW="wall"/>
      <effect NE="wall" E="path" S="path"/>
    </rule>
    <rule number="130" actions="N" quality="0.41393724995552" reward="851.6009998730053" immediate-reward="0.0" experience="15" numerosity="1" t-alp="4224" t-ga="4224" t-bseq="4105" t-av="9.347591288707976">
      <condition NE="wall" S="path"/>
      <effect NE="food" E="wall" SE="path"/>
      <mark N="wall" NE="wall" E="food" SE="wall" S="path" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="131" actions="SE" quality="0.9119926884575241" reward="737.2147363797055" immediate-reward="0.0" experience="3" numerosity="1" t-alp="4212" t-ga="4112" t-bseq="4112" t-av="42.056746398521504">
      <condition SE="wall"/>
      <effect/>
    </rule>
    <rule number="132" actions="SW" quality="0.4294779848241749" reward="715.480438063674" immediate-reward="0.0" experience="2" numerosity="1" t-alp="4214" t-ga="4114" t-bseq="4114" t-av="59.93768958465854">
      <condition NE="wall" SW="path" NW="path"/>
      <effect N="path" NE="path" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="133" actions="W" quality="0.3503411843554409" reward="652.1568697928159" immediate-reward="0.0" experience="3" numerosity="1" t-alp="4192" t-ga="4123" t-bseq="4123" t-av="33.764411490508756">
      <condition W="path"/>
      <effect N="path" E="path" S="path" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="134" actions="E" quality="0.5487500000000001" reward="779.7827988180661" immediate-reward="241.44247080497053" experience="3" numerosity="1" t-alp="4218" t-ga="4134" t-bseq="4134" t-av="32.97840342284611">
      <condition N="wall" S="path" SW="wall"/>
      <effect E="wall" S="wall" SW="path" W="path"/>
    </rule>
    <rule number="135" actions="E" quality="0.4613307920752425" reward="675.7160068783459" immediate-reward="0.0" experience="3" numerosity="1" t-alp="4221" t-ga="4136" t-bseq="4136" t-av="36.874890624271536">
      <condition N="path" NE="wall" S="path" W="wall"/>
      <effect N="wall" E="wall" S="wall" SW="path" W="path" NW="path"/>
    </rule>
    <rule number="136" actions="S" quality="0.5131510646634063" reward="704.388353103845" immediate-reward="0.0" experience="3" numerosity="1" t-alp="4183" t-ga="4140" t-bseq="4140" t-av="21.565013406501336">
      <condition NE="food" SE="path"/>
      <effect NE="wall" E="path" SE="wall"/>
    </rule>
    <rule number="137" actions="SE" quality="0.5066168890706348" reward="746.1089706123661" immediate-reward="0.0" experience="2" numerosity="1" t-alp="4198" t-ga="4149" t-bseq="4149" t-av="43.46597933528979">
      <condition N="path" NE="food" SE="path" S="path" W="wall" NW="wall"/>
      <effect N="wall" NE="wall" SE="wall" S="wall" SW="path" W="path" NW="path"/>
    </rule>
    <rule number="138" actions="SE" quality="0.5066168890706348" reward="746.1089706123661" immediate-reward="0.0" experience="2" numerosity="1" t-alp="4198" t-ga="4149" t-bseq="4149" t-av="43.46597933528979">
      <condition N="path" NE="food" SE="path" S="path" W="wall"/>
      <effect N="wall" NE="wall" SE="wall" S="wall" SW="path" W="path" NW="path"/>
    </rule>
    <rule number="139" actions="S" quality="0.3656126201739426" reward="829.6444714699873" immediate-reward="0.0" experience="7" numerosity="1" t-alp="4228" t-ga="4213" t-bseq="4161" t-av="18.905413719800805">
      <condition N="wall" NE="wall" SE="wall"/>
      <effect N="path" NE="food" E="wall" SE="path"/>
      <mark N="wall" NE="wall" E="wall" SE="wall" S="wall" SW="path" W="path" NW="path"/>
    </rule>
    <rule number="140" actions="SE" quality="0.8573607246921306" reward="736.2588700790745" immediate-reward="0.0" experience="1" numerosity="1" t-alp="4169" t-ga="4169" t-bseq="4169" t-av="26.376140873996963">
      <condition E="food"/>
      <effect/>
    </rule>
    <rule number="141" actions="N" quality="0.525" reward="710.0975078553455" immediate-reward="0.0" experience="2" numerosity="1" t-alp="4220" t-ga="4176" t-bseq="4176" t-av="31.118567245008965">
      <condition NE="path" S="wall"/>
      <effect NE="wall" E="path" S="path"/>
    </rule>
    <rule number="142" actions="N" quality="0.5927468750000001" reward="851.6009998730053" immediate-reward="0.0" experience="4" numerosity="1" t-alp="4224" t-ga="4224" t-bseq="4178" t-av="13.990462311020654">
      <condition NE="wall" E="path" NW="wall"/>
      <effect NE="food" E="wall" SE="path"/>
    </rule>
    <rule number="143" actions="N" quality="0.5927468750000001" reward="851.6009998730053" immediate-reward="0.0" experience="4" numerosity="1" t-alp="4224" t-ga="4224" t-bseq="4178" t-av="13.46278894438791">
      <condition NE="wall" E="path" S="path"/>
      <effect NE="food" E="wall" SE="path"/>
    </rule>
    <rule number="144" actions="N" quality="0.5487500000000001" reward="851.6009998730053" immediate-reward="0.0" experience="3" numerosity="1" t-alp="4224" t-ga="4224" t-bseq="4182" t-av="17.19641122210915">
      <condition N="path" NE="wall" NW="wall"/>
      <effect NE="food" E="wall" SE="path"/>
    </rule>
    <rule number="145" actions="S" quality="0.5487500000000001" reward="713.4451847696076" immediate-reward="0.0" experience="3" numerosity="1" t-alp="4213" t-ga="4213" t-bseq="4189" t-av="13.173385077878272">
      <condition N="wall" E="wall"/>
      <effect/>
    </rule>
    <rule number="146" actions="N" quality="0.525" reward="851.6009998730053" immediate-reward="0.0" experience="2" numerosity="1" t-alp="4224" t-ga="4224" t-bseq="4193" t-av="19.400495333236417">
      <condition N="path" NE="wall" S="path"/>
      <effect NE="food" E="wall" SE="path"/>
    </rule>
    <rule number="147" actions="NE" quality="0.5644877975337024" reward="998.1699479471957" immediate-reward="992.3485718846182" experience="7" numerosity="1" t-alp="4231" t-ga="4194" t-bseq="4194" t-av="7.427508448179845">
      <condition N="path" NE="food" SE="path" SW="wall" W="wall"/>
      <effect N="wall" NE="wall" SE="wall" S="wall" SW="path" W="path"/>
    </rule>
    <rule number="148" actions="NE" quality="0.4440661026670552" reward="974.0331550598116" immediate-reward="858.3528508018532" experience="9" numerosity="1" t-alp="4231" t-ga="4194" t-bseq="4194" t-av="5.77695101525099">
      <condition N="path"/>
      <effect N="wall" NE="wall" SE="wall" S="wall" SW="path" W="path"/>
      <mark N="path" NE="path" E="wall" SE="wall" S="wall" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="149" actions="NW" quality="0.5450000502293537" reward="889.1148658329087" immediate-reward="0.0" experience="3" numerosity="1" t-alp="4216" t-ga="4196" t-bseq="4196" t-av="16.695249138379804">
      <condition N="wall" NE="wall" SE="wall" S="wall"/>
      <effect N="path" NE="food" SE="path" S="path" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="150" actions="NW" quality="0.4401728400511642" reward="889.1148658329087" immediate-reward="0.0" experience="3" numerosity="1" t-alp="4216" t-ga="4196" t-bseq="4196" t-av="16.45516287133687">
      <condition N="wall" S="wall" NW="path"/>
      <effect N="path" NE="food" SE="path" S="path" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="151" actions="S" quality="0.5487500000000001" reward="832.0210994184068" immediate-reward="0.0" experience="3" numerosity="1" t-alp="4228" t-ga="4202" t-bseq="4202" t-av="17.528158003217136">
      <condition N="wall" NE="wall" SE="wall" SW="wall"/>
      <effect N="path" NE="food" E="wall" SE="path"/>
    </rule>
    <rule number="152" actions="N" quality="0.2825897073021529" reward="752.49762460357" immediate-reward="0.0" experience="1" numerosity="1" t-alp="4203" t-ga="4203" t-bseq="4203" t-av="43.94321697421978">
      <condition NE="food"/>
      <effect N="wall" NE="wall" E="food" SE="wall"/>
    </rule>
    <rule number="153" actions="S" quality="0.5487500000000001" reward="832.0210994184068" immediate-reward="0.0" experience="2" numerosity="1" t-alp="4228" t-ga="4204" t-bseq="4204" t-av="22.833789603860563">
      <condition N="wall" NE="wall" SE="wall" S="path"/>
      <effect N="path" NE="food" E="wall" SE="path"/>
    </rule>
    <rule number="154" actions="SE" quality="0.8144926884575241" reward="736.8423722805632" immediate-reward="0.0" experience="1" numerosity="1" t-alp="4212" t-ga="4212" t-bseq="4212" t-av="25.881967138782258">
      <condition SW="path"/>
      <effect/>
    </rule>
    <rule number="155" actions="S" quality="0.33542655241652825" reward="790.5347043734479" immediate-reward="0.0" experience="2" numerosity="1" t-alp="4228" t-ga="4213" t-bseq="4213" t-av="34.07960691877617">
      <condition NE="wall"/>
      <effect/>
      <mark N="wall" NE="wall" E="food" SE="wall" S="path" SW="wall" W="wall" NW="wall"/>
    </rule>
    <rule number="156" actions="NE" quality="0.5487500000000001" reward="997.3655087949008" immediate-reward="989.2434244699903" experience="3" numerosity="1" t-alp="4231" t-ga="4217" t-bseq="4217" t-av="6.475836149393282">
      <condition N="path" NE="food"/>
      <effect N="wall" NE="wall" SE="wall" S="wall" SW="path" W="path"/>
    </rule>
    <rule number="157" actions="N" quality="0.5" reward="711.207150350993" immediate-reward="0.0" experience="1" numerosity="1" t-alp="4220" t-ga="4220" t-bseq="4220" t-av="19.312238921441377">
      <condition S="wall" W="wall"/>
      <effect NE="wall" E="path" S="path"/>
    </rule>
    <rule number="158" actions="N" quality="0.5" reward="850.0110085489182" immediate-reward="0.0" experience="1" numerosity="1" t-alp="4224" t-ga="4224" t-bseq="4224" t-av="10.810866115202">
      <condition N="path" NE="wall"/>
      <effect NE="food" E="wall" SE="path"/>
    </rule>
    <rule number="159" actions="N" quality="0.29637343750000006" reward="851.6009998730053" immediate-reward="0.0" experience="1" numerosity="1" t-alp="4224" t-ga="4224" t-bseq="4224" t-av="13.990462311020654">
      <condition E="path" NW="wall"/>
      <effect NE="food" E="wall" SE="path"/>
    </rule>
    <rule number="160" actions="N" quality="0.37963955011682055" reward="865.451271645329" immediate-reward="0.0" experience="1" numerosity="1" t-alp="4224" t-ga="4224" t-bseq="4224" t-av="21.680477322478502">
      <condition E="path"/>
      <effect NE="food" E="wall" SE="path"/>
    </rule>
    <rule number="161" actions="NE" quality="0.525" reward="997.3655087949008" immediate-reward="989.2434244699903" experience="2" numerosity="1" t-alp="4231" t-ga="4225" t-bseq="4225" t-av="5.874534946078683">
      <condition N="path" S="path"/>
      <effect N="wall" NE="wall" SE="wall" S="wall" SW="path" W="path"/>
    </rule>
    <rule number="162" actions="NE" quality="0.5" reward="997.3655087949008" immediate-reward="989.2434244699903" experience="1" numerosity="1" t-alp="4231" t-ga="4231" t-bseq="4231" t-av="5.77695101525099">
      <condition N="path" SE="path"/>
      <effect N="wall" NE="wall" SE="wall" S="wall" SW="path" W="path"/>
    </rule>
  </anticipatory-rules>
  <curves>
    <curve name="steps">
      <x>2 4 6 8 10 12 14 16 18 20 22 24 26 28 30 32 34 36 38 40 42 44 46 48 50 52 54 56 58 60 62 64 66 68 70 72 74 76 78 80 82 84 86 88 90 92 94 96 98 100 102 104 106 108 110 112 114 116 118 120 122 124 126 128 130 132 134 136 138 140 142 144 146 148 150 152 154 156 158 160 162 164 166 168 170 172 174 176 178 180 182 184 186 188 190 192 194 196 198 200 202 204 206 208 210 212 214 216 218 220 222 224 226 228 230 232 234 236 238 240 242 244 246 248 250 252 254 256 258 260 262 264 266 268 270 272 274 276 278 280 282 284 286 288 290 292 294 296 298 300 302 304 306 308 310 312 314 316 318 320 322 324 326 328 330 332 334 336 338 340 342 344 346 348 350 352 354 356 358 360 361 362 363 364 365 366 367 368 369 370 371 372 373 374 375 376 377 378 379 380 381 382 383 384 385 386 387 388 389 390 391 392 393 394 395 396 397 398 399 400 401 402 403 404 405 406 407 408 409 410 411 412 413 414 415 416 417 418 419 420 421 422 423 424 425 426 427 428 429 430 431 432 433 434 435 436 437 438 439 440 441 442 443 444 445 446 447 448 449 450 451 452 453 454 455 456 457 458 459 460 461 462 463 464 465 466 467 468 469 470</x>
      <y>10.0 9.5 23.0 7.5 7.0 14.5 4.0 6.0 5.0 10.0 14.5 4.0 8.0 27.0 16.5 10.0 10.5 11.0 5.0 38.5 14.0 13.0 6.5 12.0 8.0 6.0 11.5 6.5 19.0 22.5 16.0 13.5 27.5 9.5 2.5 26.0 21.5 15.0 8.5 20.0 6.0 5.0 2.0 7.5 18.0 4.0 4.5 12.0 4.0 5.5 8.0 3.0 12.0 14.0 10.0 12.5 13.0 3.5 19.0 27.0 3.5 14.0 20.0 8.5 6.5 10.0 12.0 12.5 5.5 2.0 5.5 6.5 5.5 7.5 10.5 2.5 5.0 11.5 5.5 5.5 27.0 13.5 18.0 10.5 8.5 25.0 12.5 14.0 10.5 9.0 14.0 9.5 15.0 20.5 11.0 10.5 10.0 9.0 10.5 6.0 3.0 11.0 5.0 9.5 6.0 16.5 10.5 28.0 15.0 7.5 12.5 2.0 12.0 17.5 12.5 17.5 6.5 15.5 13.5 10.5 8.5 4.0 21.0 8.0 18.5 10.0 14.5 11.0 16.0 17.0 12.0 27.0 10.5 17.0 32.5 8.0 19.5 10.0 14.5 2.0 13.5 4.0 13.0 8.0 11.5 7.5 12.5 6.5 18.5 13.5 4.0 3.5 2.5 4.0 2.0 3.0 4.0 2.5 2.5 3.0 1.5 3.5 2.0 2.5 3.5 3.0 2.5 2.5 3.5 2.0 1.5 2.5 2.0 1.0 2.0 3.0 1.0 3.0 2.0 1.0 100.0 45.0 3.0 1.0 2.0 2.0 10.0 31.0 32.0 22.0 4.0 2.0 35.0 21.0 71.0 2.0 2.0 11.0 1.0 1.0 35.0 21.0 30.0 7.0 3.0 6.0 15.0 4.0 25.0 17.0 1.0 10.0 47.0 1.0 7.0 1.0 1.0 7.0 1.0 10.0 10.0 22.0 7.0 5.0 2.0 9.0 1.0 1.0 6.0 6.0 3.0 3.0 2.0 4.0 2.0 1.0 1.0 4.0 1.0 2.0 3.0 2.0 2.0 2.0 2.0 1.0 4.0 1.0 3.0 2.0 2.0 3.0 1.0 2.0 1.0 2.0 1.0 1.0 2.0 2.0 2.0 2.0 2.0 2.0 3.0 1.0 2.0 2.0 2.0 1.0 2.0 2.0 2.0 3.0 1.0 2.0 3.0 2.0 2.0 2.0 2.0 1.0 2.0 3.0 3.0 2.0 2.0 2.0 1.0 2.0</y>
    </curve>
    <curve name="knowledge">
      <x>3 6 9 12 15 18 21 24 27 30 33 36 39 42 45 48 51 54 57 60 63 66 69 72 75 78 81 84 87 90 93 96 99 102 105 108 111 114 117 120 123 126 129 132 135 138 141 144 147 150 153 156 159 162 165 168 171 174 177 180 183 186 189 192 195 198 201 204 207 210 213 216 219 222 225 228 231 234 237 240 243 246 249 252 255 258 261 264 267 270 273 276 279 282 285 288 291 294 297 300 361 362 363 364 365 366 367 368 369 370 371 372 373 374 375 376 377 378 379 380 381 382 383 384 385 386 387 388 389 390 391 392 393 394 395 396 397 398 399 400 401 402 403 404 405 406 407 408 409 410</x>
      <y>0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 10.0 10.0 20.0 20.0 30.0 30.0 30.0 40.0 50.0 50.0 50.0 50.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 60.0 42.857142857142854 42.857142857142854 42.857142857142854 42.857142857142854 42.857142857142854 42.857142857142854 50.0 50.0 50.0 50.0 50.0 50.0 50.0 57.142857142857146 57.142857142857146 57.142857142857146 57.142857142857146 57.142857142857146 57.142857142857146 57.142857142857146 57.142857142857146 57.142857142857146 57.142857142857146 57.142857142857146 57.142857142857146 57.142857142857146 57.142857142857146 57.142857142857146 57.142857142857146 64.28571428571429 64.28571428571429 64.28571428571429 78.57142857142857 78.57142857142857 78.57142857142857 78.57142857142857 78.57142857142857 78.57142857142857 78.57142857142857 78.57142857142857 78.57142857142857 78.57142857142857 78.57142857142857 78.57142857142857 78.57142857142857 78.57142857142857 78.57142857142857 78.57142857142857 78.57142857142857 78.57142857142857</y>
    </curve>
    <curve name="population">
      <x>3 6 9 12 15 18 21 24 27 30 33 36 39 42 45 48 51 54 57 60 63 66 69 72 75 78 81 84 87 90 93 96 99 102 105 108 111 114 117 120 123 126 129 132 135 138 141 144 147 150 153 156 159 162 165 168 171 174 177 180 183 186 189 192 195 198 201 204 207 210 213 216 219 222 225 228 231 234 237 240 243 246 249 252 255 258 261 264 267 270 273 276 279 282 285 288 291 294 297 300 361 362 363 364 365 366 367 368 369 370 371 372 373 374 375 376 377 378 379 380 381 382 383 384 385 386 387 388 389 390 391 392 393 394 395 396 397 398 399 400 401 402 403 404 405 406 407 408 409 410</x>
      <y>13.0 22.0 23.0 24.0 24.0 24.0 25.0 25.0 24.0 25.0 26.0 25.0 25.0 26.0 27.0 28.0 28.0 28.0 28.0 26.0 26.0 28.0 28.0 28.0 28.0 28.0 28.0 28.0 27.0 29.0 29.0 28.0 28.0 28.0 28.0 29.0 28.0 27.0 27.0 28.0 27.0 27.0 27.0 27.0 27.0 27.0 27.0 27.0 28.0 28.0 28.0 28.0 28.0 28.0 27.0 27.0 27.0 27.0 27.0 27.0 27.0 27.0 27.0 28.0 28.0 29.0 28.0 28.0 28.0 28.0 27.0 28.0 27.0 27.0 27.0 29.0 28.0 28.0 28.0 28.0 28.0 27.0 28.0 28.0 27.0 26.0 27.0 27.0 27.0 26.0 26.0 26.0 27.0 27.0 27.0 26.0 27.0 27.0 27.0 27.0 38.0 46.0 48.0 49.0 49.0 49.0 53.0 61.0 69.0 74.0 74.0 74.0 77.0 82.0 93.0 96.0 96.0 97.0 97.0 97.0 103.0 110.0 118.0 119.0 120.0 120.0 124.0 123.0 126.0 130.0 130.0 131.0 137.0 137.0 139.0 139.0 139.0 141.0 141.0 142.0 143.0 149.0 151.0 154.0 154.0 157.0 157.0 157.0 161.0 162.0</y>
    </curve>
    <curve name="reliable">
      <x>3 6 9 12 15 18 21 24 27 30 33 36 39 42 45 48 51 54 57 60 63 66 69 72 75 78 81 84 87 90 93 96 99 102 105 108 111 114 117 120 123 126 129 132 135 138 141 144 147 150 153 156 159 162 165 168 171 174 177 180 183 186 189 192 195 198 201 204 207 210 213 216 219 222 225 228 231 234 237 240 243 246 249 252 255 258 261 264 267 270 273 276 279 282 285 288 291 294 297 300 361 362 363 364 365 366 367 368 369 370 371 372 373 374 375 376 377 378 379 380 381 382 383 384 385 386 387 388 389 390 391 392 393 394 395 396 397 398 399 400 401 402 403 404 405 406 407 408 409 410</x>
      <y>0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 2.0 4.0 7.0 10.0 10.0 12.0 12.0 12.0 13.0 15.0 14.0 15.0 16.0 17.0 17.0 17.0 17.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 18.0 20.0 20.0 20.0 20.0 20.0 20.0 21.0 20.0 20.0 20.0 20.0 20.0 19.0 20.0 20.0 20.0 20.0 20.0 20.0 20.0 22.0 23.0 23.0 23.0 23.0 23.0 24.0 24.0 25.0 26.0 26.0 26.0 33.0 33.0 33.0 33.0 33.0 32.0 32.0 33.0 34.0 34.0 34.0 34.0 34.0 34.0 34.0 34.0 34.0 34.0</y>
    </curve>
  </curves>
  <checkpoint version="1" seal="f527514a9e358451558a34fb7df4cd60ee7378c1f34599cb48be55f1bf341311">
    <data>UEsDBC0AAAAIAAAAIQDDpNob//////////8JABQAcnVsZXMubnB5AQAQAEB8AAAAAAAAfhsAAAAAAADFnQlcjNv7wGdGCoXIzW5KtCjao6T3LbKUyL4k7ZhKe0IloWRJ2SJK106Xe+1kzZo15EboUsnSZsjPvv1npvdtZs4573uauf6f+9zP/RznNM185/Gc5zznOc95rR01wc19CpdzjBdr4B8Q6RdhYKfjYWgQHu0TLIiaZ2CiY2A/Y4CBkYmOoUFEQIxPhD9iyMsHNegrN+gXGuIviBKEhkhGBdRoaHRUsCAkQG5stk9EkNyAT0iUwE8Q5hMVEOnlN8snZKbk9XG+5g0/DggRjfkF+PgGy49HCmaG+ARHeom+iE+kIGSm3A/9A4IDogL85cZComcHRIRG0l9bYEW9/4wZAX5RckQNQ15+odEhqB+IPhMYnhsWECEIEFHKDQtmzw7wF4i+lxdCtVFePnPAgeAwud+P8prpAwz4RgaEyyvPT6z0SPkxsUYC/L0io0SfLfeTMB8BYjQyOFT++/iFzg4TvTGgP0lnYn/6nfz9KaWLf000ZGFiZOQp6s4IjYiK8AnxCo3wDxBb21DRX1KAaDxylk9YgKhvaG4jeqmJTrxOE6TVXL2sNjZv7xMXvzjaFBxdQXIA4VNC93li4XK54j9zZV7HBX6vBuh/NZ61xIXfi0zWbOj7U20z6UsWgp/dFOkV7X7gh1ElcX57jU0skYbgV6H4uRS/Co8r/gqiP2vKkIP8W6h21JTq3uL3PRF/Y+pKwVByPsWtT7Wq0l8xQ/GB7wvKLou5n8ZqVhObf9/f94zqUgS/vP65InwxP/je4OcUAf3g/uaZV8ttySiK25pq20pfAn22WHgY/m1+P/oHpRYQBRad4itN8fxNtZ8XQP/rBRNtB1tjcg7F3Z5qNaUv8UbxNUMNyohGK/tOF38IiQWPih85Iu1HLCp8kFL8Jy2ZHsi/gWqJtnEXxO+rZ6K2b5TtAPJU64bxjVTbQforYSg+FQy/+bPTnNvlz4gMlV4edhqpCH4uX/w//W68BuuX2L+UWQXi/wH0J4eUmY+Za0KepLiPUW0nDH9zDP+dMoHr+o9CYuvnZR4zPqHshydnP7KiJfNnkD8K6Ke+PEJWaDiQsymDGUe13aUvQc5fVdSgLMOj3XEm34RE7KJ+FQsmMdk/T2H+JKCfu+xpuOFbezKJ4qZbW+lLkPpXY4MXiXeonqPvvSqiQ6tL276tW0iCP2fzn7KeE+QfDfQz93+53UJ7HDmU4j5HOR5nDH8LDP/uW6X7/lErJsrH6k/G2z+Pwf55EP8noO/d7NJHd4T9D8Xwt8Twt2/v5plWUkasrEi4bZCzkoW/wRPA/A3jIP8RoB+f+meu+n0LcgfFTbfjpS9B2n8rDH/9uM9mus+FhKPboY9+6QkIfuX8pwfV6g3V9kxq+4QI2TQo+aGjM3mc4hZQ7UQMvzqGv+j3wxO6XSwhJptpvzVk1X/DSgjrnwd8swY5CPRnW1w7+bEY1v9yDL8Ghv/r+UmPtuTfJTwSetV1+CcFwU/7HxUJZTNec2D+NoyD/Meo9sa3D4d1+vQnjVrPn2s9yYGMoObvNo58KxJLFF9rDP9mh/FeI/a+Ikbn7WhpZrsMwS/rf6TRiLz/gefvCKD/1bZ1r84t3ckhFP9NjnwrkhgUXxsMf0bQu5qgQ38ToXsqvkSuQumfJ8Ov0hj/yPPD6+88oB/tePn617UkmUDxv+fKt0z8bVGDMsK7ffBU0kMh8XDrsNBqR6b1S4Wyf/n5K7V/2H4sgP6m366uXRTtQq6mDILLk285DPajiRqUEfP8yJqS/RcJ3Tu7v66OZ9q/qCDXX7b40wboG3Z45Glt4EJuoPh/8uRbkfRHfUY7VnoOpzxoUvDoq0JCN3iK1d0FS0iIUeR7xPOVJ167qLiZ5m2w/IZxkL8L0N/MXdhqouYgMp5SqCHVnpVOUKT/aY/hf3leb0Dnp0LiZ793Qxx9YH6eyP4b+ET/UfsWWX56HMffss228f7lA0lvirsr1V6W8iPXXy3UoIzEuri5eb4VEk+mVAkfeCTD/OLpy6UUjOKnxkF+XaDfL3r/Yf97/aH9y2MpvzeKrwNqUEYeLMrvNueCkAj5fre/8T3F4k82++8J9N8e3zJBZ4wlOYHiVqHacgz/b2zwIjlr6toz/LuQ4PmkW6mbwPoXGb/Eg4qMHOKVRD7UOMjfG+inFx6PehpuRcbR+3aqrZDyI12NNoa/duf99VlvhETx6E13Dtoh+HlcSQQhdnSye+nG1YwaB/l7AP21XSr+VnWwJt0oyuuUY38m5XdH8XXE8GdwD/MG3cDZDx+ZBgC/j6yA9q/9v+vHsk/A9lOJsZ9OqEEZmfgyXqf+tZCY+mPN/TWJMD9XrHzJoivpyPlP8RA9DvLrAf2OAdtK1Q9akjEUdzuqrZHy66D4OmP4P6sLa0uChYS76cqJ3+8i+IH8iayw6b870H9xNTc1I9Aa0r+aNMDxRn0G6IdBabtp2ruu7q+JzAUz35IfEfbP5zLyy+ZmQH4wbn+5w/TDlARXcjLF3Y3OX0n5dVCf0ZUNXiTWZ3q/0ZlZR9xaG+j/RIvB/rmK6x+M25cIc2+Hdh1B+lHcXvQ6huHvxgYvki7Ltpwy064lbujzq1e2QfBzme2Hzf+D/DoX/A0SXjiTnQD76Y6xH9AOQVl4fXrnaeU1mPVXvARzoPVXbD9M6y+ot068mo5x8fD6a4zhB/2wovzU9FU4fvhV/Mi/eBkZPDEm0mNHHfP6xWdevyTzl2H9Aufd+YfnxxWrw+uXmZQfuX7pYPiDI//Uf5Z1h6gvbHnLUx3FLx8/QPsvhvihH9AfGnUjlyjp2xg/dKBaCyk/Mn4A10FQ+o7/Lojd+5q4m+xz0vEwg//hKe4/Qf0HPnqSOzHbCvL/dhj7AeNAUPxPuOWXGL8mZtaPsspSR+y/eFzJBpijIm/ijfEPNQ7yg3Gjt+u5aU/H2pMLKW66dcDoH1zHQdmtKSRKrlcTvQ9s7vl1MWL9FfFJ/gp4KnIxkDR+UIHOYsQC5j2033ldfn3YmQyiKOl2GIa/F4a/S0v35WSfWiIzXq3GV2s5xC/mkzgghP4l/pNB/+D6W8JR0+UUupBLKEpHqnXFzF8wDgflcs6xgPAMIXFvyh+tp5nD5y9cFb74vIvPk6Ru4fwDPc4Uv9UGtCm7xksjPz/Unb7xSD9yKcXtS7UjMeuvPobfd1nuiWzTOuLkmvsTuqUj1i8l4zfQ/0fP/rbLZ5UFOZ3iHkS1bhj7MWCl53De35rj89fUl8SiG0kx60+i/I+KOP8gyf+g9E+Pg/x03vvzg/pAXrcYMi8mpW+htjt0fjpayo/MPxhi+ANuerpe/VhBEG6cwMWVqPybcvz0udutmyIxnUmG7566oWelLxlLcbu3kW85DPkfIwz/rhY3qyZ61BJ3y2b01L6O2v8qZz+g/4lo2+ddSyMnsjN97k61EzDztw8rvWgdVxN22ZhTi9t/8VH7L2r+IvdfOkC/5ZXIHJVUC2j/NRkzf40x/BqRBzqmXhUSfXoUONRchdcvCbqYT4XDBfNXEnRqHOQH8zYXPbMzzmvZk3OB+gdPKf9CFJ8Jhn+oupfQI+MVwc+rN13cTbH9C1v8D+aNd9tO6/rB37HR/9Dxjy/G//RlpRd9P8dOVlfIWmL/9gS3SUYM8RsPnf9hi9/A+OfwkW5Ht1fC+Z8gDD8YB4KiX286Pb6ujnDjzbydsRqV/2Gev7Jn+0z5z5Z3a21bzBtAxq32/mCvZU0uAvaPwRj7N8Xw0/ajVRZ7yaIdY/4HxJMIm/8Bz00ciEEqz7s5QfYThtE/clGQkW9xZ410F1UT+wVJ2654KMbPZv90/LOx9OCY6R1HkKrdd7SzCRoG7d/DMfo3x/BvrP0jLn7pK+LnkG390svR668y+3e67sIhYr/Ndht38vLjqb1a6ng02s8BaoJHYfjBcxxQSudcvz3l2ktCz0PtvVWYYvyK5E+yDFbYZWkPIV2B+CcaYz/IQyUZOTWn5JB1dB0heGJ5+OBJlP/5d/qnJSFnqfk7bQ9yMUXZm2pjMf7fig1eJILrAvVnK6sIrsDJ8N4OJvvnKsxPn/vPrZlTtLBwLJnbo+OafBU4f7UAYz/WGP6ba5pnD9hQTHj/Xne6vRva/8vqv6n1b+C++0fKHtLAsx8ZTdsNvY/ExD/gOSAod5beHqmrISTuPhR2/LqJIf8mXsIUjH/ovJNgZ93IzCcG5O3cjJHncs2h+GcRRv/IoFRGtK2OW9hMZ+GnwzcF8+d03o/m950lTH/OgeO3JAz/AAw/vX5ZnN/Wym6CYvbPlj8B42cDs4XRP9bD61cyxv/YogZl5Kjul5X5v1Wzn5/yFT8/BfMnzcv6uvDNBkDnpyuk/MjzUzsM/4X6bhYbftQQurdO6uTowfOXy2c+v2OL38Bzh5gQz8T2GnD8tg6j/4EYfkPjsqog03+I9D+tyhYbIepPeHy5/CdU/8aQ/9QB+qkhU16/nmoG5U82YPyPPYY/OMB868eKKub8OZ1+VjD/DO5fvgYLrQ6Ww/nnvZj84aB/y9+Q///P+B0w/HE77J3muwqJczuKJv0wUOz8lC3+B/M/LbS9An2nmjfWz9Pxw1+Y+IFggxdJu0kDfdu3rmLb//KZ9r+S/xn2v2DdiN5Yg/l5NgOh/e8hDD8EpDi/+Cv8Z/yOGP6sHqlk29RqYvqrgUn6OoznFzxF/SdYt+BS/FuESmtryH+ewfhPJww/sbX/P2qW1ez5Hz76/J0t/gHXr27R2Vkk1wqKHyox8cNgDD8/0TWTt7OKOFGf579Li0n/PIXXL7DuKN2lUv3ZSVj/VRj9D8Hwh7ZL6zNicTExvkKjTPAlCcnPl8mf0PGzovmTNbam2pn7TBv5g5rI74walJHiuVYmbwyFxKVrS4JKdf7/zr8WuPTKSn9jCvnPasz8HYoalJGHHUcG92xZQdjG+F2pV0HXb3Abji8a6vQA/ePq96zV3u4suu5Ethj4zF/ruVlj/R59f6EOkz8fhuEf5LImQS2ilrDdl3fW2F+x+g22/RdY9/6oU04bnVlDyDH0vpfKP3zC6H84GzxHen4hiPl+2XoErH+285em5H/Slk0t8fWcQsbddG7XoYUTlH/7ifE/YB0yKITqwTtrgl4QK/TnWZVeYa4fUJQfvDdx/tROYYrLcGj/K5PoRcafLmzwIrGNcmifr/mKcf/CV7L+E6pbVo3xHfge3r+0kL4QuX9xxfAvCkooHDqpkr1+Q4n4E8xfpXj2OtdC1QGKP7tL+b1RfCP/JT+vcQMA8/MU4A9LO2nq92WQwvxuGH7HM0usugwqIAy3BSQmpcDn19T2sbF+gMdT5TUTSeOaxXB+DeZ/8ovsTm8oNoDqB3Sk/Mj1axSGP2PrLvvst3XEEqenk7s2Q9gPVT8gcvLI+gF6HGf/RcNHPXH+w5qcRFGaUK0uZv6C97BAGXJa50PvkBpiKFGzyOEPlvoZhLD5HzB/ovHm27hE84GQ/zHF8CMHZd83P+vWvXOviPjkn7o1Cej6YWXyz+C9v/JO2RucpjlD56fmGP4xrPSi9fla89RRO+oIp69tPscw3B/kKqF/8N5Bh5G3XQoGWUPxj5WUfyHqM8aywYvfp+dFvXe/VbDUz1AbYET9TIPrQdfPgOuXye6oCac+wfUzNpj5Ow7Df338+LaPzt8heL5bna32o++PSFIQ9D5RchlDGr8x7R/BumuPE9d/BH41hfaPthj9j0cNykinc+0fh+2qYa6fEZuPEvUzdP6Brp+5FJf/I3uCEVQ/Yyfl10HxTfi3/JL6H/5/xj8RNSgjhVe7jGk2vobokLendEsb2H64wPoF8jOtX6AxX90fOHiPjTW0fjlj7H8Sht993qExPae/IiwzVu47+Ax1fs3sP9n8D+g/i/bP7eGzzgXy/6Mx/nMyKz2HM1Pv2cXNG6uI05l/DjffiLg/JU7+iO1fwftTYP1bb9d3l3wP2kP3p8ZJ+ZH7rykYfo2zay7dt6kh1oyonz94O7x/b+CX7h9l+XlN4I98F7Tz4ysXcsjpVU+s4xTnn4rhp+uv2s3l37Tk/7r9I3h+Om2wVk7sVJfG+tUpbeVbDkP86YEalJE550ZGcs1eEybLqy4PZKqfUeL+FOj/U5ZkexaUGkPrrwfG/09jgxeJe+qojQnVz4n+Kid4xoHo/Ysy8Ru4f3fIOf1++FoCmr8BmPnryUrP4ezNS3TSe5JHbAv7qe3tvYqEGCn9N+YJVUWxv2z+hCF/SNd9bWm3dteZbcvJq+vdNpyt7Az5/3CM/5+O4c/z9e/m7PYMc/+Rj9z/0jdnUfEDGP+s1rXnbP6NhPa/EZj9r9e/5hdrX/QFFNy/g/yR864s1Q9WnN8bwz/csqA64eUrZv8vPr5Qwv+Dzz3QKdpjdWrfQMh/xmH8pw+Gn9MnvcpudwWxO/yOz8nuaP/PZ/D/ivCnZI2tTdsK+38cvy8Gn86f+2e7bP1wiSl+5vIVPX8B97+X31a63N9nAcXP8Rj/6Yfhvz+3St98eAUx4vLHvywqmeqf+UrXD4+KWVy673Ik6XyG9zJxBVz/nIjRvz+Gf+6b3RM8PlQzxw+S++OK2w/t/+n4wT67/evIKPj+eBKGPwDD72gU9velIbXEEaeI05wZit1/ZFu/wPrD3YMFV0LmWzauv58o7hSM/cxgg+c0IX6T+B/F9U/7T1r/Wpnnr6h3ICH9r8TofyaGn86fa15OnLo4Hq1/Hl/x+m0w/zPY7FIs9xRc/7Mes/7OwvDvUvvRtnhMAXGo+2E7Lz84fmg4/5KeP0LnLwz89L0bTcsCzyO5y8nk9B3zt2p0g+IHHL8Aw1/s9X5F0u5LjPxcPk8+/mkiP33/heZPtbjt2kkP5t+A4Q/E8KecSFfbdOgFcf+mRa7rUab6PXT9FVv+DYz/a9u6O23+PgyKPzMx8WcQKz2Hs8zr8VPzFy+Y7Z8rH3/K8rLpH9w/nnsQOSrnO3x+nYXRfzCGX9CnePubcVeJHcG7VminI/PnfGXy5+D+ZVRU7QOjnN5Q/mErJv8wG8P/05n7V7ORr9juD8rx04LjB88vfhxrftHyTzh/guMPwfBP1zLptGT5OSI7OTFwQSH6+Uuy9WPNVFWbNaV+DJwwJol/e0Zs14Hqx/Zg7D8Uw0/vHzdkuvRarIbgZ3l+Apv90/HnQ5PV95tnjCZt/Uu21HWC7f8Yxv6RmwIEf4fPhR2M2sP8kuSnEvOX5r94Ja3vrRx3clZC3pzvQvj5Dzj+cAz/57uPjngbvGSuX5KU3yoeP4Pr78QFt/UDv5lD8fMZTPwT8e/5G8oP/yP+SAx/suYwj2Ttf4jc2OYPC7MY/SdP6j+B+k8G/wPWj4UUjvUsPgb7z/sY/wM+xxKU75zS0Dn5rxjz5+LtizL5f/r8iM6fGzjt2Ljqb30ofniMsf/oX8CvTP7/V/HPwfDf8D1Y+qT8NXGY9834qTvy/Is6MuLwkPE/Nc60f6TlgdOnOzFThpAzKG76+b1PpfzQZ4sF+VA4GaHjf7dJsQf256PWX/nzL5Cfaf6C8U/3uAp17ir4/KsMM3/nYvinf7iX/XREJbHJprPKE3Wm/a/i+R9Q/6GPu774q4cztP96jtl/gc/xA2WCVaxz1r1K4i2nf7/k+cj4mfcrzq877T11/q2JHRQ/V2Pih/ms9NL6JUb7acg/K+z/wfxhc6NzV99GWUL28xpjP7EY/sn5YRrq754R7j5Te22eh4h/VJTLP4D6n1CQ/zhOe2Bj/qG+rXzLYeCPY4MXSY8SrtNW3+fEDR8DS6+TDPrnKj5/wecG15UH2xaNtIL0/wXDH4/hv3zcz0XdtI7IPdZ1T2+G+nllzi/A535X+w8wr4sZ1vj8cx7Qchj85wI2eJGMyXfYG3+jlHg/J9xhjy3L+YuCz58B9d9C9+9nr0dbQs+fUZXyI+OHBAy/s6b3qvDuT1nqz/lK1Z+D/jP8TXxS2jcSqn/G8S/E8J+ru7a3Pv4Ra/zGldv/Ni1+A/PPuvlOcR8P9oTit5YY/kQMP23/VzhHC463RNo/o/9XxP5nvnKJGazm3Gj/mkDLYbD/RWzwIlH9ed1uddxj5vpJJe/vgBdmnP43xUb1kxtUf9heyu+N4luM4S95OTrke9B9lvpVqgBUwfMvUP9frSfbl5TD519dpfzIre4SDH/6hfeG09LKiZQHqiaDp8PrF6+h/lzh8wuaXzMz5YRhvxBy9dGCsfbxJHR+oS/lR8Y/4HPsQSmJ1s8IT/6H9fxLcodQwfgN1L+PID7wW6gTFL8ZYviTMfzrfDpcPRVUxlL/yWes/6T8J7L+DeRfmffh+I50uP7TRMqPjN+WYvjPdnXOsbIpY9+/8BXfv4Dz1+7BF+udp5yh/Ys1xv+k/Bp+/n/FvwzDvylv7zyLGQ+ImXP2lBnUwfdPeVT9GLdx/ZKPH5ie3wXGD68qV5hfe2nRmD+k439HjP0sRw3KyLo/+15ICK0hRpXO69Oe9+ueXwH24xMPXHLxtiNHULxgy2HQ/wo2eA71fKebZURCocWhAjP085eUub8M2k/egWHBU3sQjfGPO9ByGOKHlRh+uv6KOf7hyuWvIH4G+wHjN4tFg8u6fzWG4p+xGP7UX8AvG78py+9t3mdffW0fhflXYfjp9ZeJnwvkD5vKD/r/I8kJ3OEW5hD/RAx/WhP59ca0OJPmiro/rlz9J8ivYlVYd3lyHyj/4InxP+ms9NL5y6Z/ZewHnL8xkcdKk2dYQvr3weh/NYZf49y+Y8M1K1jrn5XJ39L+n85/Pro66sqlo92h/KevlFoHxbcGwz/iReuB64JKiSM3b74YHMZUvyfN34L180z8dP1Jdn3Y9qKi5eR4PxWNzK4dFeZfi+E/dpRbvz2sHHd/XOH8CWj/D6o+lnw9aAblT/yl/AtRfOsw/Gal+keuG5eynr8ok38D+W+dLUxNilKcfz2Gn/Y/fTkmNsYc1PNLGy4goZ5fyhb/gPwWb15Ms15q3hj/BAIth8H/ZGD4G+6/FDHef+Eref8F7DPdfwnC+J8NqEEZaYr+uXzF9Q/6z9Bxw+0ji20a9R8MtBwG/W/E8Dfp309U4vmHYB/89xPBlsMQf2aywYsk9pD1699jionnBtpaw44g8s/A8wPp/BWOH9R/1UT7NLNWjlD8H43R/yYMP20/P5uVpdX2Qa5fcv5flpfN/9Pz195taUp91SpyxMbQDY4vpfXb84CWw+D/N2P4G6QMk79V/PkPYB/M34Ith2H+ZjWRn6n+hwvU/0D8DPMX7DPV/yzE8GdjyBvi/yLm+J+v3P4F7DPtX3D8W1CDMtJQv1TCXL/EV65+Cewz1S/h+HMw/HT8zDh/qfolRecv7X/o+VsWc0E7OUEavyUCLYdh/v6O4W8QVn6uMv6H7tP8YPwJtkz8WzHk/wdQSwMELQAAAAgAAAAhAH664nf//////////wsAFABlZmZlY3RzLm5weQEAEACAAAAAAAAAAGAAAAAAAAAAm+wX6hsQychQxlCtnpJanFykbqUQraGenJGYl55arK6joG6TaaGuqaOgoZ6fnFxaVJSal4wkHgtkpOUXlRQl5sXnF6WkgrS7JeYUpwLFizMSC1KBfA0DHaD+WgVsgAsAUEsDBC0AAAAIAAAAIQCWmd4n//////////8LABQAY2hhbmNlcy5ucHkBABAAgAAAAAAAAABUAAAAAAAAAJvsF+obEMnIUMZQrZ6SWpxcpG6lEK2hnp+mrqOgbpNmAaQ0LHQUTDU1Y4ECaflFJUWJefH5RSmpIJVuiTnFqUDx4ozEglQgX8NAR1NHoVaBaMAFAFBLAwQtAAAACAAAACEAzYR3tP//////////CgAUAGlzX3BhaS5ucHkBABAAhgAAAAAAAABHAAAAAAAAAJvsF+obEMnIUMZQrZ6SWpxcpG6loF6TZKiuo6Cell9UUpSYF59flJIKEndLzClOBYoXZyQWpAL5GmY6mjoKtQoUAC4GMAAAUEsDBC0AAAAIAAAAIQBR6/44//////////8QABQAcmFuZG9tX3N0YXRlLm5weQEAEACIAAAAAAAAAEsAAAAAAAAAm+wX6hsQychQxlCtnpJanFykbqWgblNqoa6joJ6WX1RSlJgXn1+UkgoSd0vMKU4FihdnJBakAvkamjoKtQoUAa6N7ic32ubb2wAAUEsDBC0AAAAIAAAAIQA3oRVY//////////8IABQAdGltZS5ucHkBABAAiAAAAAAAAABHAAAAAAAAAJvsF+obEMnIUMZQrZ6SWpxcpG6loG6TaaGuo6Cell9UUpSYF59flJIKEndLzClOBYoXZyQWpAL5Gpo6CrUKFAGudgEGMAAAUEsDBC0AAAAIAAAAIQCzA1Sj//////////8JABQAdHJpYWwubnB5AQAQAIgAAAAAAAAARgAAAAAAAACb7BfqGxDJyFDGUK2eklqcXKRupaBuk2mhrqOgnpZfVFKUmBefX5SSChJ3S8wpTgWKF2ckFqQC+RqaOgq1ChQBrjwGCAAAUEsDBC0AAAAIAAAAIQA65d2h//////////8MABQAY2Vuc3VzZXMubnB5AQAQAIgAAAAAAAAARgAAAAAAAACb7BfqGxDJyFDGUK2eklqcXKRupaBuk2mhrqOgnpZfVFKUmBefX5SSChJ3S8wpTgWKF2ckFqQC+RqaOgq1ChQBLiMGCAAAUEsDBC0AAAAIAAAAIQCu4ZU+//////////8JABQAc3RlcHMubnB5AQAQADgCAAAAAAAAxAAAAAAAAACb7BfqGxDJyFDGUK2eklqcXKRupaBuk2mirqOgnpZfVFKUmBefX5SSChJ3S8wpTgWKF2ckFqQC+RqGhgY6mjoKtQpkA64UBgYGXSBmBmJGIGaCYi4glgdiBSAWA2IWqLgyEIsCsTuSWm6oXkYkeTkgZoeaywbE/FAzJIFYEKoWZIc+lM2OZAY7kjwX1H6QGCvUPk4ktWxQzAzFTEhuhalhQfIbTA0yRlaDLI8cJoxoZqKbgU0PE5pebGpwuQcmhy4PkwMAUEsDBC0AAAAIAAAAIQCu4ZU+//////////8PABQAcGFwZXJfc3RlcHMubnB5AQAQADgCAAAAAAAAxAAAAAAAAACb7BfqGxDJyFDGUK2eklqcXKRupaBuk2mirqOgnpZfVFKUmBefX5SSChJ3S8wpTgWKF2ckFqQC+RqGhgY6mjoKtQpkA64UBgYGXSBmBmJGIGaCYi4glgdiBSAWA2IWqLgyEIsCsTuSWm6oXkYkeTkgZoeaywbE/FAzJIFYEKoWZIc+lM2OZAY7kjwX1H6QGCvUPk4ktWxQzAzFTEhuhalhQfIbTA0yRlaDLI8cJoxoZqKbgU0PE5pebGpwuQcmhy4PkwMAUEsDBC0AAAAIAAAAIQDmzf3u//////////8PABQAY2Vuc3VzX3Jvd3MubnB5AQAQAAAHAAAAAAAAgAEAAAAAAACVz1tLAkEYBuC1c3b20PmwlTprbaaBEFGwNwZGhRRdREhtOdrStiurZWB1UVcRFRgRBF0U/Qb/TH+mzcaw92ZoWHjn+56ZnZnH9a21xLZDKAtFkqK5A4ssiDsSyVuaqhNZJIvaPAnKokSODLOg01SGVrpp1s2a2RNdzWum8WexRXVN3dfpbzNpT9KmlbdUY9e0UvT7mGVVz1G7nztUs9SupWhYtndfiP8YTofwMz7Lx/YXUwKs9rCsAw+B14OHwRvAI+CNHG/ieLNQO+JKlM28LFvAl2B/K3gM3Am+At7G8XaOd4CvsZmbZSdLf7zki5dWlQ3Y3wWeBO8G3wPv4bgLXAV3c9zDcS94htW9kFU3WN0HWfVT6PeDF8AHwM/ABzk+BH4O5w6DF8FHwC/hXqO17kooV3CvMY6L4Nfg4ywrx39sKjfQn+D4JPgtuI/jfo4HwO/gXYTjEvg9/D8I/gDvngJ/Ap8GfwaXwV/AZzgeAn8Fn+V4mOMR8DfwOfB38C9QSwECLQMtAAAACAAAACEAw6TaG34bAABAfAAACQAAAAAAAAAAAAAAgAEAAAAAcnVsZXMubnB5UEsBAi0DLQAAAAgAAAAhAH664ndgAAAAgAAAAAsAAAAAAAAAAAAAAIABuRsAAGVmZmVjdHMubnB5UEsBAi0DLQAAAAgAAAAhAJaZ3idUAAAAgAAAAAsAAAAAAAAAAAAAAIABVhwAAGNoYW5jZXMubnB5UEsBAi0DLQAAAAgAAAAhAM2Ed7RHAAAAhgAAAAoAAAAAAAAAAAAAAIAB5xwAAGlzX3BhaS5ucHlQSwECLQMtAAAACAAAACEAUev+OEsAAACIAAAAEAAAAAAAAAAAAAAAgAFqHQAAcmFuZG9tX3N0YXRlLm5weVBLAQItAy0AAAAIAAAAIQA3oRVYRwAAAIgAAAAIAAAAAAAAAAAAAACAAfcdAAB0aW1lLm5weVBLAQItAy0AAAAIAAAAIQCzA1SjRgAAAIgAAAAJAAAAAAAAAAAAAACAAXgeAAB0cmlhbC5ucHlQSwECLQMtAAAACAAAACEAOuXdoUYAAACIAAAADAAAAAAAAAAAAAAAgAH5HgAAY2Vuc3VzZXMubnB5UEsBAi0DLQAAAAgAAAAhAK7hlT7EAAAAOAIAAAkAAAAAAAAAAAAAAIABfR8AAHN0ZXBzLm5weVBLAQItAy0AAAAIAAAAIQCu4ZU+xAAAADgCAAAPAAAAAAAAAAAAAACAAXwgAABwYXBlcl9zdGVwcy5ucHlQSwECLQMtAAAACAAAACEA5s397oABAAAABwAADwAAAAAAAAAAAAAAgAGBIQAAY2Vuc3VzX3Jvd3MubnB5UEsFBgAAAAALAAsAdwIAAEIjAAAAAA==</data>
  </checkpoint>
</alcsviz-run>
