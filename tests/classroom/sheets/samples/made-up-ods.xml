<?xml version="1.0" encoding="UTF-8"?>
<office:document-content>
 <office:automatic-styles>
  <style:style style:name="ta2"><style:table-properties table:display="false"/></style:style>
  <style:style style:name="ta1"><style:table-properties table:display="true"/></style:style>
 </office:automatic-styles>
 <table:table table:name="Hidden" table:style-name="ta2">
  <table:table-row-group table:display="false">
   <table:table-row><table:table-cell office:value-type="string"><text:p>secret</text:p></table:table-cell></table:table-row>
  </table:table-row-group>
 </table:table>
 <table:table table:name="9B" table:style-name="ta1">
  <table:table-row table:number-rows-repeated="2"><table:table-cell table:number-columns-repeated="16384"/></table:table-row>
  <table:table-row>
   <table:table-cell table:number-columns-repeated="2"/>
   <table:table-cell office:value-type="string">
    <office:annotation><dc:date>2026-01-13</dc:date><text:p>A note</text:p></office:annotation>
    <text:p>Åsa<text:s/><text:span>Ek</text:span></text:p>
    <text:p>9B</text:p>
   </table:table-cell>
   <table:table-cell office:value-type="percentage" office:value="1"><text:p>100 %</text:p></table:table-cell>
   <table:table-cell office:value-type="float" office:value="7"><text:p>007</text:p></table:table-cell>
   <table:table-cell office:value-type="float" office:value="0.256"><text:p>0,3</text:p></table:table-cell>
   <table:table-cell office:value-type="date" office:date-value="2026-01-13"><text:p>13/01</text:p></table:table-cell>
   <table:table-cell office:value-type="boolean" office:boolean-value="true"><text:p>SANT</text:p></table:table-cell>
   <table:table-cell table:formula="of:=5+4"/>
   <table:table-cell table:formula="of:=&quot;&quot;"><text:p/></table:table-cell>
  </table:table-row>
  <table:table-row table:number-rows-repeated="2">
   <table:table-cell office:value-type="float" office:value="1" table:number-columns-repeated="2"><text:p>1</text:p></table:table-cell>
   <table:covered-table-cell/>
   <table:table-cell office:value-type="float" office:value="0" calcext:value-type="error"><text:p>#DIV/0!</text:p></table:table-cell>
  </table:table-row>
  <table:table-row table:number-rows-repeated="1048571"><table:table-cell table:number-columns-repeated="16384"/></table:table-row>
 </table:table>
</office:document-content>
