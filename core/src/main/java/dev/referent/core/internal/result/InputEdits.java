package dev.referent.core.internal.result;

import dev.referent.core.Edit;
import dev.referent.core.Entity;
import dev.referent.core.Mention;
import dev.referent.core.internal.analysis.Structure;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** Turns edits of the prose into edits of the input, written in the input's own markup. */
public final class InputEdits {
  private static final int MOST_CODE_NAMES = 16;

  private final Structure structure;
  private final Map<Integer, Map<String, String>> codeByEntity = new HashMap<>();

  /** The entities are those of the prose. */
  public InputEdits(Structure structure, List<Entity> entities) {
    this.structure = structure;
    if (!structure.code().isEmpty()) {
      entities.forEach(entity -> codeByEntity.put(entity.id(), codeIn(entity)));
    }
  }

  public List<Edit> of(List<Edit> edits) {
    return edits.stream().map(this::of).toList();
  }

  private Edit of(Edit edit) {
    return new Edit(
        structure.origin().offsets().toSource(edit.span()),
        spelling(edit),
        edit.entity(),
        edit.confidence());
  }

  /** A name that was copied from code is code again, in its own letter case. */
  private String spelling(Edit edit) {
    UnaryOperator<String> escape = structure.origin().escape().apply(edit.span());
    Map<String, String> code = codeByEntity.getOrDefault(edit.entity(), Map.of());
    String words = edit.replacement();
    StringBuilder spelled = new StringBuilder();
    int copied = 0;
    for (int at = 0; at < words.length(); at++) {
      for (Map.Entry<String, String> name : code.entrySet()) {
        if (at >= copied && isAt(words, at, name.getKey())) {
          spelled.append(escape.apply(words.substring(copied, at))).append(name.getValue());
          copied = at + name.getKey().length();
        }
      }
    }
    return spelled.append(escape.apply(words.substring(copied))).toString();
  }

  private static boolean isAt(String words, int at, String name) {
    return words.regionMatches(true, at, name, 0, name.length())
        && !isInWord(words, at - 1)
        && !isInWord(words, at + name.length());
  }

  private static boolean isInWord(String words, int at) {
    return at >= 0
        && at < words.length()
        && Character.isLetterOrDigit(words.charAt(at))
        && !Character.isIdeographic(words.charAt(at));
  }

  /** The longest first, since one may start with another. */
  private Map<String, String> codeIn(Entity entity) {
    Map<String, String> names =
        new TreeMap<>(
            Comparator.comparingInt(String::length)
                .reversed()
                .thenComparing(Comparator.naturalOrder()));
    for (Mention mention : entity.mentions()) {
      BitSet code = structure.code().get(mention.span().start(), mention.span().end());
      for (int at = code.nextSetBit(0);
          at >= 0 && names.size() < MOST_CODE_NAMES;
          at = code.nextSetBit(code.nextClearBit(at))) {
        String name = mention.text().substring(at, code.nextClearBit(at));
        String spelling = structure.origin().codeNames().get(name);
        if (spelling != null) {
          names.put(name, spelling);
        }
      }
    }
    return names;
  }
}
