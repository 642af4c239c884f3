#!/bin/sh
# Tests the POSIX launcher on a copy of the built jar. Run it after mvn verify.
set -eu
root=$(cd "$(dirname "$0")/../../../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
home="$work/a folder"
mkdir -p "$home" "$work/my mods/Tränke/Defs"
cp "$root/defsmith" "$root/tools/target/defsmith.jar" "$home"
ln -s "a folder/defsmith" "$work/link"
echo '<ItemDef Id="Elixir"/>' >"$work/my mods/Tränke/Defs/a.xml"
cd "$work"

# check BEHAVIOUR SOURCE: validate prints only its result, and a class that Java does not archive itself is loaded from SOURCE.
check() {
  output=$(LC_ALL=C DEFSMITH_OPTS=-Xlog:class+load:file=classes ./link validate "my mods/Tränke" 2>&1) || true
  case $output in [0-9]*"no errors") ;; *) echo "FAILED: $1: $output" && exit 1 ;; esac
  grep -q "XMLSchemaFactory source: $2" classes || { echo "FAILED: $1: classes are not from $2" && exit 1; }
  echo "ok: $1"
}

check "the first run works through a link, with blanks and accents in paths" "shared objects"
archive=$(ls "$home"/class-archive/*.jsa)
chmod u+w "$archive"

printf 'damage' | dd of="$archive" bs=1 seek=9000000 conv=notrunc 2>/dev/null
touch -t 200001010000 "$archive"
check "an archive that is damaged unnoticed is not used" "jrt:"

dd if=/dev/null of="$archive" bs=1 seek=5000000 2>/dev/null
touch -t 200001010000 "$archive"
check "an archive that is cut short unnoticed is not used" "jrt:"

sleep 1
touch "$archive"
check "a changed archive is made again" "shared objects"

rm -rf "$home/class-archive"
touch "$home/class-archive"
check "a cache that cannot be written does no harm" "jrt:"
