package dev.referent.structure.internal;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds HTML's comments, and the elements that hold code. CommonMark marks only their tags, and a
 * blank line may put the two in different blocks.
 */
final class VerbatimElements {
  private static final Pattern OPENING =
      Pattern.compile("(?i)<!--|<(pre|code|script|style|textarea|kbd|samp|tt|var)(?![^\\s>])");
  private static final Pattern RAW_BLOCK =
      Pattern.compile("(?i)\\s*+<(?:[!?]|(?:pre|script|style|textarea)(?![^\\s>]))");

  private VerbatimElements() {}

  /** Whether an HTML block is of a kind that has no prose. */
  static boolean opens(String block) {
    return RAW_BLOCK.matcher(block).lookingAt();
  }

  /** An element that is never closed is taken for a tag that the text speaks of. */
  static void read(Findings found) {
    Map<String, Matcher> closings = new HashMap<>();
    Set<String> neverClosed = new HashSet<>();
    Matcher opening = OPENING.matcher(found.text());
    int at = 0;
    while (opening.find(at)) {
      at = opening.end();
      String name = opening.group(1);
      String end = name == null ? "-->" : "</" + name.toLowerCase(Locale.ROOT) + "(?![^\\s>])";
      if (found.isVerbatim(opening.start()) || neverClosed.contains(end)) {
        continue;
      }
      Matcher closing =
          closings.computeIfAbsent(
              end, unseen -> Pattern.compile("(?i)" + end).matcher(found.text()));
      if (closing.find(at)) {
        at = closing.end();
        found.addVerbatim(opening.start(), at);
        if (opens(opening.group())) {
          found.omissions().hide(opening.start(), at);
        }
      } else {
        neverClosed.add(end);
      }
    }
  }
}
