package dev.referent.chinese.internal;

import dev.referent.chinese.internal.lexicon.Gazetteer;
import dev.referent.chinese.internal.lexicon.NameTag;
import dev.referent.chinese.internal.phrases.ChineseCues;
import dev.referent.chinese.internal.phrases.ChineseNames;
import dev.referent.chinese.internal.phrases.Extents;
import dev.referent.chinese.internal.phrases.Names;
import dev.referent.chinese.internal.phrases.Phrases;
import dev.referent.chinese.internal.speech.QuoteMarks;
import dev.referent.chinese.internal.speech.QuoteSpeakers;
import dev.referent.chinese.internal.speech.SpeechVerbs;
import dev.referent.chinese.internal.text.DictionarySegmenter;
import dev.referent.chinese.internal.text.Glyph;
import dev.referent.chinese.internal.text.GlyphLabels;
import dev.referent.chinese.internal.text.Labels;
import dev.referent.chinese.internal.text.RecurringNames;
import dev.referent.chinese.internal.text.Segment;
import dev.referent.chinese.internal.text.Sentences;
import dev.referent.core.EntityType;
import dev.referent.core.GivenMention;
import dev.referent.core.MentionKind;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.CodePoints;
import dev.referent.core.internal.analysis.Cues;
import dev.referent.core.internal.analysis.LabelKind;
import dev.referent.core.internal.analysis.NameGrammar;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.analysis.Structure;
import dev.referent.core.internal.analysis.Token;
import dev.referent.core.internal.analysis.Unit;
import dev.referent.core.internal.engine.Crew;
import dev.referent.languages.internal.LanguageProvider;
import dev.referent.languages.internal.Languages;
import dev.referent.languages.internal.ParsedLanguage;
import dev.referent.learning.internal.network.Graph;
import dev.referent.learning.internal.syntax.SentenceParser;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Chinese in either script, as one analysis model sees it. */
public final class Chinese extends ParsedLanguage {
  public static final String CODE = "zh";

  /** The scheme in which only the nine types of Wang and Ngai are mentions. */
  public static final String WANG_NGAI = "wang-ngai";

  private static final double SEGMENTING_SHARE = 0.5;
  private static final Cues CUES = new ChineseCues();

  private final AnalysisModel model;

  private final Phrases phrases;

  private final boolean byDictionary;

  Chinese(LanguageProvider provider, AnalysisModel model, int checksum, boolean byDictionary) {
    super(provider, checksum, model.syntax());
    this.model = model;
    this.byDictionary = byDictionary;
    phrases = new Phrases(gazetteer());
  }

  public static Chinese bundled() {
    return (Chinese) Languages.bundled(CODE);
  }

  public Gazetteer gazetteer() {
    return model.lexicon().gazetteer();
  }

  @Override
  public boolean isNameTag(String tag) {
    return tag.equals("NR");
  }

  @Override
  public boolean rulesOutName(String tag) {
    return tag.equals("DT");
  }

  @Override
  public LabelKind kindOfLabel(String label) {
    return Labels.kindOf(plain(label), gazetteer());
  }

  /** Words from ICU's dictionary, and no tagger of names. */
  public Chinese byDictionary() {
    return new Chinese(Languages.named(CODE), model, checksum(), true);
  }

  private List<int[]> label(List<List<Glyph>> sentences, Crew crew) {
    if (byDictionary) {
      return sentences.stream()
          .map(sentence -> GlyphLabels.inPieces(sentence, DictionarySegmenter::label))
          .toList();
    }
    List<int[]> labels = new ArrayList<>();
    crew.inBatches(
        sentences.size(),
        SentenceParser.SENTENCES_PER_BATCH,
        i ->
            GlyphLabels.inPieces(
                sentences.get(i), piece -> model.segmenter().label(Graph.PREDICTING, piece)),
        labels::add);
    RecurringNames.spread(sentences, labels, gazetteer());
    return labels;
  }

  @Override
  protected Analysis analyze(Structure structure, SentenceParser parser, Crew crew) {
    List<List<Glyph>> sentences = Sentences.of(structure, model.lexicon().script());
    List<int[]> labels = label(sentences, crew.during(0, SEGMENTING_SHARE));
    List<List<Segment>> words =
        IntStream.range(0, sentences.size())
            .mapToObj(i -> Segment.of(sentences.get(i), labels.get(i)))
            .toList();
    List<List<Span>> tokens =
        words.stream().map(own -> own.stream().map(Segment::span).toList()).toList();
    Analysis syntax =
        parser.parse(
            structure.document().withSentences(tokens),
            sentence -> words.get(sentence).stream().map(Segment::spelling).toList(),
            crew.during(SEGMENTING_SHARE, 1));
    return syntax.withQuotations(QuoteSpeakers.attribute(syntax, QuoteMarks.find(syntax)));
  }

  @Override
  public int head(Analysis analysis, int first, int last) {
    return Phrases.head(analysis, first, last);
  }

  @Override
  public Phrase describe(
      Analysis analysis, int first, int last, int head, @Nullable MentionKind kind) {
    return phrases.describe(analysis, first, last, head, kind, EntityType.UNKNOWN);
  }

  /** A mention may start or end inside a word, and is then known by its own characters alone. */
  @Override
  public Phrase describe(Analysis analysis, GivenMention given) {
    Span span = given.span();
    int first = analysis.firstTokenOf(span);
    int last = analysis.lastTokenOf(span);
    return super.describe(
        last < first ? analysis : clip(clip(analysis, first, span), last, span), given);
  }

  /** The tagger misses many people's names, and takes many things' names for people's. */
  @Override
  public Phrase describe(Analysis analysis, GivenMention given, EntityType type) {
    Phrase phrase = describe(analysis, given);
    if (phrase.isPronoun()
        || type == EntityType.UNKNOWN
        || (type == EntityType.PERSON) == phrase.isPersonsName()) {
      return phrase;
    }
    Analysis clipped =
        clip(clip(analysis, phrase.first(), given.span()), phrase.last(), given.span());
    return phrases.describe(
        clipped, phrase.first(), phrase.last(), phrase.head(), given.kind(), type);
  }

  private Analysis clip(Analysis analysis, int index, Span mention) {
    Token token = analysis.token(index);
    if (mention.contains(token.span())) {
      return analysis;
    }
    String part =
        analysis
            .document()
            .text()
            .substring(
                Math.max(mention.start(), token.span().start()),
                Math.min(mention.end(), token.span().end()));
    String folded = CodePoints.bounded(model.lexicon().script().fold(part));
    return analysis.withWord(
        index, model.lexicon().word(NameTag.of(token.word()).spelling(folded)));
  }

  @Override
  public boolean canBeMention(String text, Span span) {
    return Extents.isBalanced(text.substring(span.start(), span.end()));
  }

  @Override
  public boolean areOnePhrase(String text, Span outer, Span inner) {
    return Extents.shareHead(text, outer, inner);
  }

  @Override
  public NameGrammar names() {
    return new ChineseNames(model.lexicon().script(), gazetteer());
  }

  @Override
  public boolean isSpeechVerb(Analysis analysis, int token) {
    return SpeechVerbs.isAt(analysis, token);
  }

  @Override
  public Cues cues() {
    return CUES;
  }

  @Override
  public boolean isTitle(Analysis analysis, Phrase name) {
    return Names.isTitle(name.wording().extent());
  }

  /** Glyphs, so that a mention's edges do not depend on the segmenter. */
  @Override
  public List<Unit> units(Analysis analysis) {
    List<Unit> units = new ArrayList<>();
    int token = -1;
    for (List<Glyph> sentence :
        Sentences.of(Structure.none(analysis.document()), model.lexicon().script())) {
      for (Glyph glyph : sentence) {
        token += glyph.edge() == Glyph.Edge.CERTAIN ? 1 : 0;
        units.add(new Unit(new Span(glyph.start(), glyph.end()), glyph.folded(), token));
      }
    }
    return units;
  }

  @Override
  public String plain(String text) {
    return model.lexicon().script().fold(text).toLowerCase(Locale.ROOT);
  }
}
