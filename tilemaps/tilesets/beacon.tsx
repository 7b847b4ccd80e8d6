<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="beacon" tilewidth="48" tileheight="80" tilecount="12" columns="6">
 <image source="../../assets/images/tiles/beacon.png" width="288" height="160" />
 <tile id="0" type="brazier">
  <properties>
   <property name="figure" value="beacon" />
   <property name="state" value="off" />
  </properties>
 </tile>
 <tile id="6" type="brazier">
  <properties>
   <property name="figure" value="beacon" />
   <property name="state" value="on" />
  </properties>
  <animation>
   <frame tileid="6" duration="90" />
   <frame tileid="7" duration="90" />
   <frame tileid="8" duration="90" />
   <frame tileid="9" duration="90" />
   <frame tileid="10" duration="90" />
   <frame tileid="11" duration="90" />
  </animation>
 </tile>
</tileset>
