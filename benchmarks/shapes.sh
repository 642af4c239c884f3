#!/bin/sh
# Times mod lists of unusual shapes through the command line, the API and the language server, beside xmllint.
# Arguments name the shapes; there are all by default. Needs hyperfine, xmllint and GNU find.
# Build first: mvn -Pbenchmarks -DskipTests package
set -eu
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

run() {
  class=$1
  shift
  java -cp benchmarks/target/benchmarks.jar "dev.defsmith.benchmarks.$class" "$@"
}

run load.Shapes "$work"
for list in "$work"/*; do
  shape=$(basename "$list")
  case " ${*:-$shape} " in *" $shape "*) echo "== $shape" ;; *) continue ;; esac
  # The largest def file is the one to edit. Zips have none, so they get a loose one.
  file=$(find "$list" -path '*/Defs/*.xml' -printf '%s %p\n' | sort -n | tail -1 | cut -d' ' -f2-)
  if [ -z "$file" ]; then
    file=$list/Loose.xml
    echo '<Defs></Defs>' >"$file"
  fi
  hyperfine --warmup 1 --runs 3 --style basic --ignore-failure \
    -n xmllint "find '$list' -name '*.xml' -exec xmllint --noout {} +" \
    -n validate "./defsmith validate '$list'" 2>/dev/null | grep -E 'Benchmark|Time'
  run load.ShapeBenchmark "$list" "$file"
  run lsp.LspBenchmark ./defsmith any "$list" "$file"
done
