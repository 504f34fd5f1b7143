package dev.referent.decoder.internal.speech;

import dev.referent.core.GrammaticalNumber;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Genders;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.analysis.Quotation;
import dev.referent.learning.internal.Clues;
import java.util.HashSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What speaks for an entity as the speaker or the addressee of a quotation. */
final class SpeechClues {
  private static final int LONGEST_TAG = 30;
  private static final int NEARBY_MENTIONS = 30;

  private final Scene scene;
  private final Analysis analysis;
  private final int number;
  private final Quotation own;
  private final Pause ending;
  private final Pause lead;
  private final int[] before;
  private final int[] after;
  private final int[] byRecency;
  private final String gap;

  /** The mention by which the narration says outright who speaks, or -1. */
  private final int tag;

  SpeechClues(Scene scene, int number) {
    this.scene = scene;
    this.number = number;
    analysis = scene.analysis;
    own = scene.quotations.get(number);
    before = scene.narrated(number, -1).toArray();
    after = scene.narrated(number, 1).toArray();
    byRecency = IntStream.of(before).map(i -> scene.entities[i]).distinct().toArray();
    ending = Pause.ending(analysis, own);
    lead = Pause.before(analysis, own);
    gap = gap();
    tag = scene.tag(number);
  }

  /** The nearest subject in the narration of its paragraph, or -1. */
  int subjectOfParagraph() {
    return IntStream.concat(IntStream.of(before).limit(8), IntStream.of(after).limit(8))
        .filter(i -> tag < 0 && scene.hasParagraphs())
        .filter(i -> scene.paragraph(scene.phrase(i).head()) == scene.paragraph(own.first()))
        .filter(i -> scene.role(i) == Scene.Role.SAYS || scene.role(i) == Scene.Role.MAIN_SUBJECT)
        .map(i -> scene.entities[i])
        .findFirst()
        .orElse(-1);
  }

  Clues of(Turns.Move move) {
    Quotation previous = scene.quotations.get(Math.max(0, number - 1));
    boolean bothTagged =
        number > 0 && tag >= 0 && scene.tag(number - 1) >= 0 && scene.tag(number - 1) != tag;
    return new Clues()
        .add(move + " after " + gap)
        .add(
            move
                + " after "
                + gap.replaceAll("\\d", "")
                + (bothTagged ? ", both tagged" : tag >= 0 ? ", tagged" : ""))
        .add(
            move
                + " after speech that ends in "
                + Pause.ending(analysis, previous)
                + (gap.startsWith("tag") ? " and a tag" : ""))
        .addIf(previous.utterance() == own.utterance(), move + ", one speech by rule");
  }

  /** What makes it a party to the talk, as either speaker or addressee. */
  Clues asParty(int entity) {
    Clues clues = new Clues();
    String tagged = tagged();
    if (entity == Turns.STRANGER) {
      return clues.add(tagged + "stranger");
    }
    Phrase anchor = scene.phrase(scene.anchors.getOrDefault(entity, entity));
    int recency =
        IntStream.range(0, byRecency.length)
            .filter(i -> byRecency[i] == entity)
            .findFirst()
            .orElse(Integer.MAX_VALUE);
    int[] earlier =
        IntStream.of(before)
            .limit(NEARBY_MENTIONS)
            .filter(i -> scene.entities[i] == entity)
            .toArray();
    int[] later =
        IntStream.of(after)
            .limit(NEARBY_MENTIONS)
            .filter(i -> scene.entities[i] == entity)
            .toArray();
    clues
        .add(tagged + "recency " + Clues.band(recency, 0, 1, 2, 4, 8))
        .add(tagged + "mentions before", Math.log1p(earlier.length))
        .add(tagged + "mentions after", Math.log1p(later.length))
        .addIf(
            Stream.of(earlier, later)
                .flatMapToInt(IntStream::of)
                .anyMatch(i -> scene.role(i) == Scene.Role.SAYS),
            tagged + "speaks nearby")
        .addIf(
            Stream.of(earlier, later).flatMapToInt(IntStream::of).anyMatch(this::isTold), "is told")
        .addIf(scene.named.contains(entity), "named")
        .addIf(anchor.agreement().number() == GrammaticalNumber.PLURAL, tagged + "plural")
        .add("described " + Clues.band(scene.described[entity], 0, 1, 3))
        .addIf(!scene.people.contains(entity), tagged + "no person")
        .addIf(anchor.isSpeaker(), "narrator");
    for (int offset = -2; offset <= 2; offset++) {
      addQuoted(clues, entity, offset);
    }
    return clues;
  }

  /** What the narration beside the quotation says of it. */
  Clues asSpeaker(int entity) {
    Clues clues = new Clues();
    if (entity == Turns.STRANGER) {
      return clues;
    }
    if (tag >= 0) {
      Phrase said = scene.phrase(tag);
      String kind = said.isSpeaker() ? "I" : said.kind().toString();
      boolean same = scene.entities[tag] == entity;
      double link = scene.mentions.get(tag).probability();
      clues
          .addIf(same, "tag " + kind)
          .addIf(same, "tag after " + ending)
          .add(
              "doubt of the tag " + kind,
              same && scene.mentions.get(tag).antecedent() >= 0 && link < 1 ? 1 - link : 0)
          .add("rival for the tag", same ? 0 : Math.sqrt(scene.chanceAsRival(tag, entity)))
          .add(
              "gender of the tag "
                  + kind
                  + " "
                  + Integer.signum(
                      Genders.sign(said.agreement().gender()) * scene.maleOverFemale[entity]));
    }
    addNarration(clues, entity, -1);
    addNarration(clues, entity, 1);
    return clues;
  }

  boolean namesSpeaker() {
    return tag >= 0 && !scene.phrase(tag).isPronoun();
  }

  private String tagged() {
    return tag < 0 ? "untagged, " : scene.phrase(tag).isPronoun() ? "pronoun tag, " : "tagged, ";
  }

  /** As the "Anne" of "he said to Anne". */
  private boolean isTold(int mention) {
    return tag >= 0
        && scene.role(mention) == Scene.Role.IS_TOLD
        && scene.sentence(scene.phrase(mention).head()) == scene.sentence(scene.phrase(tag).head());
  }

  /** The entity's mentions up to the neighbouring quotation, each clue once. */
  private void addNarration(Clues clues, int entity, int step) {
    int edge = step < 0 ? own.first() : own.last();
    String side = step < 0 ? "before " + lead : "after " + ending;
    Set<String> seen = new HashSet<>();
    int rank = 0;
    int subjects = 0;
    for (int mention : step < 0 ? before : after) {
      int head = scene.phrase(mention).head();
      int sentences = Math.abs(scene.sentence(head) - scene.sentence(edge + step));
      if (head < previousEnd() || head > nextStart() || sentences > 3) {
        break;
      }
      Scene.Role role = scene.role(mention);
      boolean leads = role == Scene.Role.SAYS || role == Scene.Role.MAIN_SUBJECT;
      boolean elsewhere = scene.hasParagraphs() && scene.paragraph(head) != scene.paragraph(edge);
      // What is said in another paragraph is no tag, unless it leads up to this one.
      int distance = elsewhere && (step > 0 || lead != Pause.COMMA) ? 2 : Math.min(2, sentences);
      if (scene.entities[mention] == entity) {
        String where = (step < 0 ? "before " : "after ") + distance + ", ";
        seen.add(where + role);
        seen.add(side + ", " + (distance == 0 ? role : "far"));
        if (rank == 0) {
          seen.add(where + "nearest, " + role);
        }
        if (leads && subjects == 0) {
          seen.add(where + "nearest subject");
          seen.add(side + ", nearest subject " + distance);
          seen.add(
              where + role + ", " + (step < 0 ? belongsToPrevious(head) : belongsToNext(head)));
        }
        if (own.speaker() >= scene.phrase(mention).headFirst()
            && own.speaker() <= scene.phrase(mention).headLast()) {
          seen.add(where + "by rule");
        }
      }
      rank++;
      subjects += leads ? 1 : 0;
    }
    seen.stream().sorted().forEach(clues::add);
  }

  private void addQuoted(Clues clues, int entity, int offset) {
    Set<String> uses = new TreeSet<>();
    for (int mention : scene.readIn(number + offset)) {
      Phrase phrase = scene.phrase(mention);
      if (scene.entities[mention] == entity) {
        uses.add(
            phrase.isSpeaker()
                ? "I"
                : phrase.pronoun().person() == 2
                    ? "you"
                    : scene.isVocative(mention) ? "called" : "spoken of");
      }
    }
    if (!uses.isEmpty()) {
      int near = number + offset;
      Quotation other = scene.quotations.get(near);
      int apart = offset < 0 ? own.first() - other.last() : other.first() - own.last();
      String where =
          offset == 0
              ? "here"
              : apart > 8 * LONGEST_TAG
                  ? "far"
                  : other.utterance() == own.utterance()
                      ? "this speech"
                      : "speech " + (other.utterance() - own.utterance());
      uses.forEach(use -> clues.add(use + " in " + where));
    }
  }

  private String belongsToPrevious(int head) {
    return number > 0 && scene.sentence(head) == scene.sentence(previousEnd() + 1)
        ? "next to the previous"
        : "free";
  }

  private String belongsToNext(int head) {
    return nextStart() < analysis.size() && scene.sentence(head) == scene.sentence(nextStart() - 1)
        ? "leads to the next " + Pause.at(analysis, nextStart() - 1)
        : "free";
  }

  private String gap() {
    if (number == 0) {
      return "start";
    }
    int first = previousEnd() + 1;
    if (first == own.first()) {
      return scene.runsOn(number) ? "runs on" : "none";
    }
    int sentences = scene.sentence(own.first() - 1) - scene.sentence(first);
    boolean said =
        Pause.ending(analysis, scene.quotations.get(number - 1)) != Pause.STOP
            && IntStream.range(first, Math.min(own.first(), first + 5))
                .anyMatch(i -> scene.language.isSpeechVerb(analysis, i));
    return sentences > 4 || own.first() - first > 4 * LONGEST_TAG
        ? "long"
        : (said ? "tag" : "beat")
            + Math.min(2, sentences)
            + (lead == Pause.STOP || lead == Pause.CRY ? "" : " leading in");
  }

  private int previousEnd() {
    return number == 0 ? -1 : scene.quotations.get(number - 1).last();
  }

  private int nextStart() {
    return number + 1 == scene.quotations.size()
        ? analysis.size()
        : scene.quotations.get(number + 1).first();
  }
}
