package dev.referent.evaluation.internal;

/** When a response's mention counts as one of the key's. */
public enum Match {
  /** The spans are the same. */
  EXACT,
  /** The heads are the same, one to one, as in the CorefUD scorer. */
  HEAD,
  /** The heads overlap, and mentions left over on either side are not counted. */
  ALIGNED
}
