/** The clustering engine: distances between Chinese mentions, grouped by modified k-means. */
package dev.referent.clustering.internal;
