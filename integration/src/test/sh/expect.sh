# shellcheck shell=sh
# Moves a test script into a temporary folder, and gives it its one assertion.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work" || exit

# expect BEHAVIOUR PATTERN COMMAND...: all that the command prints, and then its exit code, fit the pattern.
expect() {
  behaviour=$1 pattern=$2
  shift 2
  output=$("$@" 2>&1) && code=0 || code=$?
  # shellcheck disable=SC2254
  case "$output, exit $code" in
    $pattern) echo "ok: $behaviour" ;;
    *) printf '%s\n' "FAILED: $behaviour: $output, exit $code" && exit 1 ;;
  esac
}
