<?xml version="1.0" encoding="UTF-8"?>
<tileset name="sheet" class="Terrain" tilewidth="2" tileheight="2" tilecount="8" columns="4">
 <image source="tiles.png" trans="ff00ff" width="8" height="4"/>
 <tile id="1" class="Wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <objectgroup>
   <object id="1" y="1"><polyline points="0,0 2,0"/></object>
  </objectgroup>
 </tile>
</tileset>
