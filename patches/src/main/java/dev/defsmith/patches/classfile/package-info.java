/**
 * What a class file declares, read without loading the class. It uses Byte Buddy's ASM: a TypePool
 * alone costs more than a whole cold start may.
 */
@NullMarked
package dev.defsmith.patches.classfile;

import org.jspecify.annotations.NullMarked;
