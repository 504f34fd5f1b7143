package dev.referent.tasks.internal;

import static dev.referent.tasks.internal.TaskOption.Group.ENTITIES;
import static dev.referent.tasks.internal.TaskOption.Group.EVALUATION;
import static dev.referent.tasks.internal.TaskOption.Group.INPUT;
import static dev.referent.tasks.internal.TaskOption.Group.MODEL;
import static dev.referent.tasks.internal.TaskOption.Group.REWRITING;
import static dev.referent.tasks.internal.ValueType.COUNT;
import static dev.referent.tasks.internal.ValueType.FILE;
import static dev.referent.tasks.internal.ValueType.NAME;
import static dev.referent.tasks.internal.ValueType.NUMBER;
import static dev.referent.tasks.internal.ValueType.PROBABILITY;
import static dev.referent.tasks.internal.ValueType.SWITCH;

import dev.referent.Options;
import dev.referent.Resolver;
import dev.referent.core.EntityType;
import dev.referent.core.Markup;
import dev.referent.core.RewriteOptions;
import dev.referent.core.RewriteStyle;
import dev.referent.core.Setting;
import dev.referent.formats.internal.NamesFile;
import dev.referent.formats.internal.document.Printable;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Every option of resolving and rewriting. A row added here reaches each front end. */
public final class OptionTable {
  public static final List<TaskOption<?>> ALL =
      List.of(
          TaskOption.of("lang", MODEL, NAME, "auto (default; for each document), en or zh.")
              .is(Setting.LANGUAGE)
              .resolver(Resolver.Builder::language)
              .options(Options::withLanguage),
          TaskOption.of(
                  "engine", MODEL, NAME, "neural (default), pairwise, or clustering for Chinese.")
              .is(Setting.ENGINE)
              .resolver(Resolver.Builder::engine)
              .options(Options::withEngine),
          TaskOption.of(
                  "size",
                  MODEL,
                  NAME,
                  "The neural model for English: base (default, the most accurate) or small (faster).")
              .is(Setting.SIZE)
              .resolver(Resolver.Builder::size)
              .options(Options::withSize),
          TaskOption.of(
                  "scheme",
                  MODEL,
                  NAME,
                  "What counts as a mention. English: gum (default), ontonotes or litbank. Chinese: general (default) or wang-ngai.")
              .is(Setting.SCHEME)
              .resolver(Resolver.Builder::scheme)
              .options(Options::withScheme),
          TaskOption.of(
                  "model",
                  MODEL,
                  FILE,
                  "A trained model in place of the bundled one. It fixes engine, language and scheme.")
              .is(Setting.MODEL)
              .resolver(Resolver.Builder::model),
          TaskOption.of(
                  "recipe", MODEL, NAME, "default, or paper for a paper's system to the letter.")
              .is(Setting.RECIPE)
              .resolver(Resolver.Builder::recipe),
          TaskOption.of(
                  "threshold",
                  MODEL,
                  PROBABILITY,
                  "The least probability of a link, from 0 to 1. Default: the model's own.")
              .is(Setting.THRESHOLD)
              .options(Options::withThreshold),
          TaskOption.of(
                  "radius",
                  MODEL,
                  NUMBER,
                  "The clustering engine's r: a larger one gives looser entities. Default: 1.")
              .is(Setting.RADIUS)
              .options(Options::withRadius),
          TaskOption.of(
                  "names",
                  MODEL,
                  FILE,
                  "Your own entities: on each line a name and its aliases, separated by | or tabs; or CSV or JSON.")
              .options((options, file) -> options.withKnownEntities(NamesFile.read(file))),
          TaskOption.of(
                  "narrator",
                  MODEL,
                  NAME,
                  "Who the 'I' outside quotations is. Default: found from the text.")
              .is(Setting.NARRATOR)
              .options(Options::withNarrator),
          TaskOption.of(
                  "markup",
                  MODEL,
                  ValueType.oneOf(List.of(Markup.values())),
                  "plain, markdown, html, mail or subtitles. Default: by extension, and otherwise Markdown's code and links are still protected.")
              .task(Task::with),
          TaskOption.of(
                  "given_mentions",
                  MODEL,
                  SWITCH,
                  "Only group the input's mentions, or else the spans of its clusters.")
              .task((task, on) -> task.with(Task.Flag.GIVEN_MENTIONS, on)),
          TaskOption.of(
                  "ignore_speakers", MODEL, SWITCH, "Hide the input's speakers from the model.")
              .task((task, on) -> task.with(Task.Flag.IGNORE_SPEAKERS, on)),
          TaskOption.of("max_chars", INPUT, COUNT, "Refuse a longer document.")
              .is(Setting.MAX_CHARS)
              .resolver(Resolver.Builder::maxChars),
          TaskOption.of("singletons", ENTITIES, SWITCH, "Keep entities of one mention.")
              .options(Options::withSingletons),
          TaskOption.of(
                  "type",
                  ENTITIES,
                  ValueType.oneOf(List.of(EntityType.values())).list(),
                  "Keep only these types: person, organization, place, time, object, event, abstract, unknown.")
              .options(Options::withTypes),
          TaskOption.of(
                  "min_mentions",
                  ENTITIES,
                  COUNT,
                  "Keep only entities with this many mentions. 1 keeps singletons too.")
              .is(Setting.MIN_MENTIONS)
              .options(Options::withMinMentions),
          TaskOption.of(
                  "style",
                  REWRITING,
                  ValueType.oneOf(List.of(RewriteStyle.values())),
                  "replace (default), or annotate: she [Ada Lovelace].")
              .rewriting(RewriteOptions::withStyle),
          TaskOption.of(
                  "descriptions", REWRITING, SWITCH, "Name descriptions such as 'the company' too.")
              .rewriting(RewriteOptions::withDescriptions),
          TaskOption.of(
                  "speakers",
                  REWRITING,
                  SWITCH,
                  "Name 'I' and 'you' too, where the input has speakers.")
              .rewriting(RewriteOptions::withSpeakers),
          TaskOption.of(
                  "confidence",
                  REWRITING,
                  PROBABILITY,
                  "Leave a pronoun alone whose name is less likely than this. Default: "
                      + RewriteOptions.defaults().confidence()
                      + ", or "
                      + RewriteOptions.defaults().confidenceFor(Integer.MAX_VALUE)
                      + " in a long text.")
              .is(Setting.CONFIDENCE)
              .rewriting(RewriteOptions::withConfidence),
          TaskOption.of(
                  "given_clusters",
                  REWRITING,
                  SWITCH,
                  "Go by the input's predicted_clusters, or else its clusters. No engine runs.")
              .task((task, on) -> task.with(Task.Flag.GIVEN_CLUSTERS, on)),
          TaskOption.of(
                  "without",
                  EVALUATION,
                  NAME.list(),
                  "Switch off these constraints of the decoder, such as one-gender.")
              .is(Setting.CONSTRAINTS)
              .options(Options::withoutConstraints));

  /** Those that a request or a document may set. */
  public static final List<TaskOption<?>> PER_REQUEST =
      ALL.stream().filter(TaskOption::isPerRequest).toList();

  private OptionTable() {}

  /**
   * Takes a name with hyphens too, and throws {@link IllegalArgumentException} with the valid ones.
   */
  public static TaskOption<?> named(String name, List<TaskOption<?>> among) {
    for (TaskOption<?> option : among) {
      if (option.name().equals(name.replace('-', '_'))) {
        return option;
      }
    }
    throw new IllegalArgumentException(
        "unknown option "
            + Printable.quote(name)
            + "; valid options: "
            + among.stream().map(TaskOption::name).collect(Collectors.joining(", ")));
  }

  /** A failure's message, with the front end's own name for the option that it is about. */
  public static String describe(Throwable failure, Function<TaskOption<?>, String> naming) {
    Optional<Setting> setting = Setting.behind(failure);
    return failure.getMessage()
        + ALL.stream()
            .filter(option -> setting.isPresent() && setting.get() == option.setting())
            .map(option -> "; see " + naming.apply(option))
            .findFirst()
            .orElse("");
  }
}
