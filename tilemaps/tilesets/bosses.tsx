<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="bosses" tilewidth="48" tileheight="48" tilecount="96" columns="16">
 <tileoffset x="0" y="0" />
 <image source="../../assets/images/foes/bosses.png" width="768" height="288" />
 <tile id="0" type="monster">
  <properties>
   <property name="boss" value="The Rat King" />
   <property name="facing" value="right" />
   <property name="figure" value="The Rat King" />
   <property name="health" type="int" value="6" />
   <property name="mind" value="charge" />
   <property name="state" value="idle" />
  </properties>
  <animation>
   <frame tileid="16" duration="220" />
   <frame tileid="17" duration="220" />
   <frame tileid="18" duration="220" />
   <frame tileid="19" duration="220" />
  </animation>
 </tile>
 <tile id="1" type="monster">
  <properties>
   <property name="attack" value="slam" />
   <property name="boss" value="Old Grinder" />
   <property name="facing" value="right" />
   <property name="figure" value="Old Grinder" />
   <property name="finds_way" type="bool" value="true" />
   <property name="health" type="int" value="9" />
   <property name="mind" value="chase" />
   <property name="speed" type="float" value="1.5" />
   <property name="state" value="idle" />
  </properties>
  <animation>
   <frame tileid="30" duration="220" />
   <frame tileid="31" duration="220" />
   <frame tileid="32" duration="220" />
   <frame tileid="33" duration="220" />
  </animation>
 </tile>
 <tile id="2" type="monster">
  <properties>
   <property name="attack" value="dart" />
   <property name="boss" value="The Sergeant" />
   <property name="facing" value="down" />
   <property name="figure" value="The Sergeant" />
   <property name="health" type="int" value="12" />
   <property name="mind" value="shoot" />
   <property name="state" value="idle" />
  </properties>
  <animation>
   <frame tileid="44" duration="220" />
   <frame tileid="45" duration="220" />
   <frame tileid="46" duration="220" />
   <frame tileid="47" duration="220" />
  </animation>
 </tile>
 <tile id="3" type="monster">
  <properties>
   <property name="attack" value="ring" />
   <property name="attack_period" type="float" value="3.0" />
   <property name="boss" value="The Icebox" />
   <property name="facing" value="down" />
   <property name="figure" value="The Icebox" />
   <property name="health" type="int" value="12" />
   <property name="speed" type="float" value="1.0" />
   <property name="state" value="idle" />
  </properties>
  <animation>
   <frame tileid="58" duration="220" />
   <frame tileid="59" duration="220" />
   <frame tileid="60" duration="220" />
   <frame tileid="61" duration="220" />
  </animation>
 </tile>
 <tile id="4" type="monster">
  <properties>
   <property name="attack" value="snuff" />
   <property name="attack_period" type="float" value="6.0" />
   <property name="boss" value="The Snuffer" />
   <property name="facing" value="down" />
   <property name="figure" value="The Snuffer" />
   <property name="finds_way" type="bool" value="true" />
   <property name="health" type="int" value="18" />
   <property name="mind" value="chase" />
   <property name="state" value="idle" />
  </properties>
  <animation>
   <frame tileid="72" duration="220" />
   <frame tileid="73" duration="220" />
   <frame tileid="74" duration="220" />
   <frame tileid="75" duration="220" />
  </animation>
 </tile>
 <tile id="20">
  <properties>
   <property name="facing" value="right" />
   <property name="figure" value="The Rat King" />
   <property name="state" value="walk" />
  </properties>
  <animation>
   <frame tileid="20" duration="130" />
   <frame tileid="21" duration="130" />
   <frame tileid="22" duration="130" />
   <frame tileid="23" duration="130" />
  </animation>
 </tile>
 <tile id="24">
  <properties>
   <property name="facing" value="right" />
   <property name="figure" value="The Rat King" />
   <property name="state" value="wind_up" />
  </properties>
  <animation>
   <frame tileid="24" duration="80" />
   <frame tileid="25" duration="80" />
  </animation>
 </tile>
 <tile id="26">
  <properties>
   <property name="facing" value="right" />
   <property name="figure" value="The Rat King" />
   <property name="state" value="attack" />
  </properties>
  <animation>
   <frame tileid="26" duration="170" />
   <frame tileid="27" duration="170" />
  </animation>
 </tile>
 <tile id="28">
  <properties>
   <property name="facing" value="right" />
   <property name="figure" value="The Rat King" />
   <property name="state" value="dazed" />
  </properties>
  <animation>
   <frame tileid="28" duration="260" />
   <frame tileid="29" duration="260" />
  </animation>
 </tile>
 <tile id="34">
  <properties>
   <property name="facing" value="right" />
   <property name="figure" value="Old Grinder" />
   <property name="state" value="walk" />
  </properties>
  <animation>
   <frame tileid="34" duration="130" />
   <frame tileid="35" duration="130" />
   <frame tileid="36" duration="130" />
   <frame tileid="37" duration="130" />
  </animation>
 </tile>
 <tile id="38">
  <properties>
   <property name="facing" value="right" />
   <property name="figure" value="Old Grinder" />
   <property name="state" value="wind_up" />
  </properties>
  <animation>
   <frame tileid="38" duration="80" />
   <frame tileid="39" duration="80" />
  </animation>
 </tile>
 <tile id="40">
  <properties>
   <property name="facing" value="right" />
   <property name="figure" value="Old Grinder" />
   <property name="state" value="attack" />
  </properties>
  <animation>
   <frame tileid="40" duration="170" />
   <frame tileid="41" duration="170" />
  </animation>
 </tile>
 <tile id="42">
  <properties>
   <property name="facing" value="right" />
   <property name="figure" value="Old Grinder" />
   <property name="state" value="dazed" />
  </properties>
  <animation>
   <frame tileid="42" duration="260" />
   <frame tileid="43" duration="260" />
  </animation>
 </tile>
 <tile id="48">
  <properties>
   <property name="facing" value="down" />
   <property name="figure" value="The Sergeant" />
   <property name="state" value="walk" />
  </properties>
  <animation>
   <frame tileid="48" duration="130" />
   <frame tileid="49" duration="130" />
   <frame tileid="50" duration="130" />
   <frame tileid="51" duration="130" />
  </animation>
 </tile>
 <tile id="52">
  <properties>
   <property name="facing" value="down" />
   <property name="figure" value="The Sergeant" />
   <property name="state" value="wind_up" />
  </properties>
  <animation>
   <frame tileid="52" duration="80" />
   <frame tileid="53" duration="80" />
  </animation>
 </tile>
 <tile id="54">
  <properties>
   <property name="facing" value="down" />
   <property name="figure" value="The Sergeant" />
   <property name="state" value="attack" />
  </properties>
  <animation>
   <frame tileid="54" duration="170" />
   <frame tileid="55" duration="170" />
  </animation>
 </tile>
 <tile id="56">
  <properties>
   <property name="facing" value="down" />
   <property name="figure" value="The Sergeant" />
   <property name="state" value="dazed" />
  </properties>
  <animation>
   <frame tileid="56" duration="260" />
   <frame tileid="57" duration="260" />
  </animation>
 </tile>
 <tile id="62">
  <properties>
   <property name="facing" value="down" />
   <property name="figure" value="The Icebox" />
   <property name="state" value="walk" />
  </properties>
  <animation>
   <frame tileid="62" duration="130" />
   <frame tileid="63" duration="130" />
   <frame tileid="64" duration="130" />
   <frame tileid="65" duration="130" />
  </animation>
 </tile>
 <tile id="66">
  <properties>
   <property name="facing" value="down" />
   <property name="figure" value="The Icebox" />
   <property name="state" value="wind_up" />
  </properties>
  <animation>
   <frame tileid="66" duration="80" />
   <frame tileid="67" duration="80" />
  </animation>
 </tile>
 <tile id="68">
  <properties>
   <property name="facing" value="down" />
   <property name="figure" value="The Icebox" />
   <property name="state" value="attack" />
  </properties>
  <animation>
   <frame tileid="68" duration="170" />
   <frame tileid="69" duration="170" />
  </animation>
 </tile>
 <tile id="70">
  <properties>
   <property name="facing" value="down" />
   <property name="figure" value="The Icebox" />
   <property name="state" value="dazed" />
  </properties>
  <animation>
   <frame tileid="70" duration="260" />
   <frame tileid="71" duration="260" />
  </animation>
 </tile>
 <tile id="76">
  <properties>
   <property name="facing" value="down" />
   <property name="figure" value="The Snuffer" />
   <property name="state" value="walk" />
  </properties>
  <animation>
   <frame tileid="76" duration="130" />
   <frame tileid="77" duration="130" />
   <frame tileid="78" duration="130" />
   <frame tileid="79" duration="130" />
  </animation>
 </tile>
 <tile id="80">
  <properties>
   <property name="facing" value="down" />
   <property name="figure" value="The Snuffer" />
   <property name="state" value="wind_up" />
  </properties>
  <animation>
   <frame tileid="80" duration="80" />
   <frame tileid="81" duration="80" />
  </animation>
 </tile>
 <tile id="82">
  <properties>
   <property name="facing" value="down" />
   <property name="figure" value="The Snuffer" />
   <property name="state" value="attack" />
  </properties>
  <animation>
   <frame tileid="82" duration="170" />
   <frame tileid="83" duration="170" />
  </animation>
 </tile>
 <tile id="84">
  <properties>
   <property name="facing" value="down" />
   <property name="figure" value="The Snuffer" />
   <property name="state" value="dazed" />
  </properties>
  <animation>
   <frame tileid="84" duration="260" />
   <frame tileid="85" duration="260" />
  </animation>
 </tile>
</tileset>
