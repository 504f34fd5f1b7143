<?xml version="1.0"?>
<!DOCTYPE source_file SYSTEM "apf.v4.0.1.dtd">
<source_file URI="NEWS1.sgm">
<document DOCID="NEWS1">
<entity ID="E1" TYPE="ORG" CLASS="SPC">
  <entity_mention ID="1-1" TYPE="NAM"><extent><charseq START="10" END="25">Reyl &amp;amp; Varga</charseq></extent><head><charseq START="10" END="25">Reyl &amp;amp; Varga</charseq></head></entity_mention>
  <entity_mention ID="1-2" TYPE="NOM"><extent><charseq START="49" END="63">The Lisbon firm</charseq></extent><head><charseq START="60" END="63">firm</charseq></head></entity_mention>
  <entity_mention ID="1-3" TYPE="PRO"><extent><charseq START="75" END="76">it</charseq></extent><head><charseq START="75" END="76">it</charseq></head></entity_mention>
</entity>
<entity ID="E2" TYPE="PER" CLASS="SPC">
  <entity_mention ID="2-1" TYPE="NAM"><extent><charseq START="37" END="46">Ines Varga</charseq></extent><head><charseq START="37" END="46">Ines Varga</charseq></head></entity_mention>
  <entity_mention ID="2-2" TYPE="NOM"><extent><charseq START="85" END="94">the welder</charseq></extent><head><charseq START="89" END="94">welder</charseq></head></entity_mention>
  <entity_mention ID="2-3" TYPE="PRO"><extent><charseq START="97" END="99">She</charseq></extent><head><charseq START="97" END="99">She</charseq></head></entity_mention>
</entity>
<entity ID="E3" TYPE="GPE" CLASS="SPC">
  <entity_mention ID="3-1" TYPE="PRE"><extent><charseq START="53" END="58">Lisbon</charseq></extent><head><charseq START="53" END="58">Lisbon</charseq></head></entity_mention>
</entity>
</document>
</source_file>
