/** What stands on a map: characters, items and feats, with inventories and equipment. */
@NullMarked
package dev.defsmith.defs.entity;

import org.jspecify.annotations.NullMarked;
