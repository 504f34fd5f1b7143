package dev.referent.formats.internal.conll;

import dev.referent.formats.internal.document.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A CoNLL-2012 document's own lines.
 *
 * @param comments by the number of the token that they come before
 */
record ConllLayout(String header, List<List<ConllRow>> sentences, Map<Integer, String> comments)
    implements Layout {

  @Override
  public List<String> extras() {
    List<String> extras = new ArrayList<>();
    if (sentences.stream().flatMap(List::stream).anyMatch(ConllRow::hasOtherAnnotation)) {
      extras.add("the columns for tags, parses, names and predicates");
    }
    if (!comments.isEmpty()) {
      extras.add("comments");
    }
    return extras;
  }
}
