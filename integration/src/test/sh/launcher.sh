#!/bin/sh
# Tests the zip and the POSIX launcher. Run it after mvn package.
set -eu
root=$(cd "$(dirname "$0")/../../../.." && pwd)
jdk=${JAVA_HOME:-$(java -XshowSettings:properties -version 2>&1 | sed -n 's/ *java.home = //p')}
# shellcheck source=integration/src/test/sh/expect.sh
. "$root/integration/src/test/sh/expect.sh"
export XDG_CACHE_HOME="$work/cache"

# Prints the result of validate, and where a class came from that Java does not archive itself.
validate() {
  LC_ALL=C DEFSMITH_OPTS=-Xlog:class+load:file=classes ./link validate "my mods/Tränke" &&
    sed -n 's/.*validation.XMLSchemaFactory source: //p' classes
}

# small_jar WORD: a stand-in for defsmith.jar that prints the word.
small_jar() {
  echo "package dev.defsmith.tools;
    class Main { public static void main(String[] a) { System.out.println(\"$1\"); } }
    class Rehearsal { public static void main(String[] a) { Main.main(a); } }" >Main.java
  "$jdk/bin/javac" -d small Main.java
  "$jdk/bin/jar" --create --no-compress --file "$1.jar" --main-class dev.defsmith.tools.Main -C small .
}

# The zip, on a runtime with only the modules that docs/installing.md lists.
modules=$(sed -n 's/^jlink --add-modules \([^ ]*\).*/\1/p' "$root/docs/installing.md")
"$jdk/bin/jlink" --add-modules "$modules" --output "a runtime"
export JAVA_HOME="$work/a runtime"
unzip -q "$root"/tools/target/defsmith-*.zip
home="$work/a folder"
mv defsmith-* "$home"
ln -s "a folder/defsmith" link
mkdir -p "my mods/Tränke/Defs"
echo '<ItemDef Id="Elixir"/>' >"my mods/Tränke/Defs/a.xml"

expect "the first run works through a link, with blanks and accents in paths" "[0-9]*no errors?shared objects*, exit 0" validate
expect "method patches work without a JDK" "*, exit 0" ./link simulate "$root/examples/mods" --quiet
expect "the exit code is the command's" "defsmith: unknown command*, exit 2" ./link valdate

archive=$(ls "$home"/class-archive/*.jsa)
chmod u+w "$archive"
printf 'damage' | dd of="$archive" bs=1 seek=9000000 conv=notrunc 2>/dev/null
touch -t 200001010000 "$archive"
expect "an archive that is damaged unnoticed is not used" "[0-9]*no errors?jrt:*, exit 0" validate

dd if=/dev/null of="$archive" bs=1 seek=5000000 2>/dev/null
touch -t 200001010000 "$archive"
expect "an archive that is cut short unnoticed is not used" "[0-9]*no errors?jrt:*, exit 0" validate

sleep 1
touch "$archive"
expect "a changed archive is made again" "[0-9]*no errors?shared objects*, exit 0" validate

rm -rf "$home/class-archive"
touch "$home/class-archive"
expect "a cache that cannot be written does no harm" "[0-9]*no errors?jrt:*, exit 0" validate

# Java 17 archives an application's own classes only from a path without blanks.
small_jar old
small_jar new
touch -r old.jar new.jar
mkdir plain
cp "$home/defsmith" plain
expect "a launcher without its jar says so" "defsmith: *defsmith.jar is missing*, exit 3" plain/defsmith
cp -p old.jar plain/defsmith.jar
expect "our own classes are archived" "*tools.Main source: shared objects*old*, exit 0" env DEFSMITH_OPTS=-Xlog:class+load plain/defsmith
cp -p new.jar plain/defsmith.jar
expect "a new jar of the same size and date runs its own code" "new, exit 0" plain/defsmith

mkdir -p java11/bin
printf '#!/bin/sh\necho java.base@11.0.2\n' >java11/bin/java
chmod +x java11/bin/java
expect "an old Java is named" "defsmith: Java 17 or newer is needed*, exit 3" env JAVA_HOME="$work/java11" plain/defsmith

# A checkout, with a stand-in for Maven that ends by running $AFTER.
mkdir -p bin "a checkout/core/src/main"
cp "$home/defsmith" "a checkout"
touch "a checkout/pom.xml"
cat >bin/mvn <<'END'
#!/bin/sh
cp ../new.jar tools/target/defsmith.jar
eval "${AFTER-}"
END
chmod +x bin/mvn
PATH=$work/bin:$PATH
launcher="a checkout/defsmith"
built="defsmith: building *new, exit 0"

expect "a build needs a JDK" "defsmith: a JDK is needed*, exit 3" "$launcher"
JAVA_HOME=$jdk
expect "a failed build runs nothing" "*defsmith: the build failed, exit 3" env AFTER=false "$launcher"
expect "the jar of a failed build is not trusted" "$built" env AFTER="sleep 1; touch core/src/main/A.java; sleep 1; touch tools/target/defsmith.jar" "$launcher"
expect "an edit during a build needs another" "$built" "$launcher"
expect "nothing is built twice" "new, exit 0" "$launcher"
rm "a checkout/core/src/main/A.java"
expect "a deleted source needs a build" "$built" "$launcher"
