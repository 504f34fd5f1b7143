package dev.referent.formats.internal.book;

import dev.referent.core.Entity;
import dev.referent.core.Resolution;
import dev.referent.formats.internal.document.Annotated;
import dev.referent.formats.internal.document.DocumentWriter;
import dev.referent.formats.internal.document.GraphMl;
import dev.referent.formats.internal.document.Printable;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** Writes the characters of all documents as one graph, since readers show only a file's first. */
public final class NetworkWriter implements DocumentWriter {
  private static final GraphMl GRAPH =
      new GraphMl(
          List.of(
              "label", "doc_key", "entity:int", "aliases", "gender", "mentions:int", "lines:int"),
          List.of("weight:double", "talks:int", "together:int"));

  private int documents;

  @Override
  public void write(Annotated annotated, Writer out, Consumer<String> dropped) throws IOException {
    Resolution resolution = Objects.requireNonNull(annotated.resolution());
    out.write(documents == 0 ? GRAPH.head() : "");
    String prefix = "d" + documents++ + "e";
    List<Role> roles = Role.in(resolution);
    for (Role role : roles) {
      Entity entity = role.entity();
      out.write(
          GRAPH.node(
              prefix + entity.id(),
              entity.name(),
              annotated.source().key(),
              entity.id(),
              String.join("; ", entity.aliases()),
              Printable.lower(entity.gender()),
              role.mentions(),
              role.lines()));
    }
    for (Tie tie : Tie.among(roles, resolution)) {
      out.write(
          GRAPH.edge(
              prefix + tie.one(), prefix + tie.other(), tie.weight(), tie.talks(), tie.together()));
    }
  }

  @Override
  public String tail() {
    return (documents == 0 ? GRAPH.head() : "") + GraphMl.TAIL;
  }

  @Override
  public String state() {
    return Integer.toString(documents);
  }

  @Override
  public void restore(String state) {
    documents = Integer.parseInt(state);
  }
}
