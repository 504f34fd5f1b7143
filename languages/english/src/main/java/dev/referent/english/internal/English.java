package dev.referent.english.internal;

import dev.referent.core.Document;
import dev.referent.core.EntityType;
import dev.referent.core.GivenMention;
import dev.referent.core.MentionKind;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Cues;
import dev.referent.core.internal.analysis.LabelKind;
import dev.referent.core.internal.analysis.NameGrammar;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.analysis.Senses;
import dev.referent.core.internal.analysis.Structure;
import dev.referent.core.internal.engine.Crew;
import dev.referent.english.internal.lexicon.Spelling;
import dev.referent.english.internal.phrases.EnglishCues;
import dev.referent.english.internal.phrases.EnglishNames;
import dev.referent.english.internal.phrases.FirstNames;
import dev.referent.english.internal.phrases.Heads;
import dev.referent.english.internal.phrases.Phrases;
import dev.referent.english.internal.phrases.Titles;
import dev.referent.english.internal.speech.QuoteMarks;
import dev.referent.english.internal.speech.QuoteSpeakers;
import dev.referent.english.internal.speech.SpeechVerbs;
import dev.referent.english.internal.text.Segmenter;
import dev.referent.english.internal.text.Typography;
import dev.referent.languages.internal.LanguageProvider;
import dev.referent.languages.internal.Languages;
import dev.referent.languages.internal.ParsedLanguage;
import dev.referent.learning.internal.syntax.SentenceParser;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** English, as one analysis model sees it. */
public final class English extends ParsedLanguage {

  private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}]");
  // As in the older "he betook him to bed".
  private static final Pattern REFLEXIVE_VERBS =
      Pattern.compile("bethinks?|bethought|betakes?|betook|hie[sd]?");
  private static final int MOST_CACHED_SENSES = 30_000;

  private static final Set<EntityType> THINGS =
      Set.of(
          EntityType.ORGANIZATION,
          EntityType.PLACE,
          EntityType.OBJECT,
          EntityType.EVENT,
          EntityType.ABSTRACT);
  private static final Cues CUES = new EnglishCues();

  private final AnalysisModel model;

  private final Phrases phrases;

  private final Map<String, Senses> senses = new ConcurrentHashMap<>();

  English(LanguageProvider provider, AnalysisModel model, int checksum) {
    super(provider, checksum, model.network());
    this.model = model;
    phrases = new Phrases(model.lexicon());
  }

  public static English bundled() {
    return (English) Languages.bundled("en");
  }

  @Override
  public boolean isNameTag(String tag) {
    return tag.startsWith("NNP");
  }

  @Override
  public boolean rulesOutName(String tag) {
    return tag.startsWith("VB") || tag.equals("MD") || tag.equals("DT");
  }

  @Override
  protected Analysis analyze(Structure input, SentenceParser parser, Crew crew) {
    Document document = Segmenter.segment(input);
    List<List<Span>> sentences = document.sentences().orElseThrow();
    Analysis syntax =
        parser.parse(
            document,
            sentence ->
                sentences.get(sentence).stream()
                    .map(span -> document.text().substring(span.start(), span.end()))
                    .toList(),
            crew);
    List<QuoteMarks.Quoted> quoted =
        QuoteMarks.find(syntax, input.document().sentences().isEmpty());
    return syntax.withQuotations(QuoteSpeakers.attribute(syntax, quoted));
  }

  @Override
  public int head(Analysis analysis, int first, int last) {
    return Heads.of(analysis, first, last);
  }

  @Override
  public Phrase describe(
      Analysis analysis, int first, int last, int head, @Nullable MentionKind kind) {
    return phrases.describe(analysis, first, last, head, kind);
  }

  @Override
  public Phrase describe(Analysis analysis, GivenMention given, EntityType type) {
    Phrase tagged = describe(analysis, given);
    return given.kind() == null && !tagged.isPronoun() && THINGS.contains(type)
        ? phrases.asThing(analysis, tagged)
        : tagged;
  }

  @Override
  public int nameStart(Analysis analysis, Phrase name) {
    return Titles.nameStart(model.lexicon(), analysis, name);
  }

  @Override
  public NameGrammar names() {
    return new EnglishNames(model.lexicon());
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
    return Titles.isTitle(model.lexicon(), analysis, name);
  }

  @Override
  public boolean isReflexiveByItself(String verb) {
    return REFLEXIVE_VERBS.matcher(verb).matches();
  }

  @Override
  public boolean canBeOneFirstName(String one, String other) {
    return FirstNames.canBeOne(one, other);
  }

  @Override
  public LabelKind kindOfLabel(String label) {
    return new Typography(model.lexicon()).kindOf(label);
  }

  @Override
  public boolean keepsHyphen(String before, String after) {
    return new Typography(model.lexicon()).keepsHyphen(before, after);
  }

  @Override
  public Senses senses(String word) {
    if (senses.size() > MOST_CACHED_SENSES) {
      senses.clear();
    }
    return senses.computeIfAbsent(word, unseen -> model.lexicon().wordNet().senses(unseen));
  }

  @Override
  public String plain(String text) {
    return SPACE.matcher(Spelling.plain(text)).replaceAll("").toLowerCase(Locale.ROOT);
  }
}
