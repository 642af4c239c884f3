#!/bin/sh
# Times validate on generated mod lists beside xmllint, and the loader API beside a plain JDK loader.
# Needs hyperfine, xmllint and GNU time. Build first: mvn -Pbenchmarks -DskipTests package
set -eu
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

run() {
  class=$1
  shift
  java -cp benchmarks/target/benchmarks.jar "dev.defsmith.benchmarks.load.$class" "$@"
}

for mods in 8 40 400; do run Generator "$work/$mods" $mods; done
for potion in $(seq 20); do
  echo "<ItemDef Id='Potion$potion'><Categories><li>Potion</li></Categories><Aspects>
    <li Class='PotionAspect'><Params Power='$potion' Range='2'/>
      <Effect Class='MagicEffect'><Id>HealCritical</Id></Effect></li></Aspects></ItemDef>"
done | { echo '<Defs>' && cat && echo '</Defs>'; } >"$work/Potions.xml"

hyperfine --warmup 1 --runs 7 --style basic \
  -n 'xmllint, 400 mods' "find '$work/400' -name '*.xml' -exec xmllint --noout {} +" \
  -n 'validate, 400 mods' "./defsmith validate '$work/400'" \
  -n 'validate, 40 mods' "./defsmith validate '$work/40'" \
  -n 'validate, 20 defs' "./defsmith validate '$work/Potions.xml'"
for mods in 40 400; do
  env time -f "peak memory, $mods mods: %M KB" ./defsmith validate "$work/$mods"
done

# The baseline's time grows with defs times operations, so it gets only the small list.
run Baseline "$work/8"
run ApiBenchmark "$work/8"
run ApiBenchmark "$work/400"
