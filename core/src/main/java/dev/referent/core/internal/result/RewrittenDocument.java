package dev.referent.core.internal.result;

import dev.referent.core.Document;
import dev.referent.core.Edit;
import dev.referent.core.Message;
import dev.referent.core.Resolution;
import dev.referent.core.Rewrite;
import dev.referent.core.Span;
import dev.referent.core.Unresolved;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The one implementation of {@link Rewrite}.
 *
 * @param starts where each edit's replacement starts in the new text
 * @param copied for each mention that was named, where the name stands in the text; for a group,
 *     that of each member
 */
public record RewrittenDocument(
    Resolution resolution,
    String text,
    List<Edit> edits,
    List<Integer> starts,
    List<String> chunks,
    List<List<Integer>> chunkEntities,
    List<Unresolved> unresolved,
    Map<Span, List<Span>> copied)
    implements Rewrite {
  public static RewrittenDocument of(
      Resolution resolution,
      List<Edit> edits,
      List<String> chunks,
      List<List<Integer>> chunkEntities,
      List<Unresolved> unresolved,
      Map<Span, List<Span>> copied) {
    List<Integer> starts = new ArrayList<>();
    int growth = 0;
    for (Edit edit : edits) {
      starts.add(edit.span().start() + growth);
      growth += edit.replacement().length() - edit.span().length();
    }
    String original = resolution.document().text();
    return new RewrittenDocument(
        resolution,
        apply(original, new Span(0, original.length()), edits),
        List.copyOf(edits),
        List.copyOf(starts),
        List.copyOf(chunks),
        List.copyOf(chunkEntities),
        List.copyOf(unresolved),
        Map.copyOf(copied));
  }

  /** A stretch of the text, with the edits that lie in it. */
  public static String apply(String original, Span stretch, List<Edit> edits) {
    StringBuilder text = new StringBuilder();
    int at = stretch.start();
    for (Edit edit : edits) {
      text.append(original, at, edit.span().start()).append(edit.replacement());
      at = edit.span().end();
    }
    return text.append(original, at, stretch.end()).toString();
  }

  @Override
  public int originalOffset(int offset) {
    Objects.checkIndex(offset, text.length() + 1);
    int found = Collections.binarySearch(starts, offset);
    int last = found >= 0 ? found : -found - 2;
    if (last < 0) {
      return offset;
    }
    Edit edit = edits.get(last);
    int beyond = offset - starts.get(last) - edit.replacement().length();
    return beyond < 0 ? edit.span().start() : edit.span().end() + beyond;
  }

  @Override
  public List<Message> messages() {
    Document document = resolution.document();
    List<Message> messages = new ArrayList<>();
    int start = 0;
    int next = 0;
    for (Message message : document.messages()) {
      Span content = new Span(start, start + message.content().length());
      int first = next;
      while (next < edits.size() && edits.get(next).span().end() <= content.end()) {
        next++;
      }
      messages.add(
          message.withContent(apply(document.text(), content, edits.subList(first, next))));
      start = content.end() + 1;
    }
    return List.copyOf(messages);
  }
}
