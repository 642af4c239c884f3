/** Finds a mod's patches and checks them against their targets, without running any of its code. */
@NullMarked
package dev.defsmith.patches.check;

import org.jspecify.annotations.NullMarked;
