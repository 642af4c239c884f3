package dev.defsmith.core.mod;

/**
 * Marks a mod that ships on the class path, such as {@code Core} or a game's own content. Write an
 * empty public class that implements this, and name it in {@code
 * META-INF/services/dev.defsmith.core.mod.BuiltInMod}. It is never instantiated.
 *
 * <p>The mod's classes are those in that class's package and below. Its files are the resources in
 * the folder {@code mod-files} of that package, laid out like any other mod's, and they must
 * include {@code About/About.xml}.
 */
public interface BuiltInMod {}
