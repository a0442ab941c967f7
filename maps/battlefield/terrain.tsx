<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="terrain" tilewidth="544" tileheight="544" tilecount="71" columns="0">
 <tileoffset x="-80" y="50" />
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image width="544" height="544" source="tiles/bridge_stone.png" />
 </tile>
 <tile id="1">
  <image width="544" height="544" source="tiles/bridge_timber.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="terrain" value="town" />
   <property name="upright" type="bool" value="true" />
  </properties>
  <image width="544" height="544" source="tiles/church.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="terrain" value="town" />
   <property name="upright" type="bool" value="true" />
  </properties>
  <image width="544" height="544" source="tiles/farm_1.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="terrain" value="town" />
   <property name="upright" type="bool" value="true" />
  </properties>
  <image width="544" height="544" source="tiles/farm_2.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="terrain" value="clear" />
  </properties>
  <image width="544" height="544" source="tiles/field_beet.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="terrain" value="clear" />
  </properties>
  <image width="544" height="544" source="tiles/field_clover.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="terrain" value="clear" />
  </properties>
  <image width="544" height="544" source="tiles/field_hay.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="terrain" value="clear" />
  </properties>
  <image width="544" height="544" source="tiles/field_plough.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="terrain" value="clear" />
  </properties>
  <image width="544" height="544" source="tiles/field_wheat.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="terrain" value="forest" />
   <property name="upright" type="bool" value="true" />
  </properties>
  <image width="544" height="544" source="tiles/firs_1.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="terrain" value="forest" />
   <property name="upright" type="bool" value="true" />
  </properties>
  <image width="544" height="544" source="tiles/firs_2.png" />
 </tile>
 <tile id="12">
  <image width="544" height="544" source="tiles/ford.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="terrain" value="forest" />
   <property name="upright" type="bool" value="true" />
  </properties>
  <image width="544" height="544" source="tiles/forest_1.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="terrain" value="forest" />
   <property name="upright" type="bool" value="true" />
  </properties>
  <image width="544" height="544" source="tiles/forest_2.png" />
 </tile>
 <tile id="15">
  <properties>
   <property name="terrain" value="forest" />
   <property name="upright" type="bool" value="true" />
  </properties>
  <image width="544" height="544" source="tiles/forest_3.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="terrain" value="forest" />
   <property name="upright" type="bool" value="true" />
  </properties>
  <image width="544" height="544" source="tiles/forest_4.png" />
 </tile>
 <tile id="17">
  <properties>
   <property name="terrain" value="forest" />
   <property name="upright" type="bool" value="true" />
  </properties>
  <image width="544" height="544" source="tiles/forest_lane_e.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="terrain" value="forest" />
   <property name="upright" type="bool" value="true" />
  </properties>
  <image width="544" height="544" source="tiles/forest_lane_se.png" />
 </tile>
 <tile id="19">
  <properties>
   <property name="terrain" value="forest" />
   <property name="upright" type="bool" value="true" />
  </properties>
  <image width="544" height="544" source="tiles/forest_lane_sw.png" />
 </tile>
 <tile id="20">
  <properties>
   <property name="terrain" value="clear" />
   <property name="upright" type="bool" value="true" />
  </properties>
  <image width="544" height="544" source="tiles/grass_1.png" />
 </tile>
 <tile id="21">
  <properties>
   <property name="terrain" value="clear" />
   <property name="upright" type="bool" value="true" />
  </properties>
  <image width="544" height="544" source="tiles/grass_2.png" />
 </tile>
 <tile id="22">
  <properties>
   <property name="terrain" value="clear" />
   <property name="upright" type="bool" value="true" />
  </properties>
  <image width="544" height="544" source="tiles/grass_3.png" />
 </tile>
 <tile id="23">
  <properties>
   <property name="terrain" value="clear" />
   <property name="upright" type="bool" value="true" />
  </properties>
  <image width="544" height="544" source="tiles/grass_4.png" />
 </tile>
 <tile id="24">
  <properties>
   <property name="terrain" value="clear" />
   <property name="upright" type="bool" value="true" />
  </properties>
  <image width="544" height="544" source="tiles/grass_5.png" />
 </tile>
 <tile id="25">
  <properties>
   <property name="terrain" value="clear" />
   <property name="upright" type="bool" value="true" />
  </properties>
  <image width="544" height="544" source="tiles/grass_6.png" />
 </tile>
 <tile id="26">
  <properties>
   <property name="hedge" value="E" />
  </properties>
  <image width="544" height="544" source="tiles/hedge_1.png" />
 </tile>
 <tile id="27">
  <properties>
   <property name="hedge" value="E" />
  </properties>
  <image width="544" height="544" source="tiles/hedge_2.png" />
 </tile>
 <tile id="28">
  <properties>
   <property name="hedge" value="E" />
  </properties>
  <image width="544" height="544" source="tiles/hedge_3.png" />
 </tile>
 <tile id="29">
  <properties>
   <property name="terrain" value="hill" />
   <property name="upright" type="bool" value="true" />
  </properties>
  <image width="544" height="544" source="tiles/hill_1.png" />
 </tile>
 <tile id="30">
  <properties>
   <property name="terrain" value="hill" />
   <property name="upright" type="bool" value="true" />
  </properties>
  <image width="544" height="544" source="tiles/hill_2.png" />
 </tile>
 <tile id="31">
  <properties>
   <property name="terrain" value="hill" />
   <property name="upright" type="bool" value="true" />
  </properties>
  <image width="544" height="544" source="tiles/hill_3.png" />
 </tile>
 <tile id="32">
  <properties>
   <property name="terrain" value="hill" />
   <property name="upright" type="bool" value="true" />
  </properties>
  <image width="544" height="544" source="tiles/hill_4.png" />
 </tile>
 <tile id="33">
  <properties>
   <property name="terrain" value="town" />
   <property name="upright" type="bool" value="true" />
  </properties>
  <image width="544" height="544" source="tiles/houses_1.png" />
 </tile>
 <tile id="34">
  <properties>
   <property name="terrain" value="town" />
   <property name="upright" type="bool" value="true" />
  </properties>
  <image width="544" height="544" source="tiles/houses_2.png" />
 </tile>
 <tile id="35">
  <properties>
   <property name="terrain" value="town" />
   <property name="upright" type="bool" value="true" />
  </properties>
  <image width="544" height="544" source="tiles/houses_3.png" />
 </tile>
 <tile id="36">
  <properties>
   <property name="terrain" value="town" />
   <property name="upright" type="bool" value="true" />
  </properties>
  <image width="544" height="544" source="tiles/houses_4.png" />
 </tile>
 <tile id="37">
  <properties>
   <property name="terrain" value="marsh" />
   <property name="upright" type="bool" value="true" />
  </properties>
  <image width="544" height="544" source="tiles/marsh_1.png" />
 </tile>
 <tile id="38">
  <properties>
   <property name="terrain" value="marsh" />
   <property name="upright" type="bool" value="true" />
  </properties>
  <image width="544" height="544" source="tiles/marsh_2.png" />
 </tile>
 <tile id="39">
  <properties>
   <property name="terrain" value="marsh" />
   <property name="upright" type="bool" value="true" />
  </properties>
  <image width="544" height="544" source="tiles/marsh_3.png" />
 </tile>
 <tile id="40">
  <properties>
   <property name="road" value="E" />
  </properties>
  <image width="544" height="544" source="tiles/road_e.png" />
 </tile>
 <tile id="41">
  <properties>
   <property name="road" value="E SE SW NW" />
  </properties>
  <image width="544" height="544" source="tiles/road_e_se_sw_nw.png" />
 </tile>
 <tile id="42">
  <properties>
   <property name="road" value="E SE W" />
  </properties>
  <image width="544" height="544" source="tiles/road_e_se_w.png" />
 </tile>
 <tile id="43">
  <properties>
   <property name="road" value="E SE W NW" />
  </properties>
  <image width="544" height="544" source="tiles/road_e_se_w_nw.png" />
 </tile>
 <tile id="44">
  <properties>
   <property name="road" value="E SW" />
  </properties>
  <image width="544" height="544" source="tiles/road_e_sw.png" />
 </tile>
 <tile id="45">
  <properties>
   <property name="road" value="E SW NW" />
  </properties>
  <image width="544" height="544" source="tiles/road_e_sw_nw.png" />
 </tile>
 <tile id="46">
  <properties>
   <property name="road" value="E W" />
  </properties>
  <image width="544" height="544" source="tiles/road_e_w.png" />
 </tile>
 <tile id="47">
  <properties>
   <property name="stream" value="E SE" />
  </properties>
  <image width="544" height="544" source="tiles/stream_bend_1.png" />
 </tile>
 <tile id="48">
  <properties>
   <property name="stream" value="E SE" />
  </properties>
  <image width="544" height="544" source="tiles/stream_bend_2.png" />
 </tile>
 <tile id="49">
  <properties>
   <property name="stream" value="E SE" />
  </properties>
  <image width="544" height="544" source="tiles/stream_bend_3.png" />
 </tile>
 <tile id="50">
  <properties>
   <property name="stream" value="E" />
  </properties>
  <image width="544" height="544" source="tiles/stream_end.png" />
 </tile>
 <tile id="51">
  <properties>
   <property name="stream" value="E" />
  </properties>
  <image width="544" height="544" source="tiles/stream_mouth.png" />
 </tile>
 <tile id="52">
  <properties>
   <property name="stream" value="E" />
  </properties>
  <image width="544" height="544" source="tiles/stream_spring.png" />
 </tile>
 <tile id="53">
  <image width="544" height="544" source="tiles/upland_alone.png" />
 </tile>
 <tile id="54">
  <image width="544" height="544" source="tiles/upland_e.png" />
 </tile>
 <tile id="55">
  <image width="544" height="544" source="tiles/upland_e_se.png" />
 </tile>
 <tile id="56">
  <image width="544" height="544" source="tiles/upland_e_se_sw.png" />
 </tile>
 <tile id="57">
  <image width="544" height="544" source="tiles/upland_e_se_sw_w.png" />
 </tile>
 <tile id="58">
  <image width="544" height="544" source="tiles/upland_e_se_w.png" />
 </tile>
 <tile id="59">
  <image width="544" height="544" source="tiles/upland_e_se_w_nw.png" />
 </tile>
 <tile id="60">
  <image width="544" height="544" source="tiles/upland_e_sw.png" />
 </tile>
 <tile id="61">
  <image width="544" height="544" source="tiles/upland_e_w.png" />
 </tile>
 <tile id="62">
  <image width="544" height="544" source="tiles/wash_dry.png" />
 </tile>
 <tile id="63">
  <image width="544" height="544" source="tiles/wash_lush.png" />
 </tile>
 <tile id="64">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <image width="544" height="544" source="tiles/water_e.png" />
 </tile>
 <tile id="65">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <image width="544" height="544" source="tiles/water_e_se.png" />
 </tile>
 <tile id="66">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <image width="544" height="544" source="tiles/water_e_se_sw.png" />
 </tile>
 <tile id="67">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <image width="544" height="544" source="tiles/water_e_se_sw_nw.png" />
 </tile>
 <tile id="68">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <image width="544" height="544" source="tiles/water_e_se_w_nw.png" />
 </tile>
 <tile id="69">
  <properties>
   <property name="terrain" value="water" />
  </properties>
  <image width="544" height="544" source="tiles/water_pond.png" />
 </tile>
 <tile id="70">
  <properties>
   <property name="upright" type="bool" value="true" />
  </properties>
  <image width="544" height="544" source="tiles/yards.png" />
 </tile>
</tileset>
