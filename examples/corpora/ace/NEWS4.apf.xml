<?xml version="1.0"?>
<!DOCTYPE source_file SYSTEM "apf.v4.0.1.dtd">
<source_file URI="NEWS4.sgm">
<document DOCID="NEWS4">
<entity ID="E1" TYPE="ORG" CLASS="SPC">
  <entity_mention ID="1-1" TYPE="NAM"><extent><charseq START="10" END="18">Vale Corp</charseq></extent><head><charseq START="10" END="18">Vale Corp</charseq></head></entity_mention>
  <entity_mention ID="1-2" TYPE="NOM"><extent><charseq START="42" END="55">The Leeds firm</charseq></extent><head><charseq START="52" END="55">firm</charseq></head></entity_mention>
  <entity_mention ID="1-3" TYPE="PRO"><extent><charseq START="67" END="68">it</charseq></extent><head><charseq START="67" END="68">it</charseq></head></entity_mention>
</entity>
<entity ID="E2" TYPE="PER" CLASS="SPC">
  <entity_mention ID="2-1" TYPE="NAM"><extent><charseq START="30" END="39">Henry Vale</charseq></extent><head><charseq START="30" END="39">Henry Vale</charseq></head></entity_mention>
  <entity_mention ID="2-2" TYPE="NOM"><extent><charseq START="77" END="86">the welder</charseq></extent><head><charseq START="81" END="86">welder</charseq></head></entity_mention>
  <entity_mention ID="2-3" TYPE="PRO"><extent><charseq START="89" END="90">He</charseq></extent><head><charseq START="89" END="90">He</charseq></head></entity_mention>
</entity>
<entity ID="E3" TYPE="GPE" CLASS="SPC">
  <entity_mention ID="3-1" TYPE="PRE"><extent><charseq START="46" END="50">Leeds</charseq></extent><head><charseq START="46" END="50">Leeds</charseq></head></entity_mention>
</entity>
</document>
</source_file>
