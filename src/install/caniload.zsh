#compdef caniload
local -a choices
choices=(${(f)"$(${words[1]} --complete "${(@)words[2,CURRENT]}" 2>/dev/null)"})
if (( ${#choices} )); then
    compadd -Q -M 'm:{a-zA-Z}={A-Za-z}' -S '' -- ${(M)choices:#*=}
    compadd -Q -M 'm:{a-zA-Z}={A-Za-z}' -- ${choices:#*=}
    return 0
fi
_files
