package dev.referent.cli.internal.resolve;

import dev.referent.cli.internal.options.InputOptions;
import dev.referent.cli.internal.options.Inputs;
import dev.referent.cli.internal.output.Job;
import dev.referent.cli.internal.output.OutputOptions;
import dev.referent.cli.internal.shell.Batch;
import dev.referent.cli.internal.shell.Subcommand;
import dev.referent.cli.internal.shell.Terminal;
import dev.referent.core.Document;
import dev.referent.core.GivenMention;
import dev.referent.core.ReferentException;
import dev.referent.core.internal.engine.UsageException;
import dev.referent.core.internal.labels.LabelledMention;
import dev.referent.formats.internal.Format;
import dev.referent.formats.internal.ReadOptions;
import dev.referent.formats.internal.document.Annotated;
import dev.referent.formats.internal.document.SourceDocument;
import dev.referent.formats.internal.jsonl.SavedResults;
import dev.referent.internal.Workbench;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** One format to another. */
@Command(
    name = "convert",
    description = {
      "Write documents in another format, or saved results as a view: html, csv, entities, cast, quotations or graphml.",
      "Whatever that format cannot hold is named on standard error."
    },
    footer = {
      "%nExamples:",
      "  referent convert corpus.conllu --to jsonl -o corpus.jsonl",
      "  referent convert novel.jsonl --to cast"
    })
public final class ConvertCommand implements Subcommand {
  @Parameters(paramLabel = "PATH", description = "Files or folders. Default: standard input.")
  List<Path> paths = new ArrayList<>();

  @Mixin InputOptions input = new InputOptions();
  @Mixin OutputOptions output = new OutputOptions();

  @Override
  public void run(Terminal terminal) {
    ReadOptions reading = input.forText();
    Format format =
        output
            .format()
            .orElseThrow(
                () ->
                    new UsageException(
                        "name the output's format with --to: text, jsonl, conll, conllu, brat, or a view such as html"));
    try (Batch batch = new Batch(terminal, reading, 1)) {
      output.write(
          terminal,
          batch,
          Inputs.list(paths, reading, terminal),
          new Job(
              format,
              format::writer,
              (source, progress) ->
                  format.isView()
                      ? saved(source, format)
                      : Annotated.converted(
                          source, format.needsTokens() ? withTokens(source) : source.document()),
              false));
    }
  }

  private static Annotated saved(SourceDocument source, Format view) {
    return Annotated.resolved(
        source,
        SavedResults.in(source)
            .orElseThrow(
                () ->
                    new ReferentException(
                        view
                            + " shows a result, and this is none; use 'referent resolve --to "
                            + view
                            + "'")));
  }

  /** The tokenizer is told of the mentions, so that each begins and ends with a token. */
  private static Document withTokens(SourceDocument source) {
    String text = source.document().text();
    List<GivenMention> mentions =
        source.response().stream()
            .flatMap(entity -> entity.mentions().stream())
            .map(LabelledMention::span)
            .filter(span -> !text.substring(span.start(), span.end()).isBlank())
            .map(GivenMention::of)
            .toList();
    Document marked = source.document().withMentions(mentions);
    return Workbench.segment(marked);
  }
}
