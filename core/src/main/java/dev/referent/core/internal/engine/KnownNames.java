package dev.referent.core.internal.engine;

import dev.referent.core.KnownEntity;
import dev.referent.core.Setting;
import dev.referent.core.SettingException;
import dev.referent.core.internal.analysis.Language;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A user's entities, indexed once for each language, however many documents are resolved. */
public final class KnownNames extends AbstractList<KnownEntity> {
  public static final KnownNames NONE = new KnownNames(null, List.of());

  /**
   * Who has a name, and whether it starts with a capital.
   *
   * @param entity null if several have it
   */
  public record Bearer(@Nullable KnownEntity entity, boolean capitalized) {}

  private final @Nullable KnownNames below;
  private final List<KnownEntity> own;
  private final Set<String> ids = new HashSet<>();
  private final Map<String, NavigableMap<String, List<Bearer>>> byLanguage =
      new ConcurrentHashMap<>();
  private volatile @Nullable List<KnownEntity> all;

  private KnownNames(@Nullable KnownNames below, List<KnownEntity> entities) {
    this.below = below;
    own = List.copyOf(entities);
    for (KnownEntity entity : own) {
      if (!ids.add(entity.id())) {
        throw new SettingException(
            Setting.KNOWN_ENTITIES, "two known entities have the id '" + entity.id() + "'");
      }
    }
  }

  /**
   * Keeps the index of a list that has one. Throws {@link IllegalArgumentException} for an id that
   * is used twice.
   */
  public static KnownNames of(List<KnownEntity> entities) {
    return entities instanceof KnownNames indexed ? indexed : new KnownNames(null, entities);
  }

  /** These replace any with their id. Only they are indexed anew. */
  public KnownNames with(List<KnownEntity> more) {
    return more.isEmpty() ? this : new KnownNames(this, more);
  }

  @Override
  public KnownEntity get(int index) {
    return all().get(index);
  }

  @Override
  public int size() {
    return all().size();
  }

  @Override
  public boolean isEmpty() {
    return own.isEmpty();
  }

  /** {@code start} is in the language's plain spelling. */
  public boolean anyStartsWith(Language language, String start) {
    String next = index(language).ceilingKey(start);
    return (next != null && next.startsWith(start))
        || (below != null && below.anyStartsWith(language, start));
  }

  /** Null if nobody has the name, which is in the language's plain spelling. */
  public @Nullable Bearer bearerOf(Language language, String name) {
    List<Bearer> bearers = bearers(language, name).limit(2).toList();
    return bearers.size() < 2
        ? bearers.stream().findFirst().orElse(null)
        : new Bearer(null, bearers.stream().allMatch(Bearer::capitalized));
  }

  private Stream<Bearer> bearers(Language language, String name) {
    Stream<Bearer> here = index(language).getOrDefault(name, List.of()).stream();
    return below == null
        ? here
        : Stream.concat(
            here, below.bearers(language, name).filter(bearer -> !replaces(bearer.entity)));
  }

  private boolean replaces(@Nullable KnownEntity entity) {
    return entity != null && ids.contains(entity.id());
  }

  private List<KnownEntity> all() {
    List<KnownEntity> joined = below == null ? own : all;
    if (joined == null) {
      Stream<KnownEntity> earlier = Stream.ofNullable(below).flatMap(List::stream);
      joined = Stream.concat(earlier.filter(entity -> !replaces(entity)), own.stream()).toList();
      all = joined;
    }
    return joined;
  }

  private NavigableMap<String, List<Bearer>> index(Language language) {
    return byLanguage.computeIfAbsent(
        language.code(),
        code -> {
          NavigableMap<String, List<Bearer>> index = new TreeMap<>();
          for (KnownEntity entity : own) {
            Stream.concat(Stream.of(entity.name()), entity.aliases().stream())
                .collect(
                    Collectors.toMap(
                        language::plain,
                        name -> Character.isUpperCase(name.strip().codePointAt(0)),
                        Boolean::logicalAnd))
                .forEach(
                    (name, capitalized) ->
                        index
                            .computeIfAbsent(name, unseen -> new ArrayList<>(1))
                            .add(new Bearer(entity, capitalized)));
          }
          return index;
        });
  }
}
