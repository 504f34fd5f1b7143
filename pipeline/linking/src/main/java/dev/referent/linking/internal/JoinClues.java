package dev.referent.linking.internal;

import dev.referent.core.EntityType;
import dev.referent.learning.internal.Clues;
import dev.referent.learning.internal.Softmax;
import java.util.Collections;
import java.util.List;

/** What describes the join of an entity to another, whose name is the same or fuller. */
final class JoinClues {
  private JoinClues() {}

  /** {@code bearers} is how many entities have a fuller form of the brief one's name. */
  static Clues of(Profile brief, Profile full, Kinship kinship, int bearers, Terms terms) {
    Name name = brief.name();
    String shape =
        kinship == Kinship.ABBREVIATION && !name.isInitials()
            ? "initials 2"
            : name.person() != null
                ? (name.isPartial() ? "one word, " : "person, ") + name.commonness()
                : name.isInitials()
                    ? "initials " + Clues.band(name.key().length(), 2, 3)
                    : name.isPartial()
                        ? "generic"
                        : "words " + Clues.band(name.words().size(), 1, 2);
    List<String> fullWords = full.name().words();
    boolean byAlias = Kinship.of(name, full.name()) != kinship;
    String kind = kinship + (byAlias ? " of an alias" : "");
    String doubt = kinship != Kinship.SAME ? "shorter" : name.isPartial() ? "partial" : "same";
    double context = terms.shared(brief.context, full.context);
    double share = context / Math.sqrt(1 + Math.min(brief.context.length, full.context.length));
    return new Clues()
        .add(kind)
        .add(kinship + ", " + shape)
        .addIf(kinship != Kinship.SAME, kinship + ", " + full.type)
        .addIf(kinship == Kinship.FIRST_WORDS, "left off " + fullWords.get(fullWords.size() - 1))
        .addIf(
            kinship != Kinship.SAME,
            kinship + ", words fewer " + Clues.band(fullWords.size() - name.words().size(), 1, 2))
        .add(kinship + ", own size", Math.log(brief.size()))
        .addIf(
            brief.type == full.type
                || brief.type == EntityType.UNKNOWN
                || full.type == EntityType.UNKNOWN,
            doubt + ", one type")
        .add(doubt + ", bearers " + Clues.band(bearers, 0, 1, 2, 5))
        .add(doubt + ", context", Math.log1p(context))
        .add(doubt + ", share of context", Math.min(1, share))
        .addIf(context == 0, doubt + ", no context")
        .add(doubt + ", size", Math.log(Math.min(full.size(), 8)))
        .addIf(
            kinship != Kinship.SAME && brief.size() > full.size(),
            kinship + ", commoner than the full name")
        .addIf(areSideBySide(brief, full), kinship + ", side by side");
  }

  /** For two unlike names, and the sightings that their documents link from one to the other. */
  static Clues ofTies(Profile rarer, Profile other, List<Sighting> ties) {
    double chance = ties.stream().mapToDouble(Sighting::chance).max().orElseThrow();
    Kinship kinship =
        Collections.min(
            List.of(
                Kinship.of(rarer.name(), other.name()), Kinship.of(other.name(), rarer.name())));
    return new Clues()
        .add("tie")
        .add("tie, " + kinship)
        .add("tie, " + other.type)
        .addIf(rarer.type == other.type, "tie, one type")
        .addIf(rarer.name().isInitials() != other.name().isInitials(), "tie, initials")
        .add("tie, probability", Math.min(5, Softmax.logOdds(chance)))
        .add("tie, documents", Math.log(ties.size()))
        .add("tie, documents without", Math.log(Math.max(1, (double) rarer.size() / ties.size())));
  }

  /** As the names of two things are more often than two names of one. */
  private static boolean areSideBySide(Profile brief, Profile full) {
    int most = 8;
    return brief.members.stream()
        .limit(most)
        .anyMatch(
            own ->
                full.members.stream()
                    .limit(most)
                    .anyMatch(other -> own.sighting().docKey().equals(other.sighting().docKey())));
  }
}
