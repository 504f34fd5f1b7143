package dev.referent.core.internal.known;

import dev.referent.core.KnownEntity;
import dev.referent.core.Setting;
import dev.referent.core.SettingException;
import dev.referent.core.internal.analysis.Language;
import java.util.AbstractList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A user's entities, indexed once for each language, however many documents are resolved. */
public final class KnownNames extends AbstractList<KnownEntity> {
  public static final KnownNames NONE = new KnownNames(List.of());

  /** An entity's number, or -1 if several have this name; and whether it starts with a capital. */
  record Entry(int entity, boolean capitalized) {}

  /** By plain spelling. The prefixes are those of all names, so that a search stops early. */
  record Index(Map<String, Entry> entries, Set<String> prefixes) {}

  private final List<KnownEntity> entities;
  private final Map<String, Index> byLanguage = new ConcurrentHashMap<>();

  /** Throws {@link IllegalArgumentException} for an id that is used twice. */
  private KnownNames(List<KnownEntity> entities) {
    this.entities = List.copyOf(entities);
    Set<String> ids = new HashSet<>();
    for (KnownEntity entity : entities) {
      if (!ids.add(entity.id())) {
        throw new SettingException(
            Setting.KNOWN_ENTITIES, "two known entities have the id '" + entity.id() + "'");
      }
    }
  }

  /** Keeps the index of a list that has one. */
  public static KnownNames of(List<KnownEntity> entities) {
    return entities instanceof KnownNames indexed ? indexed : new KnownNames(entities);
  }

  @Override
  public KnownEntity get(int index) {
    return entities.get(index);
  }

  @Override
  public int size() {
    return entities.size();
  }

  Index index(Language language) {
    return byLanguage.computeIfAbsent(
        language.code(),
        code -> {
          Index index = new Index(new HashMap<>(), new HashSet<>());
          for (int i = 0; i < entities.size(); i++) {
            add(index, language, entities.get(i).name(), i);
            for (String alias : entities.get(i).aliases()) {
              add(index, language, alias, i);
            }
          }
          return index;
        });
  }

  private static void add(Index index, Language language, String name, int entity) {
    String plain = language.plain(name);
    index.entries.merge(
        plain,
        new Entry(entity, Character.isUpperCase(name.strip().codePointAt(0))),
        (a, b) -> new Entry(a.entity == b.entity ? entity : -1, a.capitalized && b.capitalized));
    for (int end = 1; end <= Math.min(plain.length(), NameFinder.LONGEST_NAME); end++) {
      index.prefixes.add(plain.substring(0, end));
    }
  }
}
