/** Holds only tests of the whole project: its packages, its manual and what it installs. */
@NullMarked
package dev.defsmith.integration;

import org.jspecify.annotations.NullMarked;
