<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="things" tilewidth="16" tileheight="16" tilecount="32" columns="16">
 <image source="things.png" width="256" height="32" />
 <tile id="0" type="start" />
 <tile id="1" type="custom">
  <properties>
   <property name="gives" value="pearl" />
   <property name="name" value="Pearls" />
   <property name="signals" value="sea" />
  </properties>
  <animation>
   <frame tileid="1" duration="450" />
   <frame tileid="12" duration="450" />
  </animation>
 </tile>
 <tile id="2" type="coin">
  <animation>
   <frame tileid="2" duration="380" />
   <frame tileid="13" duration="380" />
  </animation>
 </tile>
 <tile id="3" type="custom">
  <properties>
   <property name="gives" value="boots" />
   <property name="name" value="Eight boots" />
  </properties>
  <animation>
   <frame tileid="3" duration="300" />
   <frame tileid="14" duration="300" />
  </animation>
 </tile>
 <tile id="4" type="trap">
  <animation>
   <frame tileid="4" duration="600" />
   <frame tileid="15" duration="600" />
  </animation>
 </tile>
 <tile id="5" type="custom">
  <properties>
   <property name="hurts" value="hero" />
   <property name="name" value="fire coral" />
   <property name="unless" value="boots" />
  </properties>
  <animation>
   <frame tileid="5" duration="500" />
   <frame tileid="16" duration="500" />
  </animation>
 </tile>
 <tile id="6" type="exit">
  <properties>
   <property name="figure" value="boat" />
   <property name="state" value="closed" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="figure" value="boat" />
   <property name="state" value="open" />
  </properties>
  <animation>
   <frame tileid="7" duration="500" />
   <frame tileid="17" duration="500" />
  </animation>
 </tile>
 <tile id="8" type="secret_exit">
  <properties>
   <property name="opens" value="always" />
  </properties>
 </tile>
 <tile id="9" type="wall" />
 <tile id="10" type="monster">
  <properties>
   <property name="speed" type="float" value="1.5" />
  </properties>
  <animation>
   <frame tileid="10" duration="300" />
   <frame tileid="18" duration="300" />
  </animation>
 </tile>
 <tile id="11" type="character">
  <properties>
   <property name="name" value="Old Barnacle" />
  </properties>
  <animation>
   <frame tileid="11" duration="400" />
   <frame tileid="19" duration="400" />
   <frame tileid="20" duration="400" />
   <frame tileid="21" duration="400" />
  </animation>
 </tile>
</tileset>
