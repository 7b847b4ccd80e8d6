<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="icehouse" tilewidth="16" tileheight="16" tilecount="576" columns="16">
 <image source="../../assets/images/tiles/icehouse.png" width="256" height="576"/>
 <tile id="0" type="wall"/>
 <tile id="1" type="wall"/>
 <tile id="2" type="wall"/>
 <tile id="3" type="wall"/>
 <tile id="4" type="wall"/>
 <tile id="5" type="wall"/>
 <tile id="6" type="wall"/>
 <tile id="7" type="wall"/>
 <tile id="8" type="wall"/>
 <tile id="9" type="wall"/>
 <tile id="10" type="wall"/>
 <tile id="11" type="wall"/>
 <tile id="12" type="wall"/>
 <tile id="13" type="wall"/>
 <tile id="14" type="wall"/>
 <tile id="15" type="wall"/>
 <tile id="16" type="wall"/>
 <tile id="17" type="wall"/>
 <tile id="18" type="wall"/>
 <tile id="19" type="wall"/>
 <tile id="20" type="wall"/>
 <tile id="21" type="wall"/>
 <tile id="22" type="wall"/>
 <tile id="23" type="wall"/>
 <tile id="24" type="wall"/>
 <tile id="25" type="wall"/>
 <tile id="26" type="wall"/>
 <tile id="27" type="wall"/>
 <tile id="28" type="wall"/>
 <tile id="29" type="wall"/>
 <tile id="30" type="wall"/>
 <tile id="31" type="wall"/>
 <tile id="32" type="wall"/>
 <tile id="33" type="wall"/>
 <tile id="34" type="wall"/>
 <tile id="35" type="wall"/>
 <tile id="36" type="wall"/>
 <tile id="37" type="wall"/>
 <tile id="38" type="wall"/>
 <tile id="39" type="wall"/>
 <tile id="40" type="wall"/>
 <tile id="41" type="wall"/>
 <tile id="42" type="wall"/>
 <tile id="43" type="wall"/>
 <tile id="44" type="wall"/>
 <tile id="45" type="wall"/>
 <tile id="46" type="wall"/>
 <tile id="47" type="wall"/>
 <tile id="48" type="wall"/>
 <tile id="49" type="wall"/>
 <tile id="50" type="wall"/>
 <tile id="51" type="wall"/>
 <tile id="52" type="wall"/>
 <tile id="53" type="wall"/>
 <tile id="54" type="wall"/>
 <tile id="55" type="wall"/>
 <tile id="56" type="wall"/>
 <tile id="57" type="wall"/>
 <tile id="58" type="wall"/>
 <tile id="59" type="wall"/>
 <tile id="60" type="wall"/>
 <tile id="61" type="wall"/>
 <tile id="62" type="wall"/>
 <tile id="63" type="wall"/>
 <tile id="64" type="pit"/>
 <tile id="65" type="pit"/>
 <tile id="66" type="pit"/>
 <tile id="67" type="pit"/>
 <tile id="68" type="pit"/>
 <tile id="69" type="pit"/>
 <tile id="70" type="pit"/>
 <tile id="71" type="pit"/>
 <tile id="72" type="pit"/>
 <tile id="73" type="pit"/>
 <tile id="74" type="pit"/>
 <tile id="75" type="pit"/>
 <tile id="76" type="pit"/>
 <tile id="77" type="pit"/>
 <tile id="78" type="pit"/>
 <tile id="79" type="pit"/>
 <tile id="80" type="pit"/>
 <tile id="81" type="pit"/>
 <tile id="82" type="pit"/>
 <tile id="83" type="pit"/>
 <tile id="84" type="pit"/>
 <tile id="85" type="pit"/>
 <tile id="86" type="pit"/>
 <tile id="87" type="pit"/>
 <tile id="88" type="pit"/>
 <tile id="89" type="pit"/>
 <tile id="90" type="pit"/>
 <tile id="91" type="pit"/>
 <tile id="92" type="pit"/>
 <tile id="93" type="pit"/>
 <tile id="94" type="pit"/>
 <tile id="95" type="pit"/>
 <tile id="96" type="pit"/>
 <tile id="97" type="pit"/>
 <tile id="98" type="pit"/>
 <tile id="99" type="pit"/>
 <tile id="100" type="pit"/>
 <tile id="101" type="pit"/>
 <tile id="102" type="pit"/>
 <tile id="103" type="pit"/>
 <tile id="104" type="pit"/>
 <tile id="105" type="pit"/>
 <tile id="106" type="pit"/>
 <tile id="107" type="pit"/>
 <tile id="108" type="pit"/>
 <tile id="109" type="pit"/>
 <tile id="110" type="pit"/>
 <tile id="111" type="pit"/>
 <tile id="112" type="pit">
  <animation>
   <frame tileid="112" duration="280"/>
   <frame tileid="352" duration="280"/>
   <frame tileid="353" duration="280"/>
   <frame tileid="354" duration="280"/>
  </animation>
 </tile>
 <tile id="113" type="pit">
  <animation>
   <frame tileid="113" duration="280"/>
   <frame tileid="355" duration="280"/>
   <frame tileid="356" duration="280"/>
   <frame tileid="357" duration="280"/>
  </animation>
 </tile>
 <tile id="114" type="pit">
  <animation>
   <frame tileid="114" duration="280"/>
   <frame tileid="358" duration="280"/>
   <frame tileid="359" duration="280"/>
   <frame tileid="360" duration="280"/>
  </animation>
 </tile>
 <tile id="115" type="pit">
  <animation>
   <frame tileid="115" duration="280"/>
   <frame tileid="361" duration="280"/>
   <frame tileid="362" duration="280"/>
   <frame tileid="363" duration="280"/>
  </animation>
 </tile>
 <tile id="116" type="pit">
  <animation>
   <frame tileid="116" duration="280"/>
   <frame tileid="364" duration="280"/>
   <frame tileid="365" duration="280"/>
   <frame tileid="366" duration="280"/>
  </animation>
 </tile>
 <tile id="117" type="pit">
  <animation>
   <frame tileid="117" duration="280"/>
   <frame tileid="367" duration="280"/>
   <frame tileid="368" duration="280"/>
   <frame tileid="369" duration="280"/>
  </animation>
 </tile>
 <tile id="118" type="pit">
  <animation>
   <frame tileid="118" duration="280"/>
   <frame tileid="370" duration="280"/>
   <frame tileid="371" duration="280"/>
   <frame tileid="372" duration="280"/>
  </animation>
 </tile>
 <tile id="119" type="pit">
  <animation>
   <frame tileid="119" duration="280"/>
   <frame tileid="373" duration="280"/>
   <frame tileid="374" duration="280"/>
   <frame tileid="375" duration="280"/>
  </animation>
 </tile>
 <tile id="120" type="pit">
  <animation>
   <frame tileid="120" duration="280"/>
   <frame tileid="376" duration="280"/>
   <frame tileid="377" duration="280"/>
   <frame tileid="378" duration="280"/>
  </animation>
 </tile>
 <tile id="121" type="pit">
  <animation>
   <frame tileid="121" duration="280"/>
   <frame tileid="379" duration="280"/>
   <frame tileid="380" duration="280"/>
   <frame tileid="381" duration="280"/>
  </animation>
 </tile>
 <tile id="122" type="pit">
  <animation>
   <frame tileid="122" duration="280"/>
   <frame tileid="382" duration="280"/>
   <frame tileid="383" duration="280"/>
   <frame tileid="384" duration="280"/>
  </animation>
 </tile>
 <tile id="123" type="pit">
  <animation>
   <frame tileid="123" duration="280"/>
   <frame tileid="385" duration="280"/>
   <frame tileid="386" duration="280"/>
   <frame tileid="387" duration="280"/>
  </animation>
 </tile>
 <tile id="124" type="pit">
  <animation>
   <frame tileid="124" duration="280"/>
   <frame tileid="388" duration="280"/>
   <frame tileid="389" duration="280"/>
   <frame tileid="390" duration="280"/>
  </animation>
 </tile>
 <tile id="125" type="pit">
  <animation>
   <frame tileid="125" duration="280"/>
   <frame tileid="391" duration="280"/>
   <frame tileid="392" duration="280"/>
   <frame tileid="393" duration="280"/>
  </animation>
 </tile>
 <tile id="126" type="pit">
  <animation>
   <frame tileid="126" duration="280"/>
   <frame tileid="394" duration="280"/>
   <frame tileid="395" duration="280"/>
   <frame tileid="396" duration="280"/>
  </animation>
 </tile>
 <tile id="127" type="pit">
  <animation>
   <frame tileid="127" duration="280"/>
   <frame tileid="397" duration="280"/>
   <frame tileid="398" duration="280"/>
   <frame tileid="399" duration="280"/>
  </animation>
 </tile>
 <tile id="128" type="pit">
  <animation>
   <frame tileid="128" duration="280"/>
   <frame tileid="400" duration="280"/>
   <frame tileid="401" duration="280"/>
   <frame tileid="402" duration="280"/>
  </animation>
 </tile>
 <tile id="129" type="pit">
  <animation>
   <frame tileid="129" duration="280"/>
   <frame tileid="403" duration="280"/>
   <frame tileid="404" duration="280"/>
   <frame tileid="405" duration="280"/>
  </animation>
 </tile>
 <tile id="130" type="pit">
  <animation>
   <frame tileid="130" duration="280"/>
   <frame tileid="406" duration="280"/>
   <frame tileid="407" duration="280"/>
   <frame tileid="408" duration="280"/>
  </animation>
 </tile>
 <tile id="131" type="pit">
  <animation>
   <frame tileid="131" duration="280"/>
   <frame tileid="409" duration="280"/>
   <frame tileid="410" duration="280"/>
   <frame tileid="411" duration="280"/>
  </animation>
 </tile>
 <tile id="132" type="pit">
  <animation>
   <frame tileid="132" duration="280"/>
   <frame tileid="412" duration="280"/>
   <frame tileid="413" duration="280"/>
   <frame tileid="414" duration="280"/>
  </animation>
 </tile>
 <tile id="133" type="pit">
  <animation>
   <frame tileid="133" duration="280"/>
   <frame tileid="415" duration="280"/>
   <frame tileid="416" duration="280"/>
   <frame tileid="417" duration="280"/>
  </animation>
 </tile>
 <tile id="134" type="pit">
  <animation>
   <frame tileid="134" duration="280"/>
   <frame tileid="418" duration="280"/>
   <frame tileid="419" duration="280"/>
   <frame tileid="420" duration="280"/>
  </animation>
 </tile>
 <tile id="135" type="pit">
  <animation>
   <frame tileid="135" duration="280"/>
   <frame tileid="421" duration="280"/>
   <frame tileid="422" duration="280"/>
   <frame tileid="423" duration="280"/>
  </animation>
 </tile>
 <tile id="136" type="pit">
  <animation>
   <frame tileid="136" duration="280"/>
   <frame tileid="424" duration="280"/>
   <frame tileid="425" duration="280"/>
   <frame tileid="426" duration="280"/>
  </animation>
 </tile>
 <tile id="137" type="pit">
  <animation>
   <frame tileid="137" duration="280"/>
   <frame tileid="427" duration="280"/>
   <frame tileid="428" duration="280"/>
   <frame tileid="429" duration="280"/>
  </animation>
 </tile>
 <tile id="138" type="pit">
  <animation>
   <frame tileid="138" duration="280"/>
   <frame tileid="430" duration="280"/>
   <frame tileid="431" duration="280"/>
   <frame tileid="432" duration="280"/>
  </animation>
 </tile>
 <tile id="139" type="pit">
  <animation>
   <frame tileid="139" duration="280"/>
   <frame tileid="433" duration="280"/>
   <frame tileid="434" duration="280"/>
   <frame tileid="435" duration="280"/>
  </animation>
 </tile>
 <tile id="140" type="pit">
  <animation>
   <frame tileid="140" duration="280"/>
   <frame tileid="436" duration="280"/>
   <frame tileid="437" duration="280"/>
   <frame tileid="438" duration="280"/>
  </animation>
 </tile>
 <tile id="141" type="pit">
  <animation>
   <frame tileid="141" duration="280"/>
   <frame tileid="439" duration="280"/>
   <frame tileid="440" duration="280"/>
   <frame tileid="441" duration="280"/>
  </animation>
 </tile>
 <tile id="142" type="pit">
  <animation>
   <frame tileid="142" duration="280"/>
   <frame tileid="442" duration="280"/>
   <frame tileid="443" duration="280"/>
   <frame tileid="444" duration="280"/>
  </animation>
 </tile>
 <tile id="143" type="pit">
  <animation>
   <frame tileid="143" duration="280"/>
   <frame tileid="445" duration="280"/>
   <frame tileid="446" duration="280"/>
   <frame tileid="447" duration="280"/>
  </animation>
 </tile>
 <tile id="144" type="pit">
  <animation>
   <frame tileid="144" duration="280"/>
   <frame tileid="448" duration="280"/>
   <frame tileid="449" duration="280"/>
   <frame tileid="450" duration="280"/>
  </animation>
 </tile>
 <tile id="145" type="pit">
  <animation>
   <frame tileid="145" duration="280"/>
   <frame tileid="451" duration="280"/>
   <frame tileid="452" duration="280"/>
   <frame tileid="453" duration="280"/>
  </animation>
 </tile>
 <tile id="146" type="pit">
  <animation>
   <frame tileid="146" duration="280"/>
   <frame tileid="454" duration="280"/>
   <frame tileid="455" duration="280"/>
   <frame tileid="456" duration="280"/>
  </animation>
 </tile>
 <tile id="147" type="pit">
  <animation>
   <frame tileid="147" duration="280"/>
   <frame tileid="457" duration="280"/>
   <frame tileid="458" duration="280"/>
   <frame tileid="459" duration="280"/>
  </animation>
 </tile>
 <tile id="148" type="pit">
  <animation>
   <frame tileid="148" duration="280"/>
   <frame tileid="460" duration="280"/>
   <frame tileid="461" duration="280"/>
   <frame tileid="462" duration="280"/>
  </animation>
 </tile>
 <tile id="149" type="pit">
  <animation>
   <frame tileid="149" duration="280"/>
   <frame tileid="463" duration="280"/>
   <frame tileid="464" duration="280"/>
   <frame tileid="465" duration="280"/>
  </animation>
 </tile>
 <tile id="150" type="pit">
  <animation>
   <frame tileid="150" duration="280"/>
   <frame tileid="466" duration="280"/>
   <frame tileid="467" duration="280"/>
   <frame tileid="468" duration="280"/>
  </animation>
 </tile>
 <tile id="151" type="pit">
  <animation>
   <frame tileid="151" duration="280"/>
   <frame tileid="469" duration="280"/>
   <frame tileid="470" duration="280"/>
   <frame tileid="471" duration="280"/>
  </animation>
 </tile>
 <tile id="152" type="pit">
  <animation>
   <frame tileid="152" duration="280"/>
   <frame tileid="472" duration="280"/>
   <frame tileid="473" duration="280"/>
   <frame tileid="474" duration="280"/>
  </animation>
 </tile>
 <tile id="153" type="pit">
  <animation>
   <frame tileid="153" duration="280"/>
   <frame tileid="475" duration="280"/>
   <frame tileid="476" duration="280"/>
   <frame tileid="477" duration="280"/>
  </animation>
 </tile>
 <tile id="154" type="pit">
  <animation>
   <frame tileid="154" duration="280"/>
   <frame tileid="478" duration="280"/>
   <frame tileid="479" duration="280"/>
   <frame tileid="480" duration="280"/>
  </animation>
 </tile>
 <tile id="155" type="pit">
  <animation>
   <frame tileid="155" duration="280"/>
   <frame tileid="481" duration="280"/>
   <frame tileid="482" duration="280"/>
   <frame tileid="483" duration="280"/>
  </animation>
 </tile>
 <tile id="156" type="pit">
  <animation>
   <frame tileid="156" duration="280"/>
   <frame tileid="484" duration="280"/>
   <frame tileid="485" duration="280"/>
   <frame tileid="486" duration="280"/>
  </animation>
 </tile>
 <tile id="157" type="pit">
  <animation>
   <frame tileid="157" duration="280"/>
   <frame tileid="487" duration="280"/>
   <frame tileid="488" duration="280"/>
   <frame tileid="489" duration="280"/>
  </animation>
 </tile>
 <tile id="158" type="pit">
  <animation>
   <frame tileid="158" duration="280"/>
   <frame tileid="490" duration="280"/>
   <frame tileid="491" duration="280"/>
   <frame tileid="492" duration="280"/>
  </animation>
 </tile>
 <tile id="159" type="pit">
  <animation>
   <frame tileid="159" duration="280"/>
   <frame tileid="493" duration="280"/>
   <frame tileid="494" duration="280"/>
   <frame tileid="495" duration="280"/>
  </animation>
 </tile>
 <tile id="268" type="bush"/>
 <tile id="269" type="bush"/>
 <tile id="288" type="false_wall"/>
 <tile id="289" type="false_wall"/>
 <tile id="290" type="false_wall">
  <animation>
   <frame tileid="290" duration="190"/>
   <frame tileid="510" duration="190"/>
   <frame tileid="511" duration="190"/>
  </animation>
 </tile>
 <tile id="291" type="false_wall">
  <animation>
   <frame tileid="291" duration="190"/>
   <frame tileid="512" duration="190"/>
   <frame tileid="513" duration="190"/>
  </animation>
 </tile>
 <tile id="292" type="false_wall"/>
 <tile id="293" type="false_wall"/>
 <tile id="298">
  <animation>
   <frame tileid="298" duration="190"/>
   <frame tileid="496" duration="190"/>
   <frame tileid="497" duration="190"/>
  </animation>
 </tile>
 <tile id="299">
  <animation>
   <frame tileid="299" duration="190"/>
   <frame tileid="498" duration="190"/>
   <frame tileid="499" duration="190"/>
  </animation>
 </tile>
 <tile id="301">
  <animation>
   <frame tileid="301" duration="190"/>
   <frame tileid="500" duration="190"/>
   <frame tileid="501" duration="190"/>
  </animation>
 </tile>
 <tile id="307" type="wall"/>
 <tile id="308" type="wall">
  <animation>
   <frame tileid="308" duration="190"/>
   <frame tileid="502" duration="190"/>
   <frame tileid="503" duration="190"/>
  </animation>
 </tile>
 <tile id="309" type="wall">
  <animation>
   <frame tileid="309" duration="190"/>
   <frame tileid="504" duration="190"/>
   <frame tileid="505" duration="190"/>
  </animation>
 </tile>
 <tile id="310" type="wall"/>
 <tile id="311" type="wall">
  <animation>
   <frame tileid="311" duration="190"/>
   <frame tileid="506" duration="190"/>
   <frame tileid="507" duration="190"/>
  </animation>
 </tile>
 <tile id="312" type="wall">
  <animation>
   <frame tileid="312" duration="190"/>
   <frame tileid="508" duration="190"/>
   <frame tileid="509" duration="190"/>
  </animation>
 </tile>
 <tile id="313" type="wall"/>
 <tile id="318" type="wall"/>
 <tile id="319" type="wall"/>
 <tile id="323" type="wall"/>
 <tile id="324" type="wall"/>
 <tile id="325" type="wall">
  <animation>
   <frame tileid="325" duration="190"/>
   <frame tileid="514" duration="190"/>
   <frame tileid="515" duration="190"/>
  </animation>
 </tile>
 <tile id="326" type="wall"/>
 <tile id="329">
  <animation>
   <frame tileid="329" duration="190"/>
   <frame tileid="516" duration="190"/>
   <frame tileid="517" duration="190"/>
  </animation>
 </tile>
 <tile id="352" type="pit"/>
 <tile id="353" type="pit"/>
 <tile id="354" type="pit"/>
 <tile id="355" type="pit"/>
 <tile id="356" type="pit"/>
 <tile id="357" type="pit"/>
 <tile id="358" type="pit"/>
 <tile id="359" type="pit"/>
 <tile id="360" type="pit"/>
 <tile id="361" type="pit"/>
 <tile id="362" type="pit"/>
 <tile id="363" type="pit"/>
 <tile id="364" type="pit"/>
 <tile id="365" type="pit"/>
 <tile id="366" type="pit"/>
 <tile id="367" type="pit"/>
 <tile id="368" type="pit"/>
 <tile id="369" type="pit"/>
 <tile id="370" type="pit"/>
 <tile id="371" type="pit"/>
 <tile id="372" type="pit"/>
 <tile id="373" type="pit"/>
 <tile id="374" type="pit"/>
 <tile id="375" type="pit"/>
 <tile id="376" type="pit"/>
 <tile id="377" type="pit"/>
 <tile id="378" type="pit"/>
 <tile id="379" type="pit"/>
 <tile id="380" type="pit"/>
 <tile id="381" type="pit"/>
 <tile id="382" type="pit"/>
 <tile id="383" type="pit"/>
 <tile id="384" type="pit"/>
 <tile id="385" type="pit"/>
 <tile id="386" type="pit"/>
 <tile id="387" type="pit"/>
 <tile id="388" type="pit"/>
 <tile id="389" type="pit"/>
 <tile id="390" type="pit"/>
 <tile id="391" type="pit"/>
 <tile id="392" type="pit"/>
 <tile id="393" type="pit"/>
 <tile id="394" type="pit"/>
 <tile id="395" type="pit"/>
 <tile id="396" type="pit"/>
 <tile id="397" type="pit"/>
 <tile id="398" type="pit"/>
 <tile id="399" type="pit"/>
 <tile id="400" type="pit"/>
 <tile id="401" type="pit"/>
 <tile id="402" type="pit"/>
 <tile id="403" type="pit"/>
 <tile id="404" type="pit"/>
 <tile id="405" type="pit"/>
 <tile id="406" type="pit"/>
 <tile id="407" type="pit"/>
 <tile id="408" type="pit"/>
 <tile id="409" type="pit"/>
 <tile id="410" type="pit"/>
 <tile id="411" type="pit"/>
 <tile id="412" type="pit"/>
 <tile id="413" type="pit"/>
 <tile id="414" type="pit"/>
 <tile id="415" type="pit"/>
 <tile id="416" type="pit"/>
 <tile id="417" type="pit"/>
 <tile id="418" type="pit"/>
 <tile id="419" type="pit"/>
 <tile id="420" type="pit"/>
 <tile id="421" type="pit"/>
 <tile id="422" type="pit"/>
 <tile id="423" type="pit"/>
 <tile id="424" type="pit"/>
 <tile id="425" type="pit"/>
 <tile id="426" type="pit"/>
 <tile id="427" type="pit"/>
 <tile id="428" type="pit"/>
 <tile id="429" type="pit"/>
 <tile id="430" type="pit"/>
 <tile id="431" type="pit"/>
 <tile id="432" type="pit"/>
 <tile id="433" type="pit"/>
 <tile id="434" type="pit"/>
 <tile id="435" type="pit"/>
 <tile id="436" type="pit"/>
 <tile id="437" type="pit"/>
 <tile id="438" type="pit"/>
 <tile id="439" type="pit"/>
 <tile id="440" type="pit"/>
 <tile id="441" type="pit"/>
 <tile id="442" type="pit"/>
 <tile id="443" type="pit"/>
 <tile id="444" type="pit"/>
 <tile id="445" type="pit"/>
 <tile id="446" type="pit"/>
 <tile id="447" type="pit"/>
 <tile id="448" type="pit"/>
 <tile id="449" type="pit"/>
 <tile id="450" type="pit"/>
 <tile id="451" type="pit"/>
 <tile id="452" type="pit"/>
 <tile id="453" type="pit"/>
 <tile id="454" type="pit"/>
 <tile id="455" type="pit"/>
 <tile id="456" type="pit"/>
 <tile id="457" type="pit"/>
 <tile id="458" type="pit"/>
 <tile id="459" type="pit"/>
 <tile id="460" type="pit"/>
 <tile id="461" type="pit"/>
 <tile id="462" type="pit"/>
 <tile id="463" type="pit"/>
 <tile id="464" type="pit"/>
 <tile id="465" type="pit"/>
 <tile id="466" type="pit"/>
 <tile id="467" type="pit"/>
 <tile id="468" type="pit"/>
 <tile id="469" type="pit"/>
 <tile id="470" type="pit"/>
 <tile id="471" type="pit"/>
 <tile id="472" type="pit"/>
 <tile id="473" type="pit"/>
 <tile id="474" type="pit"/>
 <tile id="475" type="pit"/>
 <tile id="476" type="pit"/>
 <tile id="477" type="pit"/>
 <tile id="478" type="pit"/>
 <tile id="479" type="pit"/>
 <tile id="480" type="pit"/>
 <tile id="481" type="pit"/>
 <tile id="482" type="pit"/>
 <tile id="483" type="pit"/>
 <tile id="484" type="pit"/>
 <tile id="485" type="pit"/>
 <tile id="486" type="pit"/>
 <tile id="487" type="pit"/>
 <tile id="488" type="pit"/>
 <tile id="489" type="pit"/>
 <tile id="490" type="pit"/>
 <tile id="491" type="pit"/>
 <tile id="492" type="pit"/>
 <tile id="493" type="pit"/>
 <tile id="494" type="pit"/>
 <tile id="495" type="pit"/>
 <tile id="502" type="wall"/>
 <tile id="503" type="wall"/>
 <tile id="504" type="wall"/>
 <tile id="505" type="wall"/>
 <tile id="506" type="wall"/>
 <tile id="507" type="wall"/>
 <tile id="508" type="wall"/>
 <tile id="509" type="wall"/>
 <tile id="510" type="false_wall"/>
 <tile id="511" type="false_wall"/>
 <tile id="512" type="false_wall"/>
 <tile id="513" type="false_wall"/>
 <tile id="514" type="wall"/>
 <tile id="515" type="wall"/>
 <wangsets>
  <wangset name="Wall" type="mixed" tile="0">
   <wangcolor name="Wall" color="#f9ae3b" tile="0" probability="1"/>
   <wangtile tileid="1" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="2" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="3" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="4" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="5" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="6" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="7" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="8" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="9" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="10" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="11" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="12" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="13" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="14" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="15" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="16" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="17" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="18" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="19" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="20" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="21" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="22" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="23" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="24" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="25" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="26" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="27" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="28" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="29" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="30" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="31" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="32" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="33" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="34" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="35" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="36" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="37" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="38" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="39" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="40" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="41" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="42" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="43" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="44" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="45" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="46" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="47" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="48" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="49" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="50" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="51" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="52" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="53" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="54" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="55" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="56" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="57" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="58" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="59" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="60" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="61" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="62" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="63" wangid="1,0,0,0,1,0,0,0"/>
  </wangset>
  <wangset name="Pit" type="mixed" tile="64">
   <wangcolor name="Pit" color="#f9ae3b" tile="64" probability="1"/>
   <wangtile tileid="65" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="66" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="67" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="68" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="69" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="70" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="71" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="72" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="73" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="74" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="75" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="76" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="77" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="78" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="79" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="80" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="81" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="82" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="83" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="84" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="85" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="86" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="87" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="88" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="89" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="90" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="91" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="92" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="93" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="94" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="95" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="96" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="97" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="98" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="99" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="100" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="101" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="102" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="103" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="104" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="105" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="106" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="107" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="108" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="109" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="110" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="111" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Meltwater" type="mixed" tile="112">
   <wangcolor name="Meltwater" color="#f9ae3b" tile="112" probability="1"/>
   <wangtile tileid="113" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="114" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="115" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="116" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="117" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="118" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="119" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="120" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="121" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="122" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="123" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="124" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="125" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="126" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="127" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="128" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="129" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="130" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="131" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="132" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="133" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="134" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="135" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="136" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="137" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="138" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="139" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="140" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="141" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="142" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="143" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="144" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="145" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="146" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="147" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="148" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="149" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="150" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="151" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="152" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="153" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="154" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="155" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="156" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="157" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="158" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="159" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Snow" type="mixed" tile="160">
   <wangcolor name="Snow" color="#f9ae3b" tile="160" probability="1"/>
   <wangtile tileid="161" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="162" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="163" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="164" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="165" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="166" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="167" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="168" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="169" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="170" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="171" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="172" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="173" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="174" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="175" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="176" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="177" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="178" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="179" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="180" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="181" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="182" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="183" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="184" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="185" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="186" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="187" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="188" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="189" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="190" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="191" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="192" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="193" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="194" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="195" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="196" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="197" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="198" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="199" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="200" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="201" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="202" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="203" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="204" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="205" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="206" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="207" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Matting" type="mixed" tile="208">
   <wangcolor name="Matting" color="#f9ae3b" tile="208" probability="1"/>
   <wangtile tileid="209" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="210" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="211" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="212" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="213" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="214" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="215" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="216" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="217" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="218" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="219" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="220" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="221" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="222" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="223" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="224" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="225" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="226" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="227" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="228" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="229" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="230" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="231" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="232" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="233" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="234" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="235" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="236" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="237" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="238" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="239" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="240" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="241" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="242" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="243" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="244" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="245" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="246" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="247" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="248" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="249" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="250" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="251" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="252" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="253" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="254" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="255" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
 </wangsets>
</tileset>
