package dev.referent;

import dev.referent.core.KnownEntity;
import dev.referent.core.LinkedEntity;
import dev.referent.core.Resolution;
import dev.referent.core.Setting;
import dev.referent.core.SettingException;
import dev.referent.core.Span;
import dev.referent.core.internal.result.TableEntity;
import dev.referent.linking.internal.Linking;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Makes one table of the named entities of many documents.
 *
 * <pre>{@code
 * Linker linker = Linker.create();
 * texts.forEach((key, text) -> linker.add(key, resolver.resolve(text, Options.defaults().withSingletons(true))));
 * List<LinkedEntity> table = linker.link();
 * }</pre>
 *
 * <p>It keeps each entity's names, spans and a few words, and no text. The table does not depend on
 * the order of the documents. A linker links once, and is not for several threads.
 */
public final class Linker {
  /** The least confidence of a join, for a linker that was given none. */
  public static final double DEFAULT_CONFIDENCE = 0.6;

  private final double confidence;
  private @Nullable Linking linking = new Linking();

  private Linker(double confidence) {
    this.confidence = confidence;
  }

  public static Linker create() {
    return create(DEFAULT_CONFIDENCE);
  }

  /**
   * One that makes only the joins that have at least this confidence.
   *
   * @throws IllegalArgumentException if it is not from 0 to 1
   */
  public static Linker create(double confidence) {
    if (!(confidence >= 0 && confidence <= 1)) {
      throw new SettingException(
          Setting.CONFIDENCE, "the confidence must be from 0 to 1, not " + confidence);
    }
    return new Linker(confidence);
  }

  /**
   * Starts from an earlier table. Its rows keep their ids, names and documents, and no two of them
   * are joined.
   *
   * @throws IllegalArgumentException if two rows have the same id
   */
  public Linker extend(List<LinkedEntity> table) {
    table.forEach(open()::addRow);
    return this;
  }

  /**
   * As {@link #extend}, for the caller's own entities. A name that only one of them has is theirs.
   */
  public Linker addKnown(List<KnownEntity> entities) {
    return extend(entities.stream().map(TableEntity::of).toList());
  }

  /**
   * Adds a document under a key of its own. Resolve it with singletons, or a name that it uses once
   * is lost.
   */
  public Linker add(String docKey, Resolution resolution) {
    return add(docKey, resolution, UnaryOperator.identity());
  }

  /** The table will have each span as {@code offsets} gives it, such as in code points. */
  public Linker add(String docKey, Resolution resolution, UnaryOperator<Span> offsets) {
    open().add(Objects.requireNonNull(docKey, "docKey"), resolution, offsets);
    return this;
  }

  /**
   * The table, the most mentioned entity first.
   *
   * @throws IllegalStateException if it was called before
   */
  public List<LinkedEntity> link() {
    Linking collected = open();
    linking = null;
    return collected.link(confidence);
  }

  private Linking open() {
    if (linking == null) {
      throw new IllegalStateException(
          "the linker has made its table; extend that with a new linker");
    }
    return linking;
  }
}
