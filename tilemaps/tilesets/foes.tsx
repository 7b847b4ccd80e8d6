<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="foes" tilewidth="24" tileheight="24" tilecount="272" columns="16">
 <tileoffset x="-4" y="0" />
 <image source="../../assets/images/foes/foes.png" width="384" height="408" />
 <tile id="0" type="monster">
  <properties>
   <property name="facing" value="down" />
   <property name="figure" value="rat" />
   <property name="mind" value="charge" />
   <property name="state" value="idle" />
  </properties>
  <animation>
   <frame tileid="48" duration="520" />
   <frame tileid="49" duration="110" />
   <frame tileid="50" duration="110" />
   <frame tileid="51" duration="110" />
  </animation>
 </tile>
 <tile id="1" type="monster">
  <properties>
   <property name="facing" value="up" />
   <property name="figure" value="rat" />
   <property name="mind" value="charge" />
   <property name="state" value="idle" />
  </properties>
  <animation>
   <frame tileid="64" duration="520" />
   <frame tileid="65" duration="110" />
   <frame tileid="66" duration="110" />
   <frame tileid="67" duration="110" />
  </animation>
 </tile>
 <tile id="2" type="monster">
  <properties>
   <property name="facing" value="left" />
   <property name="figure" value="rat" />
   <property name="mind" value="charge" />
   <property name="state" value="idle" />
  </properties>
  <animation>
   <frame tileid="80" duration="520" />
   <frame tileid="81" duration="110" />
   <frame tileid="82" duration="110" />
   <frame tileid="83" duration="110" />
  </animation>
 </tile>
 <tile id="3" type="monster">
  <properties>
   <property name="facing" value="right" />
   <property name="figure" value="rat" />
   <property name="mind" value="charge" />
   <property name="state" value="idle" />
  </properties>
  <animation>
   <frame tileid="96" duration="520" />
   <frame tileid="97" duration="110" />
   <frame tileid="98" duration="110" />
   <frame tileid="99" duration="110" />
  </animation>
 </tile>
 <tile id="4" type="monster">
  <properties>
   <property name="facing" value="down" />
   <property name="figure" value="bat" />
   <property name="flies" type="bool" value="true" />
   <property name="speed" type="float" value="3.0" />
   <property name="state" value="idle" />
  </properties>
  <animation>
   <frame tileid="112" duration="130" />
   <frame tileid="113" duration="130" />
   <frame tileid="114" duration="130" />
   <frame tileid="115" duration="130" />
  </animation>
 </tile>
 <tile id="5" type="monster">
  <properties>
   <property name="facing" value="up" />
   <property name="figure" value="bat" />
   <property name="flies" type="bool" value="true" />
   <property name="speed" type="float" value="3.0" />
   <property name="state" value="idle" />
  </properties>
  <animation>
   <frame tileid="122" duration="130" />
   <frame tileid="123" duration="130" />
   <frame tileid="124" duration="130" />
   <frame tileid="125" duration="130" />
  </animation>
 </tile>
 <tile id="6" type="monster">
  <properties>
   <property name="facing" value="left" />
   <property name="figure" value="bat" />
   <property name="flies" type="bool" value="true" />
   <property name="speed" type="float" value="3.0" />
   <property name="state" value="idle" />
  </properties>
  <animation>
   <frame tileid="132" duration="130" />
   <frame tileid="133" duration="130" />
   <frame tileid="134" duration="130" />
   <frame tileid="135" duration="130" />
  </animation>
 </tile>
 <tile id="7" type="monster">
  <properties>
   <property name="facing" value="right" />
   <property name="figure" value="bat" />
   <property name="flies" type="bool" value="true" />
   <property name="speed" type="float" value="3.0" />
   <property name="state" value="idle" />
  </properties>
  <animation>
   <frame tileid="142" duration="130" />
   <frame tileid="143" duration="130" />
   <frame tileid="144" duration="130" />
   <frame tileid="145" duration="130" />
  </animation>
 </tile>
 <tile id="8" type="monster">
  <properties>
   <property name="facing" value="down" />
   <property name="figure" value="crossbow orc" />
   <property name="health" type="int" value="2" />
   <property name="mind" value="shoot" />
   <property name="state" value="idle" />
  </properties>
  <animation>
   <frame tileid="152" duration="620" />
   <frame tileid="153" duration="380" />
  </animation>
 </tile>
 <tile id="9" type="monster">
  <properties>
   <property name="facing" value="up" />
   <property name="figure" value="crossbow orc" />
   <property name="health" type="int" value="2" />
   <property name="mind" value="shoot" />
   <property name="state" value="idle" />
  </properties>
  <animation>
   <frame tileid="162" duration="620" />
   <frame tileid="163" duration="380" />
  </animation>
 </tile>
 <tile id="10" type="monster">
  <properties>
   <property name="facing" value="left" />
   <property name="figure" value="crossbow orc" />
   <property name="health" type="int" value="2" />
   <property name="mind" value="shoot" />
   <property name="state" value="idle" />
  </properties>
  <animation>
   <frame tileid="172" duration="620" />
   <frame tileid="173" duration="380" />
  </animation>
 </tile>
 <tile id="11" type="monster">
  <properties>
   <property name="facing" value="right" />
   <property name="figure" value="crossbow orc" />
   <property name="health" type="int" value="2" />
   <property name="mind" value="shoot" />
   <property name="state" value="idle" />
  </properties>
  <animation>
   <frame tileid="182" duration="620" />
   <frame tileid="183" duration="380" />
  </animation>
 </tile>
 <tile id="12" type="monster">
  <properties>
   <property name="facing" value="down" />
   <property name="figure" value="penguin" />
   <property name="finds_way" type="bool" value="true" />
   <property name="health" type="int" value="2" />
   <property name="mind" value="chase" />
   <property name="state" value="idle" />
  </properties>
  <animation>
   <frame tileid="192" duration="320" />
   <frame tileid="193" duration="320" />
  </animation>
 </tile>
 <tile id="13" type="monster">
  <properties>
   <property name="facing" value="up" />
   <property name="figure" value="penguin" />
   <property name="finds_way" type="bool" value="true" />
   <property name="health" type="int" value="2" />
   <property name="mind" value="chase" />
   <property name="state" value="idle" />
  </properties>
  <animation>
   <frame tileid="200" duration="320" />
   <frame tileid="201" duration="320" />
  </animation>
 </tile>
 <tile id="14" type="monster">
  <properties>
   <property name="facing" value="left" />
   <property name="figure" value="penguin" />
   <property name="finds_way" type="bool" value="true" />
   <property name="health" type="int" value="2" />
   <property name="mind" value="chase" />
   <property name="state" value="idle" />
  </properties>
  <animation>
   <frame tileid="208" duration="320" />
   <frame tileid="209" duration="320" />
  </animation>
 </tile>
 <tile id="15" type="monster">
  <properties>
   <property name="facing" value="right" />
   <property name="figure" value="penguin" />
   <property name="finds_way" type="bool" value="true" />
   <property name="health" type="int" value="2" />
   <property name="mind" value="chase" />
   <property name="state" value="idle" />
  </properties>
  <animation>
   <frame tileid="216" duration="320" />
   <frame tileid="217" duration="320" />
  </animation>
 </tile>
 <tile id="16" type="monster">
  <properties>
   <property name="facing" value="down" />
   <property name="figure" value="librarian" />
   <property name="mind" value="guard" />
   <property name="state" value="idle" />
  </properties>
  <animation>
   <frame tileid="224" duration="620" />
   <frame tileid="225" duration="380" />
  </animation>
 </tile>
 <tile id="17" type="monster">
  <properties>
   <property name="facing" value="up" />
   <property name="figure" value="librarian" />
   <property name="mind" value="guard" />
   <property name="state" value="idle" />
  </properties>
  <animation>
   <frame tileid="233" duration="620" />
   <frame tileid="234" duration="380" />
  </animation>
 </tile>
 <tile id="18" type="monster">
  <properties>
   <property name="facing" value="left" />
   <property name="figure" value="librarian" />
   <property name="mind" value="guard" />
   <property name="state" value="idle" />
  </properties>
  <animation>
   <frame tileid="242" duration="620" />
   <frame tileid="243" duration="380" />
  </animation>
 </tile>
 <tile id="19" type="monster">
  <properties>
   <property name="facing" value="right" />
   <property name="figure" value="librarian" />
   <property name="mind" value="guard" />
   <property name="state" value="idle" />
  </properties>
  <animation>
   <frame tileid="251" duration="620" />
   <frame tileid="252" duration="380" />
  </animation>
 </tile>
 <tile id="52">
  <properties>
   <property name="facing" value="down" />
   <property name="figure" value="rat" />
   <property name="state" value="walk" />
  </properties>
  <animation>
   <frame tileid="52" duration="90" />
   <frame tileid="53" duration="90" />
   <frame tileid="54" duration="90" />
   <frame tileid="55" duration="90" />
  </animation>
 </tile>
 <tile id="56">
  <properties>
   <property name="facing" value="down" />
   <property name="figure" value="rat" />
   <property name="state" value="wind_up" />
  </properties>
  <animation>
   <frame tileid="56" duration="80" />
   <frame tileid="57" duration="80" />
  </animation>
 </tile>
 <tile id="58">
  <properties>
   <property name="facing" value="down" />
   <property name="figure" value="rat" />
   <property name="state" value="dash" />
  </properties>
  <animation>
   <frame tileid="58" duration="50" />
   <frame tileid="59" duration="50" />
  </animation>
 </tile>
 <tile id="60">
  <properties>
   <property name="facing" value="down" />
   <property name="figure" value="rat" />
   <property name="state" value="dazed" />
  </properties>
  <animation>
   <frame tileid="60" duration="160" />
   <frame tileid="61" duration="160" />
   <frame tileid="62" duration="160" />
   <frame tileid="63" duration="160" />
  </animation>
 </tile>
 <tile id="68">
  <properties>
   <property name="facing" value="up" />
   <property name="figure" value="rat" />
   <property name="state" value="walk" />
  </properties>
  <animation>
   <frame tileid="68" duration="90" />
   <frame tileid="69" duration="90" />
   <frame tileid="70" duration="90" />
   <frame tileid="71" duration="90" />
  </animation>
 </tile>
 <tile id="72">
  <properties>
   <property name="facing" value="up" />
   <property name="figure" value="rat" />
   <property name="state" value="wind_up" />
  </properties>
  <animation>
   <frame tileid="72" duration="80" />
   <frame tileid="73" duration="80" />
  </animation>
 </tile>
 <tile id="74">
  <properties>
   <property name="facing" value="up" />
   <property name="figure" value="rat" />
   <property name="state" value="dash" />
  </properties>
  <animation>
   <frame tileid="74" duration="50" />
   <frame tileid="75" duration="50" />
  </animation>
 </tile>
 <tile id="76">
  <properties>
   <property name="facing" value="up" />
   <property name="figure" value="rat" />
   <property name="state" value="dazed" />
  </properties>
  <animation>
   <frame tileid="76" duration="160" />
   <frame tileid="77" duration="160" />
   <frame tileid="78" duration="160" />
   <frame tileid="79" duration="160" />
  </animation>
 </tile>
 <tile id="84">
  <properties>
   <property name="facing" value="left" />
   <property name="figure" value="rat" />
   <property name="state" value="walk" />
  </properties>
  <animation>
   <frame tileid="84" duration="90" />
   <frame tileid="85" duration="90" />
   <frame tileid="86" duration="90" />
   <frame tileid="87" duration="90" />
  </animation>
 </tile>
 <tile id="88">
  <properties>
   <property name="facing" value="left" />
   <property name="figure" value="rat" />
   <property name="state" value="wind_up" />
  </properties>
  <animation>
   <frame tileid="88" duration="80" />
   <frame tileid="89" duration="80" />
  </animation>
 </tile>
 <tile id="90">
  <properties>
   <property name="facing" value="left" />
   <property name="figure" value="rat" />
   <property name="state" value="dash" />
  </properties>
  <animation>
   <frame tileid="90" duration="50" />
   <frame tileid="91" duration="50" />
  </animation>
 </tile>
 <tile id="92">
  <properties>
   <property name="facing" value="left" />
   <property name="figure" value="rat" />
   <property name="state" value="dazed" />
  </properties>
  <animation>
   <frame tileid="92" duration="160" />
   <frame tileid="93" duration="160" />
   <frame tileid="94" duration="160" />
   <frame tileid="95" duration="160" />
  </animation>
 </tile>
 <tile id="100">
  <properties>
   <property name="facing" value="right" />
   <property name="figure" value="rat" />
   <property name="state" value="walk" />
  </properties>
  <animation>
   <frame tileid="100" duration="90" />
   <frame tileid="101" duration="90" />
   <frame tileid="102" duration="90" />
   <frame tileid="103" duration="90" />
  </animation>
 </tile>
 <tile id="104">
  <properties>
   <property name="facing" value="right" />
   <property name="figure" value="rat" />
   <property name="state" value="wind_up" />
  </properties>
  <animation>
   <frame tileid="104" duration="80" />
   <frame tileid="105" duration="80" />
  </animation>
 </tile>
 <tile id="106">
  <properties>
   <property name="facing" value="right" />
   <property name="figure" value="rat" />
   <property name="state" value="dash" />
  </properties>
  <animation>
   <frame tileid="106" duration="50" />
   <frame tileid="107" duration="50" />
  </animation>
 </tile>
 <tile id="108">
  <properties>
   <property name="facing" value="right" />
   <property name="figure" value="rat" />
   <property name="state" value="dazed" />
  </properties>
  <animation>
   <frame tileid="108" duration="160" />
   <frame tileid="109" duration="160" />
   <frame tileid="110" duration="160" />
   <frame tileid="111" duration="160" />
  </animation>
 </tile>
 <tile id="116">
  <properties>
   <property name="facing" value="down" />
   <property name="figure" value="bat" />
   <property name="state" value="walk" />
  </properties>
  <animation>
   <frame tileid="116" duration="80" />
   <frame tileid="117" duration="80" />
   <frame tileid="118" duration="80" />
   <frame tileid="119" duration="80" />
  </animation>
 </tile>
 <tile id="120">
  <properties>
   <property name="facing" value="down" />
   <property name="figure" value="bat" />
   <property name="state" value="wind_up" />
  </properties>
  <animation>
   <frame tileid="120" duration="60" />
   <frame tileid="121" duration="60" />
  </animation>
 </tile>
 <tile id="126">
  <properties>
   <property name="facing" value="up" />
   <property name="figure" value="bat" />
   <property name="state" value="walk" />
  </properties>
  <animation>
   <frame tileid="126" duration="80" />
   <frame tileid="127" duration="80" />
   <frame tileid="128" duration="80" />
   <frame tileid="129" duration="80" />
  </animation>
 </tile>
 <tile id="130">
  <properties>
   <property name="facing" value="up" />
   <property name="figure" value="bat" />
   <property name="state" value="wind_up" />
  </properties>
  <animation>
   <frame tileid="130" duration="60" />
   <frame tileid="131" duration="60" />
  </animation>
 </tile>
 <tile id="136">
  <properties>
   <property name="facing" value="left" />
   <property name="figure" value="bat" />
   <property name="state" value="walk" />
  </properties>
  <animation>
   <frame tileid="136" duration="80" />
   <frame tileid="137" duration="80" />
   <frame tileid="138" duration="80" />
   <frame tileid="139" duration="80" />
  </animation>
 </tile>
 <tile id="140">
  <properties>
   <property name="facing" value="left" />
   <property name="figure" value="bat" />
   <property name="state" value="wind_up" />
  </properties>
  <animation>
   <frame tileid="140" duration="60" />
   <frame tileid="141" duration="60" />
  </animation>
 </tile>
 <tile id="146">
  <properties>
   <property name="facing" value="right" />
   <property name="figure" value="bat" />
   <property name="state" value="walk" />
  </properties>
  <animation>
   <frame tileid="146" duration="80" />
   <frame tileid="147" duration="80" />
   <frame tileid="148" duration="80" />
   <frame tileid="149" duration="80" />
  </animation>
 </tile>
 <tile id="150">
  <properties>
   <property name="facing" value="right" />
   <property name="figure" value="bat" />
   <property name="state" value="wind_up" />
  </properties>
  <animation>
   <frame tileid="150" duration="60" />
   <frame tileid="151" duration="60" />
  </animation>
 </tile>
 <tile id="154">
  <properties>
   <property name="facing" value="down" />
   <property name="figure" value="crossbow orc" />
   <property name="state" value="walk" />
  </properties>
  <animation>
   <frame tileid="154" duration="130" />
   <frame tileid="155" duration="130" />
   <frame tileid="156" duration="130" />
   <frame tileid="157" duration="130" />
  </animation>
 </tile>
 <tile id="158">
  <properties>
   <property name="facing" value="down" />
   <property name="figure" value="crossbow orc" />
   <property name="state" value="wind_up" />
  </properties>
  <animation>
   <frame tileid="158" duration="90" />
   <frame tileid="159" duration="90" />
  </animation>
 </tile>
 <tile id="160">
  <properties>
   <property name="facing" value="down" />
   <property name="figure" value="crossbow orc" />
   <property name="state" value="attack" />
  </properties>
  <animation>
   <frame tileid="160" duration="150" />
   <frame tileid="161" duration="200" />
  </animation>
 </tile>
 <tile id="164">
  <properties>
   <property name="facing" value="up" />
   <property name="figure" value="crossbow orc" />
   <property name="state" value="walk" />
  </properties>
  <animation>
   <frame tileid="164" duration="130" />
   <frame tileid="165" duration="130" />
   <frame tileid="166" duration="130" />
   <frame tileid="167" duration="130" />
  </animation>
 </tile>
 <tile id="168">
  <properties>
   <property name="facing" value="up" />
   <property name="figure" value="crossbow orc" />
   <property name="state" value="wind_up" />
  </properties>
  <animation>
   <frame tileid="168" duration="90" />
   <frame tileid="169" duration="90" />
  </animation>
 </tile>
 <tile id="170">
  <properties>
   <property name="facing" value="up" />
   <property name="figure" value="crossbow orc" />
   <property name="state" value="attack" />
  </properties>
  <animation>
   <frame tileid="170" duration="150" />
   <frame tileid="171" duration="200" />
  </animation>
 </tile>
 <tile id="174">
  <properties>
   <property name="facing" value="left" />
   <property name="figure" value="crossbow orc" />
   <property name="state" value="walk" />
  </properties>
  <animation>
   <frame tileid="174" duration="130" />
   <frame tileid="175" duration="130" />
   <frame tileid="176" duration="130" />
   <frame tileid="177" duration="130" />
  </animation>
 </tile>
 <tile id="178">
  <properties>
   <property name="facing" value="left" />
   <property name="figure" value="crossbow orc" />
   <property name="state" value="wind_up" />
  </properties>
  <animation>
   <frame tileid="178" duration="90" />
   <frame tileid="179" duration="90" />
  </animation>
 </tile>
 <tile id="180">
  <properties>
   <property name="facing" value="left" />
   <property name="figure" value="crossbow orc" />
   <property name="state" value="attack" />
  </properties>
  <animation>
   <frame tileid="180" duration="150" />
   <frame tileid="181" duration="200" />
  </animation>
 </tile>
 <tile id="184">
  <properties>
   <property name="facing" value="right" />
   <property name="figure" value="crossbow orc" />
   <property name="state" value="walk" />
  </properties>
  <animation>
   <frame tileid="184" duration="130" />
   <frame tileid="185" duration="130" />
   <frame tileid="186" duration="130" />
   <frame tileid="187" duration="130" />
  </animation>
 </tile>
 <tile id="188">
  <properties>
   <property name="facing" value="right" />
   <property name="figure" value="crossbow orc" />
   <property name="state" value="wind_up" />
  </properties>
  <animation>
   <frame tileid="188" duration="90" />
   <frame tileid="189" duration="90" />
  </animation>
 </tile>
 <tile id="190">
  <properties>
   <property name="facing" value="right" />
   <property name="figure" value="crossbow orc" />
   <property name="state" value="attack" />
  </properties>
  <animation>
   <frame tileid="190" duration="150" />
   <frame tileid="191" duration="200" />
  </animation>
 </tile>
 <tile id="194">
  <properties>
   <property name="facing" value="down" />
   <property name="figure" value="penguin" />
   <property name="state" value="walk" />
  </properties>
  <animation>
   <frame tileid="194" duration="120" />
   <frame tileid="195" duration="120" />
   <frame tileid="196" duration="120" />
   <frame tileid="197" duration="120" />
  </animation>
 </tile>
 <tile id="198">
  <properties>
   <property name="facing" value="down" />
   <property name="figure" value="penguin" />
   <property name="state" value="wind_up" />
  </properties>
  <animation>
   <frame tileid="198" duration="50" />
   <frame tileid="199" duration="50" />
  </animation>
 </tile>
 <tile id="202">
  <properties>
   <property name="facing" value="up" />
   <property name="figure" value="penguin" />
   <property name="state" value="walk" />
  </properties>
  <animation>
   <frame tileid="202" duration="120" />
   <frame tileid="203" duration="120" />
   <frame tileid="204" duration="120" />
   <frame tileid="205" duration="120" />
  </animation>
 </tile>
 <tile id="206">
  <properties>
   <property name="facing" value="up" />
   <property name="figure" value="penguin" />
   <property name="state" value="wind_up" />
  </properties>
  <animation>
   <frame tileid="206" duration="50" />
   <frame tileid="207" duration="50" />
  </animation>
 </tile>
 <tile id="210">
  <properties>
   <property name="facing" value="left" />
   <property name="figure" value="penguin" />
   <property name="state" value="walk" />
  </properties>
  <animation>
   <frame tileid="210" duration="120" />
   <frame tileid="211" duration="120" />
   <frame tileid="212" duration="120" />
   <frame tileid="213" duration="120" />
  </animation>
 </tile>
 <tile id="214">
  <properties>
   <property name="facing" value="left" />
   <property name="figure" value="penguin" />
   <property name="state" value="wind_up" />
  </properties>
  <animation>
   <frame tileid="214" duration="50" />
   <frame tileid="215" duration="50" />
  </animation>
 </tile>
 <tile id="218">
  <properties>
   <property name="facing" value="right" />
   <property name="figure" value="penguin" />
   <property name="state" value="walk" />
  </properties>
  <animation>
   <frame tileid="218" duration="120" />
   <frame tileid="219" duration="120" />
   <frame tileid="220" duration="120" />
   <frame tileid="221" duration="120" />
  </animation>
 </tile>
 <tile id="222">
  <properties>
   <property name="facing" value="right" />
   <property name="figure" value="penguin" />
   <property name="state" value="wind_up" />
  </properties>
  <animation>
   <frame tileid="222" duration="50" />
   <frame tileid="223" duration="50" />
  </animation>
 </tile>
 <tile id="226">
  <properties>
   <property name="facing" value="down" />
   <property name="figure" value="librarian" />
   <property name="state" value="walk" />
  </properties>
  <animation>
   <frame tileid="226" duration="150" />
   <frame tileid="227" duration="150" />
   <frame tileid="228" duration="150" />
   <frame tileid="229" duration="150" />
  </animation>
 </tile>
 <tile id="230">
  <properties>
   <property name="facing" value="down" />
   <property name="figure" value="librarian" />
   <property name="state" value="attack" />
  </properties>
  <animation>
   <frame tileid="230" duration="90" />
   <frame tileid="231" duration="150" />
   <frame tileid="232" duration="110" />
  </animation>
 </tile>
 <tile id="235">
  <properties>
   <property name="facing" value="up" />
   <property name="figure" value="librarian" />
   <property name="state" value="walk" />
  </properties>
  <animation>
   <frame tileid="235" duration="150" />
   <frame tileid="236" duration="150" />
   <frame tileid="237" duration="150" />
   <frame tileid="238" duration="150" />
  </animation>
 </tile>
 <tile id="239">
  <properties>
   <property name="facing" value="up" />
   <property name="figure" value="librarian" />
   <property name="state" value="attack" />
  </properties>
  <animation>
   <frame tileid="239" duration="90" />
   <frame tileid="240" duration="150" />
   <frame tileid="241" duration="110" />
  </animation>
 </tile>
 <tile id="244">
  <properties>
   <property name="facing" value="left" />
   <property name="figure" value="librarian" />
   <property name="state" value="walk" />
  </properties>
  <animation>
   <frame tileid="244" duration="150" />
   <frame tileid="245" duration="150" />
   <frame tileid="246" duration="150" />
   <frame tileid="247" duration="150" />
  </animation>
 </tile>
 <tile id="248">
  <properties>
   <property name="facing" value="left" />
   <property name="figure" value="librarian" />
   <property name="state" value="attack" />
  </properties>
  <animation>
   <frame tileid="248" duration="90" />
   <frame tileid="249" duration="150" />
   <frame tileid="250" duration="110" />
  </animation>
 </tile>
 <tile id="253">
  <properties>
   <property name="facing" value="right" />
   <property name="figure" value="librarian" />
   <property name="state" value="walk" />
  </properties>
  <animation>
   <frame tileid="253" duration="150" />
   <frame tileid="254" duration="150" />
   <frame tileid="255" duration="150" />
   <frame tileid="256" duration="150" />
  </animation>
 </tile>
 <tile id="257">
  <properties>
   <property name="facing" value="right" />
   <property name="figure" value="librarian" />
   <property name="state" value="attack" />
  </properties>
  <animation>
   <frame tileid="257" duration="90" />
   <frame tileid="258" duration="150" />
   <frame tileid="259" duration="110" />
  </animation>
 </tile>
</tileset>
