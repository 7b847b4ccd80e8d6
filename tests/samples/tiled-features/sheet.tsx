<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="sheet" tilewidth="16" tileheight="16" spacing="2" margin="2" tilecount="6" columns="3" objectalignment="center">
 <tileoffset x="1" y="-1"/>
 <image source="sheet.png" trans="ff00ff" width="56" height="38"/>
 <tile id="0"><animation><frame tileid="5" duration="100"/><frame tileid="0" duration="50"/></animation></tile>
 <tile id="1" type="wall"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2" type="key"><properties><property name="color" value="gold"/></properties></tile>
 <tile id="3" type="monster"><properties><property name="speed" type="float" value="1.5"/></properties></tile>
</tileset>
