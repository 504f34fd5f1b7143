package dev.referent.neural.internal;

import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.model.BinaryReader;
import dev.referent.core.internal.model.ModelFile;
import dev.referent.core.internal.model.Payload;
import dev.referent.core.internal.model.Provenance;
import dev.referent.decoder.internal.Decision;
import dev.referent.languages.internal.Languages;
import dev.referent.learning.internal.Calibration;
import dev.referent.neural.internal.encoder.Encoder;
import dev.referent.neural.internal.encoder.Vocabulary;
import dev.referent.neural.internal.linking.EntityFit;
import dev.referent.neural.internal.scoring.LinkScorer;
import dev.referent.neural.internal.scoring.MemberScorer;
import dev.referent.neural.internal.scoring.SpanScorer;
import dev.referent.neural.internal.scoring.SubjectScorer;
import dev.referent.neural.internal.scoring.Weights;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** What a neural model file holds. Python's {@code stored.py} writes it. */
public record NeuralModel(
    Provenance provenance,
    Language language,
    Vocabulary vocabulary,
    Encoder encoder,
    EntityFit fit,
    List<Scheme> schemes) {
  private static final int FEATURE_SET = 2;
  private static final int FIRST_WITH_MERGES = 2;
  private static final int SIZES_FOR_THE_TRAINER = 5;
  private static final String SCHEME_WITH_SUBJECTS = "general";

  public record Scheme(
      String name,
      SpanScorer spans,
      LinkScorer links,
      Optional<MemberScorer> members,
      Optional<SubjectScorer> subjects,
      Decision forFound,
      Decision forGiven) {}

  public static NeuralModel read(ModelFile file) {
    Payload payload = Payload.of(file, FEATURE_SET);
    BinaryReader in = new BinaryReader(payload.body());
    for (int i = 0; i < SIZES_FOR_THE_TRAINER; i++) {
      in.getInt();
    }
    Vocabulary vocabulary =
        new Vocabulary(
            in.getStrings(),
            in.getStrings(),
            payload.featureSet() < FIRST_WITH_MERGES ? new int[0] : in.getInts());
    byte[] graph = in.getBytes();
    List<Scheme> schemes = schemes(in);
    return new NeuralModel(
        file.provenance(),
        Languages.of(file, payload.analysis()),
        vocabulary,
        new Encoder(graph),
        EntityFit.of(file.provenance()),
        schemes);
  }

  /** Those of partly labelled corpora have no decisions, and are of use only in training. */
  private static List<Scheme> schemes(BinaryReader in) {
    List<String> names = in.getStrings();
    List<List<String>> types = new ArrayList<>();
    List<float[]> decisions = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) {
      types.add(in.getStrings());
      decisions.add(in.getFloats());
    }
    Weights weights = new Weights(in);
    Optional<MemberScorer> members = MemberScorer.of(weights);
    return IntStream.range(0, names.size())
        .filter(i -> decisions.get(i).length > 0)
        .mapToObj(
            i ->
                new Scheme(
                    names.get(i),
                    new SpanScorer(weights, i, types.get(i)),
                    new LinkScorer(weights, i),
                    members,
                    names.get(i).equals(SCHEME_WITH_SUBJECTS)
                        ? SubjectScorer.of(weights)
                        : Optional.empty(),
                    decision(decisions.get(i), 0),
                    decision(decisions.get(i), 3)))
        .toList();
  }

  private static Decision decision(float[] values, int from) {
    return new Decision(new Calibration(values[from], values[from + 1]), values[from + 2]);
  }
}
