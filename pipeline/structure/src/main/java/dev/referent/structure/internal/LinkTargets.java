package dev.referent.structure.internal;

import dev.referent.core.Edit;
import dev.referent.core.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Keeps each of Markdown's links leading where it did, and lets no edit make a new one. */
final class LinkTargets {
  private static final Pattern BRACKETED = Pattern.compile("\\[([^\\[\\]]*+)]");
  private static final Pattern NO_LETTER = Pattern.compile("[^\\p{L}\\p{N}]++");

  private final Set<String> labels = new HashSet<>();
  private final Set<String> fragments = new HashSet<>();
  private final List<Span> headings = new ArrayList<>();

  void define(String label) {
    labels.add(key(label));
  }

  boolean hasDefinitions() {
    return !labels.isEmpty();
  }

  void addDestination(String destination) {
    if (destination.startsWith("#")) {
      fragments.add(key(destination));
    }
  }

  void addHeading(Span heading) {
    headings.add(heading);
  }

  /** A heading's words are the name by which a link within the page finds it. */
  void protectLinkedHeadings(Findings found) {
    for (Span heading : headings) {
      if (fragments.contains(key(found.text().substring(heading.start(), heading.end())))) {
        found.addVerbatim(heading.start(), heading.end());
      }
    }
  }

  /** A name in brackets is a link if it is a defined label, or if a target or label follows. */
  Predicate<Edit> guard(String text) {
    Set<String> defined = Set.copyOf(labels);
    return edit -> {
      int end = edit.span().end();
      return !(edit.replacement().endsWith("]")
              && (text.startsWith("(", end) || text.startsWith("[", end)))
          && BRACKETED
              .matcher(edit.replacement())
              .results()
              .noneMatch(name -> defined.contains(key(name.group(1))));
    };
  }

  /** Looser than any renderer's comparison, so that it misses none. */
  private static String key(String words) {
    return NO_LETTER.matcher(words).replaceAll("").toLowerCase(Locale.ROOT);
  }
}
