<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="barricade" color="#dc6a52" />
 <objecttype name="boat" color="#f0b429" />
 <objecttype name="building" color="#dc6a52">
  <property name="height" type="string" default="" />
 </objecttype>
 <objecttype name="capital" color="#dc6a52" />
 <objecttype name="caption" color="#a0a0a4" />
 <objecttype name="cartouche" color="#a0a0a4" />
 <objecttype name="clear" color="#a0a0a4" />
 <objecttype name="compass" color="#a0a0a4" />
 <objecttype name="contour" color="#c9a24c">
  <property name="height" type="string" default="" />
 </objecttype>
 <objecttype name="crater" color="#c9a24c" />
 <objecttype name="field" color="#c9a24c" />
 <objecttype name="ford" color="#3b8fd5" />
 <objecttype name="forest" color="#3f9a48" />
 <objecttype name="graticule" color="#a0a0a4" />
 <objecttype name="hedge" color="#3f9a48" />
 <objecttype name="hill" color="#c9a24c" />
 <objecttype name="impassable" color="#a0a0a4" />
 <objecttype name="inset" color="#a0a0a4" />
 <objecttype name="label" color="#a0a0a4" />
 <objecttype name="lake" color="#3b8fd5" />
 <objecttype name="land" color="#c9a24c">
  <property name="value" type="int" default="0" />
  <property name="status" type="string" propertytype="Status" default="" />
  <property name="rail" type="bool" default="false" />
  <property name="owner" type="string" propertytype="Power" default="" />
  <property name="patron" type="string" propertytype="Power" default="" />
  <property name="parent" type="string" default="" />
 </objecttype>
 <objecttype name="link" color="#dc6a52">
  <property name="needs" type="string" default="" />
 </objecttype>
 <objecttype name="marsh" color="#3b8fd5" />
 <objecttype name="mountains" color="#a0a0a4" />
 <objecttype name="naval_base" color="#f0b429">
  <property name="sea" type="string" default="" />
  <property name="planned" type="bool" default="false" />
 </objecttype>
 <objecttype name="objective" color="#f0b429">
  <property name="height" type="string" default="" />
 </objecttype>
 <objecttype name="pad" color="#f0b429" />
 <objecttype name="part" color="#c9a24c" />
 <objecttype name="paving" color="#a0a0a4" />
 <objecttype name="pieces" color="#f0b429" />
 <objecttype name="river" color="#3b8fd5" />
 <objecttype name="road" color="#a0a0a4" />
 <objecttype name="rocks" color="#a0a0a4">
  <property name="height" type="string" default="" />
 </objecttype>
 <objecttype name="ruin" color="#dc6a52">
  <property name="height" type="string" default="" />
 </objecttype>
 <objecttype name="sea" color="#3b8fd5" />
 <objecttype name="shore" color="#a0a0a4" />
 <objecttype name="stream" color="#3b8fd5" />
 <objecttype name="town" color="#dc6a52" />
 <objecttype name="water" color="#3b8fd5" />
 <objecttype name="wood" color="#3f9a48">
  <property name="height" type="string" default="" />
 </objecttype>
 <objecttype name="hex" color="#a0a0a4">
  <property name="terrain" type="string" propertytype="Terrain" default="" />
  <property name="road" type="string" propertytype="Hexsides" default="" />
  <property name="stream" type="string" propertytype="Hexsides" default="" />
  <property name="hedge" type="string" propertytype="Hexsides" default="" />
  <property name="upright" type="bool" default="false" />
 </objecttype>
</objecttypes>
