package dev.referent.weights.internal;

import dev.referent.Resolver;
import dev.referent.core.internal.model.BinaryWriter;
import dev.referent.formats.internal.Corpora;
import dev.referent.learning.internal.ChoiceModel;
import dev.referent.learning.internal.Clues;
import dev.referent.linking.internal.Joiner;
import dev.referent.linking.internal.Linking;
import dev.referent.linking.internal.Profile;
import dev.referent.weights.internal.ShuffledArticles.Piece;
import dev.referent.weights.internal.ShuffledArticles.Thing;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Fits the weights for linking. Arguments: Re-DocRED's training split, the file to write, and
 * perhaps a model.
 */
public final class LinkFitting {
  private static final List<Integer> COLLECTION_SIZES = List.of(30, 200, 2000);
  private static final double PULL = 2;
  private static final float CERTAIN = 20;

  private LinkFitting() {}

  public static void main(String[] arguments) {
    try (Resolver resolver = Weights.resolver(arguments, 2).build()) {
      BinaryWriter out = new BinaryWriter();
      fit(ShuffledArticles.of(
              Corpora.read(Path.of(arguments[0])), article -> article % 2 == 0 ? 1 : 3, resolver))
          .write(out);
      Weights.write(
          "linking", "Re-DocRED (labels MIT; texts CC BY-SA)", out, Path.of(arguments[1]));
    }
  }

  /**
   * Links collections of several sizes as the labels say, and learns from each choice on the way.
   */
  static ChoiceModel fit(List<Piece> pieces) {
    Map<String, Piece> byKey =
        pieces.stream().collect(Collectors.toMap(Piece::key, piece -> piece));
    Function<Profile, Thing> commonest =
        profile ->
            Weights.commonest(
                    profile.places().stream()
                        .map(
                            place ->
                                Objects.requireNonNull(byKey.get(place.getKey()))
                                    .uses()
                                    .get(place.getValue()))
                        .map(use -> Objects.requireNonNull(use).thing()))
                .orElseThrow();
    List<ChoiceModel.Example> examples = new ArrayList<>();
    Joiner.Judge labels =
        (entity, candidates, clues) -> {
          Thing own = commonest.apply(entity);
          BitSet right = new BitSet();
          float[] scores = new float[candidates.size()];
          for (int i = 0; i < scores.length; i++) {
            right.set(i, own.mayBe(commonest.apply(candidates.get(i))));
            scores[i] = right.nextSetBit(0) == i ? CERTAIN : -CERTAIN;
          }
          right.set(scores.length, right.isEmpty());
          examples.add(
              new ChoiceModel.Example(
                  Stream.concat(clues.stream(), Stream.of(new Clues())).toList(), right));
          return scores;
        };
    for (int size : COLLECTION_SIZES) {
      for (int start = 0; start < pieces.size(); start += size * 8) {
        Linking linking = new Linking();
        pieces
            .subList(start, Math.min(pieces.size(), start + size * 8))
            .forEach(piece -> linking.add(piece.key(), piece.resolution(), span -> span));
        linking.link(0.5, labels);
      }
    }
    return ChoiceModel.fit(examples, PULL);
  }
}
