# shellcheck shell=bash
_caniload() {
    # COMP_WORDS splits at = and a stack has that in it, so the line is split again at spaces alone.
    local line=${COMP_LINE:0:COMP_POINT} words
    read -r -a words <<<"$line"
    [[ $line != *[[:space:]] ]] || words+=("")
    mapfile -t COMPREPLY < <("$1" --complete "${words[@]:1}" 2>/dev/null)
    [[ ${COMPREPLY[0]-} != *= ]] || compopt -o nospace 2>/dev/null
    # Readline replaces only what follows the last = of the word.
    if [[ ${words[-1]} == *=* && $COMP_WORDBREAKS == *=* ]]; then
        local kept=${words[-1]%=*}= i
        for i in "${!COMPREPLY[@]}"; do
            COMPREPLY[i]=${COMPREPLY[i]:${#kept}}
        done
    fi
}
complete -o default -F _caniload caniload
