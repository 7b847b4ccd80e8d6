<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="shore" tilewidth="16" tileheight="16" tilecount="320" columns="16">
 <image source="shore.png" width="256" height="320" />
 <tile id="8">
  <animation>
   <frame tileid="8" duration="420" />
   <frame tileid="155" duration="420" />
   <frame tileid="156" duration="420" />
   <frame tileid="157" duration="420" />
  </animation>
 </tile>
 <tile id="9">
  <animation>
   <frame tileid="9" duration="420" />
   <frame tileid="158" duration="420" />
   <frame tileid="159" duration="420" />
   <frame tileid="160" duration="420" />
  </animation>
 </tile>
 <tile id="10">
  <animation>
   <frame tileid="10" duration="420" />
   <frame tileid="161" duration="420" />
   <frame tileid="162" duration="420" />
   <frame tileid="163" duration="420" />
  </animation>
 </tile>
 <tile id="11">
  <animation>
   <frame tileid="11" duration="420" />
   <frame tileid="164" duration="420" />
   <frame tileid="165" duration="420" />
   <frame tileid="166" duration="420" />
  </animation>
 </tile>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="420" />
   <frame tileid="167" duration="420" />
   <frame tileid="168" duration="420" />
   <frame tileid="169" duration="420" />
  </animation>
 </tile>
 <tile id="13">
  <animation>
   <frame tileid="13" duration="420" />
   <frame tileid="170" duration="420" />
   <frame tileid="171" duration="420" />
   <frame tileid="172" duration="420" />
  </animation>
 </tile>
 <tile id="14">
  <animation>
   <frame tileid="14" duration="420" />
   <frame tileid="173" duration="420" />
   <frame tileid="174" duration="420" />
   <frame tileid="175" duration="420" />
  </animation>
 </tile>
 <tile id="15">
  <animation>
   <frame tileid="15" duration="420" />
   <frame tileid="176" duration="420" />
   <frame tileid="177" duration="420" />
   <frame tileid="178" duration="420" />
  </animation>
 </tile>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="420" />
   <frame tileid="179" duration="420" />
   <frame tileid="180" duration="420" />
   <frame tileid="181" duration="420" />
  </animation>
 </tile>
 <tile id="17">
  <animation>
   <frame tileid="17" duration="420" />
   <frame tileid="182" duration="420" />
   <frame tileid="183" duration="420" />
   <frame tileid="184" duration="420" />
  </animation>
 </tile>
 <tile id="18">
  <animation>
   <frame tileid="18" duration="420" />
   <frame tileid="185" duration="420" />
   <frame tileid="186" duration="420" />
   <frame tileid="187" duration="420" />
  </animation>
 </tile>
 <tile id="19">
  <animation>
   <frame tileid="19" duration="420" />
   <frame tileid="188" duration="420" />
   <frame tileid="189" duration="420" />
   <frame tileid="190" duration="420" />
  </animation>
 </tile>
 <tile id="20">
  <animation>
   <frame tileid="20" duration="420" />
   <frame tileid="191" duration="420" />
   <frame tileid="192" duration="420" />
   <frame tileid="193" duration="420" />
  </animation>
 </tile>
 <tile id="21">
  <animation>
   <frame tileid="21" duration="420" />
   <frame tileid="194" duration="420" />
   <frame tileid="195" duration="420" />
   <frame tileid="196" duration="420" />
  </animation>
 </tile>
 <tile id="22">
  <animation>
   <frame tileid="22" duration="420" />
   <frame tileid="197" duration="420" />
   <frame tileid="198" duration="420" />
   <frame tileid="199" duration="420" />
  </animation>
 </tile>
 <tile id="23">
  <animation>
   <frame tileid="23" duration="420" />
   <frame tileid="200" duration="420" />
   <frame tileid="201" duration="420" />
   <frame tileid="202" duration="420" />
  </animation>
 </tile>
 <tile id="24">
  <animation>
   <frame tileid="24" duration="420" />
   <frame tileid="203" duration="420" />
   <frame tileid="204" duration="420" />
   <frame tileid="205" duration="420" />
  </animation>
 </tile>
 <tile id="25">
  <animation>
   <frame tileid="25" duration="420" />
   <frame tileid="206" duration="420" />
   <frame tileid="207" duration="420" />
   <frame tileid="208" duration="420" />
  </animation>
 </tile>
 <tile id="26">
  <animation>
   <frame tileid="26" duration="420" />
   <frame tileid="209" duration="420" />
   <frame tileid="210" duration="420" />
   <frame tileid="211" duration="420" />
  </animation>
 </tile>
 <tile id="27">
  <animation>
   <frame tileid="27" duration="420" />
   <frame tileid="212" duration="420" />
   <frame tileid="213" duration="420" />
   <frame tileid="214" duration="420" />
  </animation>
 </tile>
 <tile id="28">
  <animation>
   <frame tileid="28" duration="420" />
   <frame tileid="215" duration="420" />
   <frame tileid="216" duration="420" />
   <frame tileid="217" duration="420" />
  </animation>
 </tile>
 <tile id="29">
  <animation>
   <frame tileid="29" duration="420" />
   <frame tileid="218" duration="420" />
   <frame tileid="219" duration="420" />
   <frame tileid="220" duration="420" />
  </animation>
 </tile>
 <tile id="30">
  <animation>
   <frame tileid="30" duration="420" />
   <frame tileid="221" duration="420" />
   <frame tileid="222" duration="420" />
   <frame tileid="223" duration="420" />
  </animation>
 </tile>
 <tile id="31">
  <animation>
   <frame tileid="31" duration="420" />
   <frame tileid="224" duration="420" />
   <frame tileid="225" duration="420" />
   <frame tileid="226" duration="420" />
  </animation>
 </tile>
 <tile id="32">
  <animation>
   <frame tileid="32" duration="420" />
   <frame tileid="227" duration="420" />
   <frame tileid="228" duration="420" />
   <frame tileid="229" duration="420" />
  </animation>
 </tile>
 <tile id="33">
  <animation>
   <frame tileid="33" duration="420" />
   <frame tileid="230" duration="420" />
   <frame tileid="231" duration="420" />
   <frame tileid="232" duration="420" />
  </animation>
 </tile>
 <tile id="34">
  <animation>
   <frame tileid="34" duration="420" />
   <frame tileid="233" duration="420" />
   <frame tileid="234" duration="420" />
   <frame tileid="235" duration="420" />
  </animation>
 </tile>
 <tile id="35">
  <animation>
   <frame tileid="35" duration="420" />
   <frame tileid="236" duration="420" />
   <frame tileid="237" duration="420" />
   <frame tileid="238" duration="420" />
  </animation>
 </tile>
 <tile id="36">
  <animation>
   <frame tileid="36" duration="420" />
   <frame tileid="239" duration="420" />
   <frame tileid="240" duration="420" />
   <frame tileid="241" duration="420" />
  </animation>
 </tile>
 <tile id="37">
  <animation>
   <frame tileid="37" duration="420" />
   <frame tileid="242" duration="420" />
   <frame tileid="243" duration="420" />
   <frame tileid="244" duration="420" />
  </animation>
 </tile>
 <tile id="38">
  <animation>
   <frame tileid="38" duration="420" />
   <frame tileid="245" duration="420" />
   <frame tileid="246" duration="420" />
   <frame tileid="247" duration="420" />
  </animation>
 </tile>
 <tile id="39">
  <animation>
   <frame tileid="39" duration="420" />
   <frame tileid="248" duration="420" />
   <frame tileid="249" duration="420" />
   <frame tileid="250" duration="420" />
  </animation>
 </tile>
 <tile id="40">
  <animation>
   <frame tileid="40" duration="420" />
   <frame tileid="251" duration="420" />
   <frame tileid="252" duration="420" />
   <frame tileid="253" duration="420" />
  </animation>
 </tile>
 <tile id="41">
  <animation>
   <frame tileid="41" duration="420" />
   <frame tileid="254" duration="420" />
   <frame tileid="255" duration="420" />
   <frame tileid="256" duration="420" />
  </animation>
 </tile>
 <tile id="42">
  <animation>
   <frame tileid="42" duration="420" />
   <frame tileid="257" duration="420" />
   <frame tileid="258" duration="420" />
   <frame tileid="259" duration="420" />
  </animation>
 </tile>
 <tile id="43">
  <animation>
   <frame tileid="43" duration="420" />
   <frame tileid="260" duration="420" />
   <frame tileid="261" duration="420" />
   <frame tileid="262" duration="420" />
  </animation>
 </tile>
 <tile id="44">
  <animation>
   <frame tileid="44" duration="420" />
   <frame tileid="263" duration="420" />
   <frame tileid="264" duration="420" />
   <frame tileid="265" duration="420" />
  </animation>
 </tile>
 <tile id="45">
  <animation>
   <frame tileid="45" duration="420" />
   <frame tileid="266" duration="420" />
   <frame tileid="267" duration="420" />
   <frame tileid="268" duration="420" />
  </animation>
 </tile>
 <tile id="46">
  <animation>
   <frame tileid="46" duration="420" />
   <frame tileid="269" duration="420" />
   <frame tileid="270" duration="420" />
   <frame tileid="271" duration="420" />
  </animation>
 </tile>
 <tile id="47">
  <animation>
   <frame tileid="47" duration="420" />
   <frame tileid="272" duration="420" />
   <frame tileid="273" duration="420" />
   <frame tileid="274" duration="420" />
  </animation>
 </tile>
 <tile id="48">
  <animation>
   <frame tileid="48" duration="420" />
   <frame tileid="275" duration="420" />
   <frame tileid="276" duration="420" />
   <frame tileid="277" duration="420" />
  </animation>
 </tile>
 <tile id="49">
  <animation>
   <frame tileid="49" duration="420" />
   <frame tileid="278" duration="420" />
   <frame tileid="279" duration="420" />
   <frame tileid="280" duration="420" />
  </animation>
 </tile>
 <tile id="50">
  <animation>
   <frame tileid="50" duration="420" />
   <frame tileid="281" duration="420" />
   <frame tileid="282" duration="420" />
   <frame tileid="283" duration="420" />
  </animation>
 </tile>
 <tile id="51">
  <animation>
   <frame tileid="51" duration="420" />
   <frame tileid="284" duration="420" />
   <frame tileid="285" duration="420" />
   <frame tileid="286" duration="420" />
  </animation>
 </tile>
 <tile id="52">
  <animation>
   <frame tileid="52" duration="420" />
   <frame tileid="287" duration="420" />
   <frame tileid="288" duration="420" />
   <frame tileid="289" duration="420" />
  </animation>
 </tile>
 <tile id="53">
  <animation>
   <frame tileid="53" duration="420" />
   <frame tileid="290" duration="420" />
   <frame tileid="291" duration="420" />
   <frame tileid="292" duration="420" />
  </animation>
 </tile>
 <tile id="54">
  <animation>
   <frame tileid="54" duration="420" />
   <frame tileid="293" duration="420" />
   <frame tileid="294" duration="420" />
   <frame tileid="295" duration="420" />
  </animation>
 </tile>
 <tile id="55" type="pit" />
 <tile id="56" type="pit" />
 <tile id="57" type="pit" />
 <tile id="58" type="pit" />
 <tile id="59" type="pit" />
 <tile id="60" type="pit" />
 <tile id="61" type="pit" />
 <tile id="62" type="pit" />
 <tile id="63" type="pit" />
 <tile id="64" type="pit" />
 <tile id="65" type="pit" />
 <tile id="66" type="pit" />
 <tile id="67" type="pit" />
 <tile id="68" type="pit" />
 <tile id="69" type="pit" />
 <tile id="70" type="pit" />
 <tile id="71" type="pit" />
 <tile id="72" type="pit" />
 <tile id="73" type="pit" />
 <tile id="74" type="pit" />
 <tile id="75" type="pit" />
 <tile id="76" type="pit" />
 <tile id="77" type="pit" />
 <tile id="78" type="pit" />
 <tile id="79" type="pit" />
 <tile id="80" type="pit" />
 <tile id="81" type="pit" />
 <tile id="82" type="pit" />
 <tile id="83" type="pit" />
 <tile id="84" type="pit" />
 <tile id="85" type="pit" />
 <tile id="86" type="pit" />
 <tile id="87" type="pit" />
 <tile id="88" type="pit" />
 <tile id="89" type="pit" />
 <tile id="90" type="pit" />
 <tile id="91" type="pit" />
 <tile id="92" type="pit" />
 <tile id="93" type="pit" />
 <tile id="94" type="pit" />
 <tile id="95" type="pit" />
 <tile id="96" type="pit" />
 <tile id="97" type="pit" />
 <tile id="98" type="pit" />
 <tile id="99" type="pit" />
 <tile id="100" type="pit" />
 <tile id="101" type="pit" />
 <tile id="102" type="wall" />
 <tile id="103" type="wall" />
 <tile id="104" type="wall" />
 <tile id="105" type="wall" />
 <tile id="106" type="wall" />
 <tile id="107" type="wall" />
 <tile id="108" type="wall" />
 <tile id="109" type="wall" />
 <tile id="110" type="wall" />
 <tile id="111" type="wall" />
 <tile id="112" type="wall" />
 <tile id="113" type="wall" />
 <tile id="114" type="wall" />
 <tile id="115" type="wall" />
 <tile id="116" type="wall" />
 <tile id="117" type="wall" />
 <tile id="118" type="wall" />
 <tile id="119" type="wall" />
 <tile id="120" type="wall" />
 <tile id="121" type="wall" />
 <tile id="122" type="wall" />
 <tile id="123" type="wall" />
 <tile id="124" type="wall" />
 <tile id="125" type="wall" />
 <tile id="126" type="wall" />
 <tile id="127" type="wall" />
 <tile id="128" type="wall" />
 <tile id="129" type="wall" />
 <tile id="130" type="wall" />
 <tile id="131" type="wall" />
 <tile id="132" type="wall" />
 <tile id="133" type="wall" />
 <tile id="134" type="wall" />
 <tile id="135" type="wall" />
 <tile id="136" type="wall" />
 <tile id="137" type="wall" />
 <tile id="138" type="wall" />
 <tile id="139" type="wall" />
 <tile id="140" type="wall" />
 <tile id="141" type="wall" />
 <tile id="142" type="wall" />
 <tile id="143" type="wall" />
 <tile id="144" type="wall" />
 <tile id="145" type="wall" />
 <tile id="146" type="wall" />
 <tile id="147" type="wall" />
 <tile id="148" type="wall" />
 <tile id="149" type="pit">
  <animation>
   <frame tileid="149" duration="420" />
   <frame tileid="296" duration="420" />
   <frame tileid="297" duration="420" />
   <frame tileid="298" duration="420" />
  </animation>
 </tile>
 <tile id="150" type="false_wall" />
 <tile id="151" type="custom">
  <properties>
   <property name="carries" value="right" />
   <property name="name" value="current" />
  </properties>
  <animation>
   <frame tileid="151" duration="90" />
   <frame tileid="299" duration="90" />
   <frame tileid="300" duration="90" />
   <frame tileid="301" duration="90" />
  </animation>
 </tile>
 <tile id="152" type="custom">
  <properties>
   <property name="carries" value="up" />
   <property name="name" value="current" />
  </properties>
  <animation>
   <frame tileid="152" duration="90" />
   <frame tileid="302" duration="90" />
   <frame tileid="303" duration="90" />
   <frame tileid="304" duration="90" />
  </animation>
 </tile>
 <tile id="153" type="custom">
  <properties>
   <property name="carries" value="left" />
   <property name="name" value="current" />
  </properties>
  <animation>
   <frame tileid="153" duration="90" />
   <frame tileid="305" duration="90" />
   <frame tileid="306" duration="90" />
   <frame tileid="307" duration="90" />
  </animation>
 </tile>
 <tile id="154" type="custom">
  <properties>
   <property name="carries" value="down" />
   <property name="name" value="current" />
  </properties>
  <animation>
   <frame tileid="154" duration="90" />
   <frame tileid="308" duration="90" />
   <frame tileid="309" duration="90" />
   <frame tileid="310" duration="90" />
  </animation>
 </tile>
</tileset>
