package dev.referent.formats.internal.litbank;

import dev.referent.core.MentionKind;
import dev.referent.core.ReferentException;
import dev.referent.core.Span;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.core.internal.labels.LabelledEntity;
import dev.referent.core.internal.labels.LabelledMention;
import dev.referent.formats.internal.FileProblems;
import dev.referent.formats.internal.Folders;
import dev.referent.formats.internal.ReadOptions;
import dev.referent.formats.internal.document.Layout;
import dev.referent.formats.internal.document.Line;
import dev.referent.formats.internal.document.Lines;
import dev.referent.formats.internal.document.Source;
import dev.referent.formats.internal.document.SyntaxException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Adds the entity types and mention kinds of LitBank's own ".ann" files to its documents. */
public final class LitBankTypes {
  private static final String EXTENSION = ".ann";
  private static final int COLUMNS = 9;
  private static final Map<String, MentionKind> KINDS =
      Map.of("PROP", MentionKind.NAME, "NOM", MentionKind.NOMINAL, "PRON", MentionKind.PRONOUN);

  private record Label(String type, MentionKind kind) {}

  private final Map<String, Source> fileByKey = new HashMap<>();

  /** Finds the files anywhere below the folder. */
  public LitBankTypes(Path folder) {
    if (!Files.isDirectory(folder)) {
      throw new ReferentException(folder + ": no such folder");
    }
    ReadOptions options =
        new ReadOptions(
            null, StandardCharsets.UTF_8, List.of("*" + EXTENSION), Integer.MAX_VALUE, true);
    for (Source file : Folders.list(folder, options).whole()) {
      String name =
          file.name()
              .substring(
                  file.name().lastIndexOf('/') + 1, file.name().length() - EXTENSION.length());
      fileByKey.put(name, file);
      fileByKey.put(name + "_0", file);
    }
  }

  public Collection<Source> files() {
    return fileByKey.values();
  }

  public boolean covers(LabelledDocument document) {
    return fileByKey.containsKey(document.key()) && document.document().sentences().isPresent();
  }

  /** An entity takes its mentions' commonest type. A document without a file stays as it is. */
  public LabelledDocument addTo(LabelledDocument document) {
    if (!covers(document)) {
      return document;
    }
    Map<Span, Label> labels = read(Objects.requireNonNull(fileByKey.get(document.key())), document);
    List<LabelledEntity> entities = new ArrayList<>();
    for (LabelledEntity entity : document.entities()) {
      Map<String, Integer> votes = new LinkedHashMap<>();
      List<LabelledMention> mentions = new ArrayList<>();
      for (LabelledMention mention : entity.mentions()) {
        Label label = labels.get(mention.span());
        if (label == null) {
          mentions.add(mention);
        } else {
          votes.merge(label.type(), 1, Integer::sum);
          mentions.add(new LabelledMention(mention.span(), mention.head(), label.kind()));
        }
      }
      String type =
          votes.isEmpty()
              ? entity.type()
              : Collections.max(votes.entrySet(), Map.Entry.comparingByValue()).getKey();
      entities.add(new LabelledEntity(type, mentions));
    }
    return new LabelledDocument(document.key(), document.document(), entities, document.tree());
  }

  private static Map<Span, Label> read(Source file, LabelledDocument document) {
    List<List<Span>> sentences = document.document().sentences().orElseThrow();
    Map<Span, Label> labels = new HashMap<>();
    try (InputStream in = Files.newInputStream(Objects.requireNonNull(file.path()))) {
      Lines lines = new Lines(in, StandardCharsets.UTF_8, Integer.MAX_VALUE);
      for (Line line = lines.next(); line != null; line = lines.next()) {
        line.requireDecoded();
        if (line.text().startsWith("MENTION")) {
          readMention(line, sentences, labels);
        }
      }
      return labels;
    } catch (SyntaxException e) {
      throw e.in(file, document.key(), Layout.NONE);
    } catch (IOException e) {
      throw FileProblems.of(file, e);
    }
  }

  /** MENTION, id, the first token's sentence and number, the last's, the words, type and kind. */
  private static void readMention(Line line, List<List<Span>> sentences, Map<Span, Label> labels) {
    String[] columns = line.text().strip().split("\t", -1);
    MentionKind kind = columns.length == COLUMNS ? KINDS.get(columns[8]) : null;
    if (kind == null) {
      throw line.problem("expected 9 columns separated by tabs, ending in PROP, NOM or PRON");
    }
    try {
      Span first = sentences.get(Integer.parseInt(columns[2])).get(Integer.parseInt(columns[3]));
      Span last = sentences.get(Integer.parseInt(columns[4])).get(Integer.parseInt(columns[5]));
      labels.put(new Span(first.start(), last.end()), new Label(columns[7], kind));
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      throw line.problem("the mention's sentence and token numbers do not fit the document");
    }
  }
}
