<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="ore" tilewidth="16" tileheight="16" tilecount="8" columns="4">
 <image source="../../assets/images/tiles/ore.png" width="64" height="32" />
 <tile id="0" type="custom">
  <properties>
   <property name="broken_by" value="blast" />
   <property name="name" value="seam" />
   <property name="signals" value="gold" />
   <property name="stops" value="feet" />
  </properties>
  <animation>
   <frame tileid="0" duration="300" />
   <frame tileid="1" duration="300" />
   <frame tileid="2" duration="300" />
   <frame tileid="3" duration="300" />
  </animation>
 </tile>
 <tile id="4" type="custom">
  <properties>
   <property name="gives" value="nugget" />
   <property name="name" value="nugget" />
  </properties>
 </tile>
</tileset>
