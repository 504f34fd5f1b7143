package dev.referent.linking.internal;

import dev.referent.core.EntityType;
import dev.referent.core.Gender;
import dev.referent.core.LinkedEntity;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.PersonName;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What is known so far of one entity of the collection. What a comparison reads is bounded. */
public final class Profile {
  private static final int MOST_NAMES = 8;
  private static final int MOST_TERMS = 400;
  private static final EntityType[] TYPES = EntityType.values();

  /** Its sightings, each with the confidence of its joins. */
  record Member(Sighting sighting, float confidence) {}

  final List<Member> members = new ArrayList<>(1);
  final List<Name> names;
  final @Nullable LinkedEntity row;
  int[] context;
  int[] roles;
  EntityType type;
  Gender gender;
  String form;

  /** Whether it holds the uses of a name that could not be given to one of its bearers. */
  boolean undecided;

  /** The one that has absorbed it. */
  @Nullable Profile successor;

  private int @Nullable [] typeVotes;

  Profile(Sighting sighting) {
    members.add(new Member(sighting, 1));
    names = new ArrayList<>(sighting.names());
    row = null;
    context = sighting.context();
    roles = sighting.roles();
    type = sighting.type();
    gender = sighting.gender();
    form = sighting.name().form();
  }

  Profile(LinkedEntity row, List<Name> names, int[] context, int[] roles) {
    this.row = row;
    this.names = new ArrayList<>(names);
    this.context = context;
    this.roles = roles;
    type = row.type();
    PersonName person = names.isEmpty() ? null : names.get(0).person();
    gender = person == null ? Gender.UNKNOWN : person.told();
    form = names.isEmpty() ? "" : names.get(0).form();
  }

  Name name() {
    return names.get(0);
  }

  int size() {
    return members.size() + (row == null ? 0 : Math.max(1, row.documents().size()));
  }

  Profile current() {
    Profile latest = this;
    while (latest.successor != null) {
      latest = latest.successor;
    }
    return latest;
  }

  /** The first mention of each sighting, by the key of its document. */
  public List<Map.Entry<String, Span>> places() {
    return members.stream()
        .map(each -> Map.entry(each.sighting.docKey(), each.sighting.spans().get(0)))
        .toList();
  }

  void absorb(Profile other, double confidence) {
    int[] votes = typeVotes == null ? new int[TYPES.length] : typeVotes;
    votes[type.ordinal()] += typeVotes == null ? size() : 0;
    votes[other.type.ordinal()] += other.size();
    typeVotes = votes;
    if (other.type != EntityType.UNKNOWN
        && (type == EntityType.UNKNOWN || votes[other.type.ordinal()] > votes[type.ordinal()])) {
      type = other.type;
    }
    other.members.forEach(
        each -> members.add(new Member(each.sighting, (float) (each.confidence * confidence))));
    for (Name name : other.names) {
      if (names.size() < MOST_NAMES
          && names.stream().noneMatch(known -> known.key().equals(name.key()))) {
        names.add(name);
      }
    }
    context = context.length < MOST_TERMS ? Terms.union(context, other.context) : context;
    roles = roles.length < MOST_TERMS ? Terms.union(roles, other.roles) : roles;
    gender = gender == Gender.UNKNOWN ? other.gender : gender;
    form = form.isEmpty() ? other.form : form;
    other.members.clear();
    other.successor = this;
  }
}
