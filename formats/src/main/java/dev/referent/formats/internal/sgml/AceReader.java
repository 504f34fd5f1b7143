package dev.referent.formats.internal.sgml;

import dev.referent.core.Document;
import dev.referent.core.GivenMention;
import dev.referent.core.MentionKind;
import dev.referent.core.Span;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.core.internal.labels.LabelledEntity;
import dev.referent.core.internal.labels.LabelledMention;
import dev.referent.formats.internal.ReadOptions;
import dev.referent.formats.internal.document.Extras;
import dev.referent.formats.internal.document.Line;
import dev.referent.formats.internal.document.Lines;
import dev.referent.formats.internal.document.OneDocumentReader;
import dev.referent.formats.internal.document.Printable;
import dev.referent.formats.internal.document.RepeatedSpans;
import dev.referent.formats.internal.document.Source;
import dev.referent.formats.internal.document.SourceDocument;
import dev.referent.formats.internal.document.SyntaxException;
import dev.referent.formats.internal.document.WholeFile;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/**
 * Reads ACE's APF labels, and the text of the .sgm file beside them. It fetches no DTD or entity.
 */
public final class AceReader extends OneDocumentReader {
  private static final String ENDING = ".apf.xml";
  private static final String PRENOMINAL = "PRE";
  private static final Map<String, MentionKind> KINDS =
      Map.of(
          "NAM",
          MentionKind.NAME,
          "NOM",
          MentionKind.NOMINAL,
          "BAR",
          MentionKind.NOMINAL,
          "PRO",
          MentionKind.PRONOUN,
          "WHQ",
          MentionKind.PRONOUN);

  private final Lines lines;
  private final ReadOptions options;
  private final List<String> warnings = new ArrayList<>();
  private String text = "";
  private int[] offsets = {0};

  public AceReader(Source source, Lines lines, ReadOptions options) {
    super(source, source.name().replaceFirst("(?i)\\.apf\\.xml$", ""));
    this.lines = lines;
    this.options = options;
  }

  @Override
  protected SourceDocument read(String key) throws IOException {
    String marked =
        WholeFile.read(companion(ENDING, ".sgm"), options.charset(), options.maxChars());
    lines.requireWithinLimit(marked);
    // The offsets count a line end as one character, and an entity reference as it is spelled.
    String counted = SgmlText.TAG.matcher(marked.replace("\r\n", "\n")).replaceAll("");
    text = SgmlText.decode(counted);
    offsets = SgmlText.decodedOffsets(counted);
    StringBuilder labels = new StringBuilder();
    for (Line line = lines.peekContent(); line != null; line = lines.peek()) {
      line.requireDecoded();
      labels.append(line.text()).append('\n');
      lines.next();
    }
    List<LabelledEntity> entities =
        RepeatedSpans.remove(entities(labels.toString()), text, warnings);
    List<GivenMention> given =
        entities.stream()
            .flatMap(entity -> entity.mentions().stream())
            .map(mention -> new GivenMention(mention.span(), mention.head(), mention.kind()))
            .toList();
    return new SourceDocument(
        source.toString(),
        new LabelledDocument(key, Document.of(text), entities, List.of()),
        true,
        null,
        given,
        new Extras(List.of("subtypes, classes, relations and events")),
        warnings);
  }

  private List<LabelledEntity> entities(String labels) {
    int root = labels.indexOf("<source_file");
    if (root < 0) {
      throw new SyntaxException(1, "expected APF, which has a source_file element");
    }
    // The parser never sees the DOCTYPE, but counts its lines.
    String body = labels.substring(0, root).replaceAll("[^\\n]", "") + labels.substring(root);
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    List<LabelledEntity> entities = new ArrayList<>();
    try {
      XMLStreamReader xml = factory.createXMLStreamReader(new StringReader(body));
      while (advanceTo(xml, "entity", "")) {
        String type = xml.getAttributeValue(null, "TYPE");
        List<LabelledMention> mentions = new ArrayList<>();
        while (advanceTo(xml, "entity_mention", "entity")) {
          mentions.add(mention(xml));
        }
        entities.add(new LabelledEntity(type, mentions));
      }
      return entities;
    } catch (XMLStreamException e) {
      throw new SyntaxException(
          e.getLocation() == null ? 1 : Math.max(1, e.getLocation().getLineNumber()),
          "broken XML: "
              + Printable.line(String.valueOf(e.getMessage()).replaceFirst("(?s).*Message: ", "")));
    }
  }

  private LabelledMention mention(XMLStreamReader xml) throws XMLStreamException {
    String type = Objects.requireNonNullElse(xml.getAttributeValue(null, "TYPE"), "");
    Span extent = advanceTo(xml, "charseq", "entity_mention") ? span(xml) : null;
    if (extent == null) {
      throw problem(xml, "an entity_mention has no extent");
    }
    Span head = advanceTo(xml, "charseq", "entity_mention") ? span(xml) : null;
    if (head != null && !extent.contains(head)) {
      warnings.add(
          "a head outside its extent is left out, at line " + xml.getLocation().getLineNumber());
      head = null;
    }
    return new LabelledMention(extent, head, KINDS.get(type), type.equals(PRENOMINAL));
  }

  /** END is included. */
  private Span span(XMLStreamReader xml) throws XMLStreamException {
    int start = offset(xml, "START");
    int end = offset(xml, "END") + 1;
    if (start >= end || end >= offsets.length) {
      throw problem(
          xml,
          "the span "
              + start
              + " to "
              + (end - 1)
              + " is empty or outside the text's "
              + (offsets.length - 1)
              + " characters");
    }
    Span span = new Span(offsets[start], offsets[end]);
    String found = text.substring(span.start(), span.end());
    String stated = xml.getElementText();
    if (found.isBlank()
        || !SgmlText.decode(stated).replaceAll("\\s", "").equals(found.replaceAll("\\s", ""))) {
      throw problem(
          xml,
          "the text at "
              + start
              + " is "
              + Printable.quote(found)
              + " and not "
              + Printable.quote(stated)
              + "; is the .sgm file the one that was labelled?");
    }
    return span;
  }

  private static int offset(XMLStreamReader xml, String name) {
    String value = String.valueOf(xml.getAttributeValue(null, name)).strip();
    if (!value.matches("\\d{1,9}")) {
      throw problem(xml, "a charseq needs a number for " + name + ", as in ACE 2004 and later");
    }
    return Integer.parseInt(value);
  }

  /** Goes to the next such element, but no further than the end of the enclosing one. */
  private static boolean advanceTo(XMLStreamReader xml, String element, String enclosing)
      throws XMLStreamException {
    while (xml.hasNext()) {
      xml.next();
      if (xml.isStartElement() && xml.getLocalName().equals(element)) {
        return true;
      }
      if (xml.isEndElement() && xml.getLocalName().equals(enclosing)) {
        return false;
      }
    }
    return false;
  }

  private static SyntaxException problem(XMLStreamReader xml, String cause) {
    return new SyntaxException(Math.max(1, xml.getLocation().getLineNumber()), cause);
  }
}
