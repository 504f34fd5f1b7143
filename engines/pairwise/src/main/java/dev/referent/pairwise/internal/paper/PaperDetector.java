package dev.referent.pairwise.internal.paper;

import dev.referent.core.GivenMention;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.engine.Progress;
import dev.referent.core.internal.model.BinaryReader;
import dev.referent.core.internal.model.BinaryWriter;
import dev.referent.learning.internal.perceptron.LinearModel;
import dev.referent.mentions.internal.DetectedMention;
import dev.referent.pairwise.internal.discourse.Discourse;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/** The mention detector of section 6.2: heads, then extents, then types. */
record PaperDetector(
    Language language, HeadChunker chunker, ExtentFinder extents, MentionTyper typer) {
  static PaperDetector train(
      Language language, List<GoldDocument> documents, Random random, Progress progress) {
    HeadChunker chunker = HeadChunker.train(documents, random);
    progress.step("mention detector", 1, 3, "heads");
    ExtentFinder extents = ExtentFinder.train(language, documents, random);
    progress.step("mention detector", 2, 3, "extents");
    MentionTyper typer = MentionTyper.train(documents, random);
    progress.step("mention detector", 3, 3, "types");
    return new PaperDetector(language, chunker, extents, typer);
  }

  static PaperDetector read(BinaryReader in, Language language) {
    return new PaperDetector(
        language,
        new HeadChunker(LinearModel.read(in)),
        new ExtentFinder(LinearModel.read(in)),
        new MentionTyper(LinearModel.read(in)));
  }

  void write(BinaryWriter out) {
    chunker.model().write(out);
    extents.model().write(out);
    typer.model().write(out);
  }

  Discourse detect(Analysis analysis) {
    Map<Span, DetectedMention> mentions = new TreeMap<>();
    for (HeadChunker.Head head : chunker.heads(analysis)) {
      int first = extents.edge(language, analysis, head, ExtentFinder.LEFT);
      int last = extents.edge(language, analysis, head, ExtentFinder.RIGHT);
      Phrase phrase =
          language.describe(
              analysis, first, last, language.head(analysis, head.first(), head.last()), null);
      mentions.putIfAbsent(
          analysis.span(first, last),
          typer.typed(language, analysis, DetectedMention.found(analysis, phrase, 1)));
    }
    return new Discourse(language, analysis, List.copyOf(mentions.values()), false);
  }

  /** The user's mentions, with a predicted type for each that has none. */
  static Discourse given(
      Language language, MentionTyper typer, Analysis analysis, List<GivenMention> given) {
    List<DetectedMention> mentions = new ArrayList<>();
    for (GivenMention each : given) {
      DetectedMention mention = DetectedMention.given(language, analysis, each);
      mentions.add(each.kind() == null ? typer.typed(language, analysis, mention) : mention);
    }
    return new Discourse(language, analysis, mentions, true);
  }
}
