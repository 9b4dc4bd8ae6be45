# Sourced by limits.t.
# shellcheck shell=sh

# AddressSanitizer reserves terabytes of address space, so ulimit -v cannot be used with it.
sanitized() { grep -q __asan_init "$(command -v caniload)"; }

# capped MEBIBYTES ARGS...: caniload, with that much memory and ten seconds of processor time.
# Both its outputs become standard output.
# shellcheck disable=SC3045 # dash, bash and BusyBox all have these two
capped() (
    sanitized || ulimit -v $(($1 * 1024))
    ulimit -t 10
    shift
    exec caniload "$@" 2>&1
)

# repeat COUNT TEXT
repeat() { head -n "$1" < <(yes "$2") | tr -d '\n'; }

# padded MEBIBYTES START FILE: a sparse file, one byte longer than that.
padded() { printf '%s' "$2" >"$3" && truncate -s $(($1 * 1024 * 1024 + 1)) "$3"; }

# includes COUNT: 1.sdf includes 2.sdf, and so on for COUNT includes.
includes() {
    for i in $(seq "$1"); do
        echo "<sdf><model name='m'><include><uri>$((i + 1)).sdf</uri></include></model></sdf>" >"$i.sdf"
    done
    echo "<sdf><model name='m'><link name='l'><visual name='v'><geometry><mesh><uri>plain.gltf</uri>
</mesh></geometry></visual></link></model></sdf>" >"$(($1 + 1)).sdf"
}
