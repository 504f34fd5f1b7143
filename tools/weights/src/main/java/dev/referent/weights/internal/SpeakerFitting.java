package dev.referent.weights.internal;

import dev.referent.Options;
import dev.referent.Resolver;
import dev.referent.core.GivenMention;
import dev.referent.core.Mention;
import dev.referent.core.Resolution;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Quotation;
import dev.referent.core.internal.model.BinaryWriter;
import dev.referent.core.internal.result.Leaning;
import dev.referent.core.internal.result.LinkedMention;
import dev.referent.core.internal.result.ResolvedDocument;
import dev.referent.core.internal.result.ResolvedMention;
import dev.referent.decoder.internal.Regrouping;
import dev.referent.decoder.internal.speech.Dialogue;
import dev.referent.decoder.internal.speech.Questions;
import dev.referent.decoder.internal.speech.SpeakerModel;
import dev.referent.decoder.internal.speech.Utterances;
import dev.referent.languages.internal.Languages;
import dev.referent.learning.internal.ChoiceModel;
import dev.referent.learning.internal.Clues;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Fits the weights for quotations. Arguments: litbank-quotes' training split, the file to write,
 * and perhaps a model.
 */
public final class SpeakerFitting {
  private static final double PULL = 1;
  // They have a third as many labels, and each is used twice.
  private static final double PULL_OF_ADDRESSEES = 6;

  /** An excerpt as an engine links it before speakers are known. */
  record Sample(QuotedText gold, Analysis analysis, List<LinkedMention> mentions) {}

  /** For each question, the right options; none where the labels do not say. */
  private record Labelled(Questions questions, List<BitSet> speakers, List<BitSet> addressees) {}

  private SpeakerFitting() {}

  public static void main(String[] arguments) throws IOException {
    List<Sample> samples = new ArrayList<>();
    Options options =
        Options.defaults().withSingletons(true).withoutConstraints(List.of("quoted-speaker"));
    // The weaker engine shows the faults that the stronger makes only in texts it was not trained
    // on.
    for (Resolver.Builder engine :
        List.of(
            Weights.resolver(arguments, 2), Resolver.builder().language("en").engine("pairwise"))) {
      try (Resolver resolver = engine.build()) {
        for (QuotedText text : QuotedText.read(Path.of(arguments[0]))) {
          samples.add(sample(text, resolver.resolve(text.text(), options)));
        }
      }
    }
    BinaryWriter out = new BinaryWriter();
    fit(samples).write(out);
    Weights.write("speakers", "LitBank's quotations (CC BY 4.0)", out, Path.of(arguments[1]));
  }

  private static Sample sample(QuotedText text, Resolution resolution) {
    ResolvedDocument.Basis basis = ResolvedDocument.Basis.of(resolution);
    Map<Span, Integer> positions = new HashMap<>();
    List<LinkedMention> mentions = new ArrayList<>();
    resolution.entities().stream()
        .flatMap(entity -> entity.mentions().stream().map(mention -> Map.entry(mention, entity)))
        .sorted(Comparator.comparing(each -> each.getKey().span()))
        .forEach(
            each -> {
              Mention mention = each.getKey();
              positions.put(mention.span(), mentions.size());
              mentions.add(
                  new LinkedMention(
                      mention.span(),
                      basis
                          .language()
                          .describe(
                              basis.analysis(),
                              new GivenMention(mention.span(), mention.head(), mention.kind())),
                      mention.antecedent().map(positions::get).orElse(-1),
                      mention.probability().orElse(LinkedMention.NO_PROBABILITY),
                      true,
                      each.getValue().subtype().orElse(null),
                      ((ResolvedMention) mention).rivals(),
                      Leaning.NONE));
            });
    return new Sample(text, basis.analysis(), mentions);
  }

  static SpeakerModel fit(List<Sample> samples) {
    Language english = Languages.bundled("en");
    List<ChoiceModel.Example> kinds = new ArrayList<>();
    for (Sample sample : samples) {
      for (int q = 0; q < sample.analysis.quotations().size(); q++) {
        Quotation quotation = sample.analysis.quotations().get(q);
        Span span = sample.analysis.span(quotation.first(), quotation.last());
        BitSet right = new BitSet();
        right.set(
            sample.gold.lines().stream()
                    .anyMatch(
                        line ->
                            line.span().start() < span.end() && span.start() < line.span().end())
                ? 0
                : 1);
        kinds.add(
            new ChoiceModel.Example(
                List.of(Utterances.clues(english, sample.analysis, q), new Clues()), right));
      }
    }
    ChoiceModel speech = ChoiceModel.fit(kinds, PULL);
    List<Labelled> documents =
        samples.stream()
            .map(
                sample ->
                    labelled(
                        sample,
                        new Questions(
                            english,
                            Utterances.only(english, sample.analysis, speech),
                            sample.mentions)))
            .toList();
    ChoiceModel speaker =
        ChoiceModel.fit(
            documents, (model, each) -> each.questions.gradient(model, each.speakers), PULL);
    List<ChoiceModel.Example> addressees = new ArrayList<>();
    for (Labelled each : documents) {
      Dialogue dialogue =
          new Dialogue(each.questions, new SpeakerModel(speech, speaker, ChoiceModel.UNTRAINED));
      for (int q = 0; q < each.addressees.size(); q++) {
        // Only a "you" gives a label, but most quotations have none.
        List<Clues> clues = dialogue.addresseeClues(q);
        addressees.add(new ChoiceModel.Example(clues, each.addressees.get(q)));
        addressees.add(
            new ChoiceModel.Example(
                clues.stream().map(all -> all.without(Dialogue.OF_ITS_YOU)).toList(),
                each.addressees.get(q)));
      }
    }
    return new SpeakerModel(speech, speaker, ChoiceModel.fit(addressees, PULL_OF_ADDRESSEES));
  }

  private static Labelled labelled(Sample sample, Questions questions) {
    Map<Integer, Integer> goldOf = goldEntities(sample);
    Labelled labelled = new Labelled(questions, new ArrayList<>(), new ArrayList<>());
    for (Questions.Question question : questions.all()) {
      Optional<QuotedText.Line> line = sample.gold.lineAt(question.span());
      labelled.speakers.add(right(question.entities(), goldOf, line.map(QuotedText.Line::speaker)));
      labelled.addressees.add(
          right(question.entities(), goldOf, line.flatMap(sample.gold::addresseeOf)));
    }
    return labelled;
  }

  /** The last option, the stranger, is right where no other is. */
  private static BitSet right(
      int[] entities, Map<Integer, Integer> goldOf, Optional<Integer> wanted) {
    BitSet right = new BitSet();
    for (int i = 0; i < entities.length && wanted.isPresent(); i++) {
      right.set(
          i,
          i == entities.length - 1
              ? right.isEmpty()
              : wanted.get().equals(goldOf.get(entities[i])));
    }
    return right;
  }

  private static Map<Integer, Integer> goldEntities(Sample sample) {
    int[] firsts = Regrouping.firsts(sample.mentions);
    Map<Integer, Integer> goldOf = new HashMap<>();
    IntStream.range(0, firsts.length)
        .boxed()
        .collect(Collectors.groupingBy(i -> firsts[i]))
        .forEach(
            (first, members) ->
                sample
                    .gold
                    .entityOf(members.stream().map(i -> sample.mentions.get(i).span()))
                    .ifPresent(gold -> goldOf.put(first, gold)));
    return goldOf;
  }
}
