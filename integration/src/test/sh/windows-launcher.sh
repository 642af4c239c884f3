#!/bin/sh
# Tests defsmith.cmd under Wine. Run it after mvn package, with the folder of a JDK for Windows as its argument.
set -eu
root=$(cd "$(dirname "$0")/../../../.." && pwd)
export WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8
JAVA_HOME=$(winepath --windows "$1")
export JAVA_HOME
# shellcheck source=integration/src/test/sh/expect.sh
. "$root/integration/src/test/sh/expect.sh"

# windows LINE: runs a line of a batch file, and drops Wine's own remarks.
windows() {
  printf '@echo off\r\n%s\r\n' "$1" >line.cmd
  wine cmd /c line.cmd </dev/null >out 2>&1 && status=0 || status=$?
  tr -d '\r' <out | sed '/^wine: /d'
  return "$status"
}

unzip -q "$root"/tools/target/defsmith-*.zip
home="a folder (x86)"
mv defsmith-* "$home"
mkdir -p "my mods!/Tränke/Defs"
echo '<ItemDef Id="Elixir"/>' >"my mods!/Tränke/Defs/a.xml"
ln -s "$root/examples/mods" examples
launcher="\"$home\\defsmith.cmd\""

expect "the first run works, with blanks and signs in paths" "[0-9]*no errors, exit 0" windows "$launcher validate \"my mods!\""
expect "the archive is used" "*XMLSchemaFactory source: shared objects*, exit 0" \
  windows "set \"DEFSMITH_OPTS=-Xlog:class+load\" & $launcher validate \"my mods!\""
expect "method patches work" "*, exit 0" windows "$launcher simulate examples --quiet"
expect "a quoted argument stays whole" "*true*, exit 0" windows "$launcher query \"my mods!\" --xpath \"count(//ItemDef | //X) > 1\""
expect "the exit code is the command's" "defsmith: unknown command*, exit 2" windows "$launcher valdate"
expect "a missing Java is named" "defsmith: Java 17 or newer is needed*, exit 3" windows "set \"JAVA_HOME=C:\\none\" & $launcher"

# A checkout, with a stand-in for Maven.
mkdir -p bin "a checkout/core/src/main"
cp "$home/defsmith.cmd" "a checkout"
touch "a checkout/pom.xml"
launcher='"a checkout\defsmith.cmd" --version'
built="defsmith: building *-Dquick*Defsmith*, exit 0"
expect "a missing Maven is named" "defsmith: Maven is needed*, exit 3" windows "$launcher"

WINEPATH=$(winepath --windows bin)
export WINEPATH
printf '@echo off\r\necho %%*\r\ncopy /y "..\\%s\\defsmith.jar" tools\\target >nul\r\nexit /b %%RESULT%%\r\n' "$home" >bin/mvn.cmd
touch "$home/defsmith.jar"
export RESULT=1
expect "a failed build runs nothing" "*defsmith: the build failed*, exit 3" windows "$launcher"
RESULT=0
expect "the jar of a failed build is not trusted" "$built" windows "$launcher"
expect "nothing is built twice" "Defsmith*, exit 0" windows "$launcher"
touch "a checkout/core/src/main/A.java"
expect "a new source needs a build" "$built" windows "$launcher"
