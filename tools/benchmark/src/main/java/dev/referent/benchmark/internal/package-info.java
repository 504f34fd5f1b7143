/** Measures speed, and quality on long documents. */
package dev.referent.benchmark.internal;
