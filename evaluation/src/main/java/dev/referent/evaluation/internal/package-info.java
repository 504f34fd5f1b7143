/** Scores clusters against gold labels: metrics, significance, error analysis and their reports. */
package dev.referent.evaluation.internal;
