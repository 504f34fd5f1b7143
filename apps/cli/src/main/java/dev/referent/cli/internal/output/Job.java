package dev.referent.cli.internal.output;

import dev.referent.formats.internal.Format;
import dev.referent.formats.internal.document.Annotated;
import dev.referent.formats.internal.document.DocumentWriter;
import dev.referent.formats.internal.document.SourceDocument;
import java.util.function.BiFunction;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;

/**
 * What to make of each document, and how to write it.
 *
 * @param writers a new one for each file
 * @param task also takes a listener to its progress
 * @param keepsExtensions whether a text file's copy is still of its own kind, such as Markdown
 */
public record Job(
    Format format,
    Supplier<DocumentWriter> writers,
    BiFunction<SourceDocument, DoubleConsumer, Annotated> task,
    boolean keepsExtensions) {}
