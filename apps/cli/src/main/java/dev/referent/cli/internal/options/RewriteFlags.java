package dev.referent.cli.internal.options;

import dev.referent.cli.internal.shell.Words;
import dev.referent.core.RewriteOptions;
import dev.referent.core.RewriteStyle;
import picocli.CommandLine.Option;

/** The flags that say what to replace, and how. */
public final class RewriteFlags {
  @Option(
      names = "--style",
      paramLabel = "STYLE",
      description = "replace (default), or annotate: she [Ada Lovelace].")
  RewriteStyle style = RewriteStyle.REPLACE;

  @Option(names = "--descriptions", description = "Name descriptions such as 'the company' too.")
  boolean descriptions;

  @Option(
      names = "--speakers",
      description = "Name 'I' and 'you' too, where the input has speakers.")
  boolean speakers;

  @Option(
      names = "--confidence",
      paramLabel = "P",
      description =
          "Leave a pronoun alone whose name is less likely than this. Default: ${DEFAULT-VALUE}.")
  double confidence = RewriteOptions.defaults().confidence();

  public RewriteOptions options() {
    return Words.asUsage(
        () ->
            RewriteOptions.defaults()
                .withStyle(style)
                .withDescriptions(descriptions)
                .withSpeakers(speakers)
                .withConfidence(confidence));
  }
}
