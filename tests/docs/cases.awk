# Turns the commands in Markdown files into command-line cases (tests/cli/run_cases.c).
#
# A `console` block holds "$ command" lines and their output at 100 columns, with … for what is left
# out. In any other block, each line that starts with caniload or sqlite3 is a command. None may exit 2.
#
# Commands that reach outside the scratch folder are not run: an option that does not exist is added to
# the end, and the refusal must be of that one, which shows that all before it were understood.

function start(command) {
    sub(/ +# .*/, "", command)
    sub(/^sudo /, "", command)
    print "# " FILENAME ":" FNR
    outside = command ~ /caniload (import|probe|upgrade|hook)|=@|installed|--root|stack lock [a-z]+$/
    if (outside) {
        sub(/^.*\| *caniload/, "caniload", command)
        sub(/ +[<>|] .*/, "", command)
        print "$ export CONDA_PREFIX=prefix; " command " --end-of-example"
        print "exit 2"
        print "2> unknown option '--end-of-example'"
    } else {
        print "$ " (prepared++ ? "" : "cp -R \"$SAMPLES\"/. . && ") "export COLUMNS=100; " command "; case $? in 0|1|3) ;; *) false ;; esac"
        if (command ~ /^sqlite3/) {
            print "$ " command
        }
    }
}

/^ *```/ {
    fenced = !fenced
    console = fenced && /console/
    next
}
!fenced { next }
{
    line = $0
    while (line ~ /\\$/ && (getline more) > 0) {
        sub(/\\$/, "", line)
        line = line more
    }
    sub(/^ +/, "", line)
}
line ~ /^(\$ )?(sudo )?(caniload|sqlite3) / || line ~ /\| *caniload / {
    sub(/^\$ /, "", line)
    start(line)
    next
}
console && !outside {
    count = split(line, parts, "…")
    for (i = 1; i <= count; i++) {
        gsub(/^ +| +$/, "", parts[i])
        if (parts[i] != "") {
            print "> " parts[i]
        }
    }
}
