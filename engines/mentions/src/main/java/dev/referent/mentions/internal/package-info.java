/** The learned mention detector of the pairwise and clustering engines. */
package dev.referent.mentions.internal;
