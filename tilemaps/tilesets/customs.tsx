<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="customs" tilewidth="16" tileheight="16" tilecount="36" columns="4">
 <image source="../../assets/images/tiles/customs.png" width="64" height="144" />
 <tile id="0" type="custom">
  <properties>
   <property name="name" value="deep water" />
   <property name="stops" value="feet" />
   <property name="unless" value="flippers" />
  </properties>
  <animation>
   <frame tileid="0" duration="280" />
   <frame tileid="1" duration="280" />
   <frame tileid="2" duration="280" />
   <frame tileid="3" duration="280" />
  </animation>
 </tile>
 <tile id="4" type="custom">
  <properties>
   <property name="gives" value="flippers" />
   <property name="name" value="flippers" />
  </properties>
  <animation>
   <frame tileid="4" duration="200" />
   <frame tileid="5" duration="200" />
   <frame tileid="6" duration="200" />
   <frame tileid="7" duration="200" />
  </animation>
 </tile>
 <tile id="8" type="custom">
  <properties>
   <property name="hurts" value="hero" />
   <property name="name" value="lava" />
   <property name="unless" value="boots" />
  </properties>
  <animation>
   <frame tileid="8" duration="320" />
   <frame tileid="9" duration="320" />
   <frame tileid="10" duration="320" />
   <frame tileid="11" duration="320" />
  </animation>
 </tile>
 <tile id="12" type="custom">
  <properties>
   <property name="gives" value="boots" />
   <property name="name" value="boots" />
  </properties>
  <animation>
   <frame tileid="12" duration="200" />
   <frame tileid="13" duration="200" />
   <frame tileid="14" duration="200" />
   <frame tileid="15" duration="200" />
  </animation>
 </tile>
 <tile id="16" type="custom">
  <properties>
   <property name="name" value="ice block" />
   <property name="pushed" value="slide" />
   <property name="stops" value="feet" />
  </properties>
 </tile>
 <tile id="20" type="custom">
  <properties>
   <property name="gives" value="pearl" />
   <property name="name" value="pearl" />
   <property name="signals" value="sea" />
  </properties>
  <animation>
   <frame tileid="20" duration="200" />
   <frame tileid="21" duration="200" />
   <frame tileid="22" duration="200" />
   <frame tileid="23" duration="200" />
  </animation>
 </tile>
 <tile id="24" type="custom">
  <properties>
   <property name="hurts" value="hero,monsters" />
   <property name="name" value="mousetrap" />
  </properties>
 </tile>
 <tile id="28" type="custom">
  <properties>
   <property name="name" value="cheese" />
   <property name="stops" value="feet,fire" />
  </properties>
 </tile>
 <tile id="32" type="custom">
  <properties>
   <property name="hurts" value="monsters" />
   <property name="name" value="stone" />
   <property name="pushed" value="slide" />
  </properties>
 </tile>
</tileset>
