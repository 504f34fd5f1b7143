package dev.referent.learning.internal.lexicon;

import dev.referent.core.internal.model.BinaryReader;
import dev.referent.core.internal.model.BinaryWriter;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** An immutable map from strings to lists of ints, which loads as three flat arrays. */
public final class WordTable {
  private static final int[] NONE = {};
  private static final int GUESSES = 3;

  // 32-bit hashes stand for the words: in 150,000 words, two or three share their entries.
  private final int[] hashes;
  private final IntLists values;

  public WordTable(Map<String, int[]> entries) {
    TreeMap<Integer, int[]> sorted = new TreeMap<>();
    new TreeMap<>(entries).forEach((word, list) -> sorted.putIfAbsent(hash(word), list));
    hashes = sorted.keySet().stream().mapToInt(Integer::intValue).toArray();
    values = new IntLists(List.copyOf(sorted.values()));
  }

  public WordTable(BinaryReader in) {
    hashes = in.getInts();
    values = new IntLists(in);
  }

  public int[] get(String word) {
    int hash = hash(word);
    int at = near(hash);
    while (at > 0 && hashes[at] > hash) {
      at--;
    }
    while (at < hashes.length && hashes[at] < hash) {
      at++;
    }
    return at < hashes.length && hashes[at] == hash ? values.get(at) : NONE;
  }

  /** Hashes spread evenly, so interpolating misses the cache far less often than halving does. */
  private int near(int hash) {
    int at = hashes.length / 2;
    for (int guess = 0; guess < GUESSES && hashes.length > 0; guess++) {
      long step = (((long) hash - hashes[at]) * hashes.length) >> Integer.SIZE;
      at = (int) Math.max(0, Math.min(hashes.length - 1, at + step));
    }
    return at;
  }

  public void write(BinaryWriter out) {
    values.write(out.putInts(hashes));
  }

  /** FNV-1a, since String.hashCode collides often on short words. */
  private static int hash(String word) {
    int hash = 0x811C9DC5;
    for (int i = 0; i < word.length(); i++) {
      hash = (hash ^ word.charAt(i)) * 0x01000193;
    }
    return hash;
  }
}
