package dev.referent.linking.internal;

import dev.referent.core.EntityType;
import dev.referent.core.LinkedEntity;
import dev.referent.core.internal.result.TableEntity;
import java.nio.charset.StandardCharsets;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;

/** The rows of linked entities, the most mentioned first. Each is made when it is asked for. */
final class Table extends AbstractList<LinkedEntity> {
  /** Marks a role among a row's context. */
  static final String ROLE = "=";

  private static final int MOST_CONTEXT = 32;
  private static final int MOST_ROLES = 8;
  private static final int ID_BYTES = 6;

  private record Entry(String id, Profile profile, long mentions) {}

  private final List<Entry> entries = new ArrayList<>();
  private final Terms terms;

  /** Old rows come first among the profiles, so that no new id can be one of theirs. */
  Table(List<Profile> profiles, Terms terms) {
    this.terms = terms;
    Set<String> taken = new HashSet<>();
    for (Profile profile : profiles) {
      long mentions =
          profile.members.stream().mapToLong(each -> each.sighting().bounds().length / 2).sum();
      if (profile.row != null) {
        taken.add(profile.row.id());
        mentions += profile.row.documents().stream().mapToLong(each -> each.spans().size()).sum();
      }
      entries.add(
          new Entry(
              profile.row == null ? newId(profile, taken) : profile.row.id(), profile, mentions));
    }
    entries.sort(Comparator.comparingLong((Entry each) -> -each.mentions).thenComparing(Entry::id));
  }

  /** From the name, so that other documents seldom change it. A namesake's has its place too. */
  private static String newId(Profile profile, Set<String> taken) {
    Sighting first = profile.members.get(0).sighting();
    String seed = first.name().key() + "/" + profile.type;
    String id = Objects.requireNonNullElse(first.knownId(), digest(seed));
    for (int attempt = 0; !taken.add(id); attempt++) {
      id = digest(seed + "/" + first.docKey() + "/" + first.bounds()[0] + "/" + attempt);
    }
    return id;
  }

  private static String digest(String seed) {
    return "e"
        + UUID.nameUUIDFromBytes(seed.getBytes(StandardCharsets.UTF_8))
            .toString()
            .substring(36 - 2 * ID_BYTES);
  }

  @Override
  public int size() {
    return entries.size();
  }

  @Override
  public LinkedEntity get(int index) {
    Profile profile = entries.get(index).profile;
    LinkedEntity old = profile.row;
    Map<Name, Integer> uses = new LinkedHashMap<>();
    Map<String, LinkedEntity.Appearance> added = new TreeMap<>();
    for (Profile.Member member : profile.members) {
      Sighting sighting = member.sighting();
      sighting.names().forEach(name -> uses.merge(name, 1, Integer::sum));
      added.merge(
          sighting.docKey(),
          new TableEntity.InDocument(sighting.docKey(), sighting.spans(), member.confidence()),
          Table::both);
    }
    List<Name> used =
        uses.keySet().stream()
            .sorted(Comparator.comparingInt(name -> -uses.getOrDefault(name, 0)))
            .toList();
    String name = old != null ? old.name() : fullest(used, profile.name()).text();
    return new TableEntity(
        entries.get(index).id,
        name,
        Stream.concat(
                old == null ? Stream.empty() : old.aliases().stream(),
                used.stream().map(Name::text))
            .distinct()
            .filter(alias -> !alias.equals(name))
            .toList(),
        old == null || old.type() == EntityType.UNKNOWN ? profile.type : old.type(),
        Stream.concat(
                old == null ? Stream.empty() : old.documents().stream(), added.values().stream())
            .sorted(Comparator.comparing(LinkedEntity.Appearance::docKey))
            .toList(),
        Stream.concat(
                terms.rarest(profile.roles, MOST_ROLES).stream().map(ROLE::concat),
                terms.rarest(profile.context, MOST_CONTEXT).stream())
            .toList());
  }

  private static LinkedEntity.Appearance both(
      LinkedEntity.Appearance one, LinkedEntity.Appearance other) {
    return new TableEntity.InDocument(
        one.docKey(),
        Stream.concat(one.spans().stream(), other.spans().stream()).sorted().distinct().toList(),
        Math.min(one.confidence(), other.confidence()));
  }

  /**
   * Of the spellings of its own name: with a legal form, not in a heading's capitals, and usual.
   */
  private static Name fullest(List<Name> used, Name own) {
    return used.stream()
        .filter(name -> name.key().equals(own.key()))
        .min(
            Comparator.comparing(
                    (Name name) ->
                        name.text().chars().noneMatch(Character::isLowerCase)
                            && (name.text().length() > 5 || name.words().size() > 1))
                .thenComparing(name -> name.form().isEmpty()))
        .orElse(own);
  }
}
