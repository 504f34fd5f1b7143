package dev.referent.learning.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A reusable list of hashed binary features. Each value is hashed together with the current scope,
 * so two features may use the same values.
 *
 * <p>The hash is part of every model file and must never change.
 */
public final class Features {
  private long[] keys = new long[32];
  private int size;
  private String scope = "";
  private long scopeHash;
  private final @Nullable List<Label> labels;

  /** A feature as people read it. */
  public record Label(String scope, String value) {}

  public Features() {
    this(null);
  }

  private Features(@Nullable List<Label> labels) {
    this.labels = labels;
  }

  /** A slower list that also remembers the text of each feature. */
  public static Features labelled() {
    return new Features(new ArrayList<>());
  }

  public Features clear() {
    size = 0;
    if (labels != null) {
      labels.clear();
    }
    return scope("");
  }

  public Features scope(String name) {
    scope = name;
    scopeHash = combine(0, name.hashCode());
    return this;
  }

  public void add(String value) {
    push(combine(scopeHash, value.hashCode()));
    if (labels != null) {
      labels.add(new Label(scope, value));
    }
  }

  public void add(String first, String second) {
    push(combine(combine(scopeHash, first.hashCode()), second.hashCode()));
    if (labels != null) {
      labels.add(new Label(scope, first + " " + second));
    }
  }

  public void add(String first, String second, String third) {
    push(
        combine(
            combine(combine(scopeHash, first.hashCode()), second.hashCode()), third.hashCode()));
    if (labels != null) {
      labels.add(new Label(scope, first + " " + second + " " + third));
    }
  }

  public void add(String name, int amount) {
    push(combine(combine(scopeHash, name.hashCode()), amount));
    if (labels != null) {
      labels.add(new Label(scope, name + " " + amount));
    }
  }

  public void addIf(boolean condition, String value) {
    if (condition) {
      add(value);
    }
  }

  /** Adds a count, rounded down to 0, 1, 2, 3, 4, 6, 8, 12, 16, 24 and so on up to {@code most}. */
  public void addRounded(String name, int count, int most) {
    int capped = Math.min(count, most);
    int top = Integer.highestOneBit(capped);
    add(name, capped & (top | top >> 1));
  }

  /** Adds features by the keys that another list gave them, and so without their labels. */
  public void addKeys(long[] source, int from, int to) {
    for (int i = from; i < to; i++) {
      push(source[i]);
    }
  }

  public int size() {
    return size;
  }

  public long key(int index) {
    return keys[index];
  }

  public long[] toKeys() {
    return Arrays.copyOf(keys, size);
  }

  public Label label(int index) {
    return Objects.requireNonNull(labels, "not a labelled list").get(index);
  }

  /** A well-mixed hash of two values, which depends on their order. */
  public static long combine(long first, long second) {
    long hash = (first ^ 0x9E3779B97F4A7C15L) * 0xBF58476D1CE4E5B9L + second;
    hash = (hash ^ (hash >>> 31)) * 0x94D049BB133111EBL;
    return hash ^ (hash >>> 29);
  }

  private void push(long key) {
    if (size == keys.length) {
      keys = Arrays.copyOf(keys, 2 * size);
    }
    keys[size++] = key;
  }
}
