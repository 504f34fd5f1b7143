/** Runs the resolver over Spark's rows, and gives its results as typed columns. */
package dev.referent.spark.internal;
