/** The pairwise engine: named features, and the default and the paper's recipe that use them. */
package dev.referent.pairwise.internal;
