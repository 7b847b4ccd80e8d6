<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="things" tilewidth="16" tileheight="16" tilecount="88" columns="8">
 <properties>
  <property name="game_art" type="bool" value="true" />
 </properties>
 <image source="../../assets/images/sprites/things.png" width="128" height="176" />
 <tile id="0" type="start" />
 <tile id="1" type="exit" />
 <tile id="2" type="secret_exit" />
 <tile id="3" type="wall" />
 <tile id="4" type="false_wall" />
 <tile id="5" type="pit" />
 <tile id="6" type="bush" />
 <tile id="7" type="crate" />
 <tile id="8" type="key">
  <properties>
   <property name="color" value="gold" />
  </properties>
 </tile>
 <tile id="9" type="key">
  <properties>
   <property name="color" value="red" />
  </properties>
 </tile>
 <tile id="10" type="key">
  <properties>
   <property name="color" value="green" />
  </properties>
 </tile>
 <tile id="11" type="key">
  <properties>
   <property name="color" value="blue" />
  </properties>
 </tile>
 <tile id="12" type="door">
  <properties>
   <property name="color" value="gold" />
  </properties>
 </tile>
 <tile id="13" type="door">
  <properties>
   <property name="color" value="red" />
  </properties>
 </tile>
 <tile id="14" type="door">
  <properties>
   <property name="color" value="green" />
  </properties>
 </tile>
 <tile id="15" type="door">
  <properties>
   <property name="color" value="blue" />
  </properties>
 </tile>
 <tile id="16" type="coin" />
 <tile id="17" type="clock" />
 <tile id="18" type="heart" />
 <tile id="19" type="giant" />
 <tile id="20" type="egg" />
 <tile id="21" type="sign" />
 <tile id="22" type="torch" />
 <tile id="23" type="portal" />
 <tile id="24" type="trap" />
 <tile id="25" type="crumble" />
 <tile id="26" type="boulder" />
 <tile id="27" type="spawner" />
 <tile id="28" type="trigger" />
 <tile id="29" type="plate" />
 <tile id="30" type="lever" />
 <tile id="31" type="gate" />
 <tile id="32" type="plate">
  <properties>
   <property name="color" value="gold" />
  </properties>
 </tile>
 <tile id="33" type="plate">
  <properties>
   <property name="color" value="red" />
  </properties>
 </tile>
 <tile id="34" type="plate">
  <properties>
   <property name="color" value="green" />
  </properties>
 </tile>
 <tile id="35" type="plate">
  <properties>
   <property name="color" value="blue" />
  </properties>
 </tile>
 <tile id="36" type="lever">
  <properties>
   <property name="color" value="gold" />
  </properties>
 </tile>
 <tile id="37" type="lever">
  <properties>
   <property name="color" value="red" />
  </properties>
 </tile>
 <tile id="38" type="lever">
  <properties>
   <property name="color" value="green" />
  </properties>
 </tile>
 <tile id="39" type="lever">
  <properties>
   <property name="color" value="blue" />
  </properties>
 </tile>
 <tile id="40" type="gate">
  <properties>
   <property name="color" value="gold" />
  </properties>
 </tile>
 <tile id="41" type="gate">
  <properties>
   <property name="color" value="red" />
  </properties>
 </tile>
 <tile id="42" type="gate">
  <properties>
   <property name="color" value="green" />
  </properties>
 </tile>
 <tile id="43" type="gate">
  <properties>
   <property name="color" value="blue" />
  </properties>
 </tile>
 <tile id="44" type="monster">
  <properties>
   <property name="mind" value="wander" />
  </properties>
 </tile>
 <tile id="45" type="monster">
  <properties>
   <property name="mind" value="chase" />
  </properties>
 </tile>
 <tile id="46" type="monster">
  <properties>
   <property name="mind" value="cunning" />
  </properties>
 </tile>
 <tile id="47" type="monster">
  <properties>
   <property name="health" type="int" value="12" />
   <property name="mind" value="chase" />
  </properties>
 </tile>
 <tile id="48" type="monster">
  <properties>
   <property name="facing" value="down" />
   <property name="mind" value="guard" />
  </properties>
 </tile>
 <tile id="49" type="monster">
  <properties>
   <property name="facing" value="up" />
   <property name="mind" value="guard" />
  </properties>
 </tile>
 <tile id="50" type="monster">
  <properties>
   <property name="facing" value="left" />
   <property name="mind" value="guard" />
  </properties>
 </tile>
 <tile id="51" type="monster">
  <properties>
   <property name="facing" value="right" />
   <property name="mind" value="guard" />
  </properties>
 </tile>
 <tile id="52" type="soldier">
  <properties>
   <property name="facing" value="down" />
  </properties>
 </tile>
 <tile id="53" type="soldier">
  <properties>
   <property name="facing" value="up" />
  </properties>
 </tile>
 <tile id="54" type="soldier">
  <properties>
   <property name="facing" value="left" />
  </properties>
 </tile>
 <tile id="55" type="soldier">
  <properties>
   <property name="facing" value="right" />
  </properties>
 </tile>
 <tile id="56" type="scatter" />
 <tile id="57" type="one_way">
  <properties>
   <property name="facing" value="right" />
  </properties>
 </tile>
 <tile id="58" type="one_way">
  <properties>
   <property name="facing" value="down" />
  </properties>
 </tile>
 <tile id="59" type="one_way">
  <properties>
   <property name="facing" value="up" />
  </properties>
 </tile>
 <tile id="60" type="one_way">
  <properties>
   <property name="facing" value="left" />
  </properties>
 </tile>
 <tile id="61" type="roof" />
 <tile id="62" type="brazier" />
 <tile id="63" type="character" />
 <tile id="64" type="conveyor">
  <properties>
   <property name="facing" value="right" />
  </properties>
 </tile>
 <tile id="65" type="custom" />
 <tile id="66" type="ice" />
 <tile id="67" type="phase" />
 <tile id="68" type="spell">
  <properties>
   <property name="grants" value="bombs" />
  </properties>
 </tile>
 <tile id="69" type="turret">
  <properties>
   <property name="facing" value="down" />
  </properties>
 </tile>
 <tile id="70" type="character">
  <properties>
   <property name="name" value="The Butler" />
   <property name="portrait" value="butler" />
  </properties>
 </tile>
 <tile id="71" type="character">
  <properties>
   <property name="name" value="The Foreman" />
   <property name="portrait" value="foreman" />
  </properties>
 </tile>
 <tile id="72" type="character">
  <properties>
   <property name="name" value="The Sergeant" />
   <property name="portrait" value="sergeant" />
  </properties>
 </tile>
 <tile id="73" type="character">
  <properties>
   <property name="name" value="The Housekeeper" />
   <property name="portrait" value="housekeeper" />
  </properties>
 </tile>
 <tile id="74" type="character">
  <properties>
   <property name="name" value="The Snuffer" />
   <property name="portrait" value="snuffer" />
  </properties>
 </tile>
 <tile id="75" type="brazier">
  <properties>
   <property name="lit" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="76" type="conveyor">
  <properties>
   <property name="facing" value="down" />
  </properties>
 </tile>
 <tile id="77" type="conveyor">
  <properties>
   <property name="facing" value="up" />
  </properties>
 </tile>
 <tile id="78" type="conveyor">
  <properties>
   <property name="facing" value="left" />
  </properties>
 </tile>
 <tile id="79" type="spell">
  <properties>
   <property name="grants" value="fire" />
  </properties>
 </tile>
 <tile id="80" type="spell">
  <properties>
   <property name="grants" value="cloak" />
  </properties>
 </tile>
 <tile id="81" type="turret">
  <properties>
   <property name="facing" value="up" />
  </properties>
 </tile>
 <tile id="82" type="turret">
  <properties>
   <property name="facing" value="left" />
  </properties>
 </tile>
 <tile id="83" type="turret">
  <properties>
   <property name="facing" value="right" />
  </properties>
 </tile>
 <tile id="84" type="monster">
  <properties>
   <property name="mind" value="charge" />
  </properties>
 </tile>
 <tile id="85" type="monster">
  <properties>
   <property name="flies" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="86" type="monster">
  <properties>
   <property name="mind" value="shoot" />
  </properties>
 </tile>
</tileset>
