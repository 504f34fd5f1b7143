package dev.referent.formats.internal.conllu;

import dev.referent.core.Document;
import dev.referent.core.Span;
import dev.referent.formats.internal.document.Speakers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Rebuilds a document's text from its forms, and places each word in it. */
final class SurfaceText {
  private final StringBuilder text = new StringBuilder();
  private String gap = "";

  private SurfaceText() {}

  static Document of(List<ConlluSentence> sentences) {
    SurfaceText surface = new SurfaceText();
    List<List<Span>> spans = new ArrayList<>();
    List<String> speakers = new ArrayList<>();
    for (ConlluSentence sentence : sentences) {
      if (!surface.text.isEmpty()) {
        boolean paragraph = sentence.comments().stream().anyMatch(Comment::startsParagraph);
        surface.gap = paragraph || surface.gap.equals("\n\n") ? "\n\n" : " ";
      }
      List<Span> words = surface.append(sentence);
      if (!words.isEmpty()) {
        spans.add(words);
      }
      speakers.addAll(Collections.nCopies(words.size(), sentence.comment("speaker").orElse("")));
    }
    return Speakers.attach(Document.of(surface.text.toString()).withSentences(spans), speakers);
  }

  private List<Span> append(ConlluSentence sentence) {
    List<ConlluRow> words = sentence.words();
    List<Span> spans = new ArrayList<>();
    for (ConlluRow row : sentence.rows()) {
      if (row.isRange()) {
        int dash = row.id().indexOf('-');
        int first = Integer.parseInt(row.id().substring(0, dash));
        int last = Integer.parseInt(row.id().substring(dash + 1));
        if (first != spans.size() + 1 || last < first || last > words.size()) {
          throw row.line()
              .problem("the multiword token " + row.id() + " is not followed by those words");
        }
        // A form too short to share among its words gives way to them.
        if (row.form().codePointCount(0, row.form().length()) > last - first) {
          append(row, words.subList(first - 1, last), spans);
        }
      } else if (row.isWord() && Integer.parseInt(row.id()) > spans.size()) {
        append(row, List.of(row), spans);
      }
    }
    return spans;
  }

  /** Each word takes as much of the token as it is long, leaving some for the words after it. */
  private void append(ConlluRow token, List<ConlluRow> words, List<Span> spans) {
    int start = text.append(gap).length();
    String whole = token.form();
    int left = whole.codePointCount(0, whole.length());
    int offset = start;
    text.append(whole);
    for (int i = 0; i < words.size(); i++) {
      String form = words.get(i).form();
      int wordsAfter = words.size() - 1 - i;
      int room = left - wordsAfter;
      int length = wordsAfter == 0 ? room : Math.min(room, form.codePointCount(0, form.length()));
      int end = offset + whole.offsetByCodePoints(start - offset, length);
      left -= length;
      spans.add(new Span(start, end));
      start = end;
    }
    gap = token.spaceAfter() ? " " : "";
  }
}
