package dev.referent.english.internal.phrases;

import dev.referent.languages.internal.Words;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The forms that one first name takes. */
public final class FirstNames {
  // Each group is a name and those of its pet forms that its spelling does not give away.
  private static final List<Set<String>> GROUPS =
      Stream.of(
              "albert bert bertie",
              "alexander alec alex sandy sasha",
              "alexandra sandy sasha lexi",
              "alfred alf fred freddie",
              "amanda mandy",
              "andrew andy",
              "anne ann anna annie nan nancy",
              "anthony antony tony",
              "barbara babs",
              "catherine katherine kathryn kathleen kate katie kathy cathy kitty kit kay",
              "charles chuck",
              "charlotte lottie",
              "christopher kit",
              "dorothy dolly dot dottie",
              "edward edwin edmund edgar ed eddie ned ted teddy",
              "eleanor ellen helen ellie nell nellie nora",
              "elizabeth elisabeth bess bessie betsy betty libby lisa liz liza lizzie lizzy",
              "frances fanny",
              "harold henry harry hal hank",
              "jacob jake",
              "james jamie jim jimmy jem",
              "jane jenny",
              "gerald gerry jerry",
              "john jack jon",
              "joseph josephine joe joey",
              "lawrence laurence larry",
              "louis lewis lou",
              "margaret daisy madge maggie meg peg peggy",
              "martha mattie patty",
              "mary mae mamie may molly polly",
              "michael mick mickey mike",
              "richard dick rick ricky",
              "robert bob bobby bert",
              "sarah sadie sally",
              "susan susanna sue suzy",
              "theodore ted teddy",
              "theresa teresa tess terry",
              "thomas tom tommy",
              "virginia ginny",
              "william bill billy")
          .map(Words::of)
          .toList();
  private static final int SHARED_START = 3;
  private static final Pattern PET_ENDING = Pattern.compile("(.)\\1?(?:y|ie)$");

  private FirstNames() {}

  /** Stricter than {@link #canBeOne}: Fred and Frederick are, but not Mary and Martha. */
  static boolean arePetForms(String one, String other) {
    return isClipped(one, other)
        || isClipped(other, one)
        || GROUPS.stream().anyMatch(group -> group.contains(one) && group.contains(other));
  }

  private static boolean isClipped(String pet, String name) {
    String stem = PET_ENDING.matcher(pet).replaceFirst("$1");
    return (pet.length() >= SHARED_START
            && name.startsWith(pet)
            && name.length() > pet.length() + 1)
        || (stem.length() < pet.length()
            && stem.length() >= SHARED_START
            && (name.equals(stem) || (stem.length() > SHARED_START && name.startsWith(stem))));
  }

  /** As an initial, a clipped form or a pet form can. Both are in lower case. */
  public static boolean canBeOne(String one, String other) {
    String a = Names.bare(one);
    String b = Names.bare(other);
    boolean initials = one.endsWith(".") || other.endsWith(".");
    return a.contains(b)
        || b.contains(a)
        || a.regionMatches(0, b, 0, initials ? 1 : SHARED_START)
        || GROUPS.stream().anyMatch(group -> group.contains(a) && group.contains(b));
  }
}
