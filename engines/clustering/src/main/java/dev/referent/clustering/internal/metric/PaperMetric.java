package dev.referent.clustering.internal.metric;

import dev.referent.chinese.internal.distance.DistanceFunction;
import dev.referent.chinese.internal.distance.PhrasePair;
import dev.referent.chinese.internal.lexicon.Gazetteer;
import dev.referent.core.Explanation;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.engine.Reasons;
import java.util.List;

/** The plain sum of the functions of the paper's section 4.2. */
public record PaperMetric(
    Analysis analysis, Gazetteer gazetteer, List<Phrase> phrases, List<DistanceFunction> functions)
    implements Metric {
  @Override
  public double between(int earlier, int later) {
    PhrasePair pair = pair(earlier, later);
    double sum = 0;
    for (DistanceFunction function : functions) {
      sum += function.of(pair);
    }
    return sum;
  }

  @Override
  public List<Explanation.Contribution> shares(int earlier, int later) {
    PhrasePair pair = pair(earlier, later);
    return functions.stream()
        .<Explanation.Contribution>map(
            function -> new Reasons.Share(function.featureName(), "", function.of(pair)))
        .filter(share -> share.weight() != 0)
        .toList();
  }

  private PhrasePair pair(int earlier, int later) {
    return new PhrasePair(analysis, gazetteer, phrases.get(earlier), phrases.get(later));
  }
}
