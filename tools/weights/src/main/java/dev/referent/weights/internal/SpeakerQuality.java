package dev.referent.weights.internal;

import dev.referent.Options;
import dev.referent.Resolver;
import dev.referent.core.Entity;
import dev.referent.core.Mention;
import dev.referent.core.Quote;
import dev.referent.core.Resolution;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiPredicate;

/**
 * How many quotations get the right speaker. Arguments: a split of litbank-quotes, and perhaps a
 * model.
 */
public final class SpeakerQuality {
  private int lines;
  private int found;
  private int reported;
  private int rightSpeakers;
  private int inMainEntity;
  private int addressed;
  private int rightAddressees;

  public static void main(String[] arguments) throws IOException {
    List<QuotedText> texts = QuotedText.read(Path.of(arguments[0]));
    try (Resolver resolver = Weights.resolver(arguments, 1).build()) {
      for (String scheme : List.of("gum", "litbank")) {
        SpeakerQuality quality = new SpeakerQuality();
        for (QuotedText text : texts) {
          Resolution resolution =
              resolver.resolve(text.text(), Options.defaults().withScheme(scheme));
          quality.add(text, resolution.entities(), resolution.quotations());
        }
        System.out.println(scheme + ": " + quality);
      }
    }
  }

  void add(QuotedText text, List<Entity> entities, List<Quote> quotations) {
    List<Optional<Integer>> goldOf =
        entities.stream()
            .map(entity -> text.entityOf(entity.mentions().stream().map(Mention::span)))
            .toList();
    BiPredicate<OptionalInt, Integer> is =
        (id, gold) -> id.isPresent() && goldOf.get(id.getAsInt()).equals(Optional.of(gold));
    reported += quotations.size();
    for (QuotedText.Line line : text.lines()) {
      Optional<Integer> addressee = text.addresseeOf(line);
      lines++;
      addressed += addressee.isPresent() ? 1 : 0;
      Quote quote =
          quotations.stream()
              .filter(each -> QuotedText.areOne(each.span(), line.span()))
              .findFirst()
              .orElse(null);
      if (quote != null) {
        Optional<Entity> largest =
            entities.stream()
                .filter(each -> is.test(OptionalInt.of(each.id()), line.speaker()))
                .max(Comparator.comparingInt(each -> each.mentions().size()));
        found++;
        rightSpeakers += is.test(quote.speaker(), line.speaker()) ? 1 : 0;
        inMainEntity +=
            largest.isPresent() && largest.get().id() == quote.speaker().orElse(-1) ? 1 : 0;
        rightAddressees +=
            addressee.isPresent() && is.test(quote.addressee(), addressee.get()) ? 1 : 0;
      }
    }
  }

  @Override
  public String toString() {
    return String.format(
        Locale.ROOT,
        "right speaker %.1f%% of %d (%.1f%% as the speaker's largest entity); found %d, among %d reported; right addressee %.1f%% of %d",
        100.0 * rightSpeakers / lines,
        lines,
        100.0 * inMainEntity / lines,
        found,
        reported,
        100.0 * rightAddressees / addressed,
        addressed);
  }
}
