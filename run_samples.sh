#!/usr/bin/env bash
# A local judge. Keep to bash 3.2 and POSIX tools, which is all that a stock macOS has.

usage="usage: run_samples.sh [-c COMMAND] [-t SECONDS] [FILE.in...]
Judges src/main.rs on every case in samples/, byte for byte.
  FILE.in     run just these, each against the .out beside it (in a folder all: with --all)
  -c COMMAND  judge this shell command instead; with no files, on samples/5x5-*
  -t SECONDS  the time limit for each case (default 2)"
max_output_mib=300 # The longest shortest route prints about 140.
command='' limit=2 solution='' passed=0 failed=0
root=$(dirname -- "$0")

misuse() {
    printf 'run_samples.sh: %s\n%s\n' "$1" "$usage" >&2
    exit 2
}

size() { echo $(($(wc -c <"$1"))); }

first_bytes() { dd bs="$1" count=1 2>/dev/null; }

# Ends the solution and its watchdog, each with every process that it started.
stop() {
    for group in $solution $(jobs -p); do kill -s KILL -- "-$group"; wait "$group"; done
    solution=''
} 2>/dev/null

# run INPUT FLAG: sets $status, and leaves output, stderr and, past the limit, late in $tmp.
run() {
    rm -f "$tmp/late"
    set -m # Each job gets a process group of its own.
    (ulimit -c 0 -f $((max_output_mib * 1024)); exec "$BASH" -c "$command$2") \
        <"$1" >"$tmp/output" 2>"$tmp/stderr" &
    solution=$!
    (sleep "$limit" && : >"$tmp/late" && kill -s KILL -- "-$solution") &
    set +m
    wait "$solution"
    status=$?
    stop
} 2>/dev/null

# Undoes what editors do to a file: a byte order mark, CRLF, no final newline.
unedit() {
    LC_ALL=C awk 'NR == 1 { sub(/^\357\273\277/, "") } { sub(/\r$/, ""); print } END { if (!NR) print "" }'
}

# The first ten lines that differ, in pairs. A long pair is cut to where it starts to differ.
show_diff() (
    cd -- "$tmp" || exit
    export LC_ALL=C
    for side in expected output; do
        { first_bytes $(($(size expected) + 65536)) <$side | tr '\000' '?'; echo '<EOF>'; } >$side.text
    done
    echo '    (- expected, + output, $ end of line)'
    awk 'function show(sign, text) {
            if (text !~ /<EOF>$/) text = text "$"
            text = (same ? "..." : "") substr(text, same + 1, 64) (length(text) > same + 64 ? "..." : "")
            gsub(/\t/, "\\t", text); gsub(/\r/, "\\r", text); gsub(/[^ -~]/, "?", text)
            print "    " sign " line " NR ": " text
        }
        (getline got <"output.text") <= 0 || pairs == 10 { exit }
        $0 "" != got "" {
            same = 0
            for (step = 268435456; step >= 32; step /= 2) # 2^28; not every awk has powers.
                if (substr($0, 1, same + step) == substr(got, 1, same + step)) same += step
            show("-", $0); show("+", got); pairs++
        }' expected.text
)

# report VERDICT DETAIL: counts and prints the case $name.
report() {
    local shown=${name%.in} colour=31 verdict
    if [[ $1 == AC ]]; then colour=32 passed=$((passed + 1)); else failed=$((failed + 1)); fi
    printf -v verdict '%-4s' "$1"
    if [[ -t 1 && -z $NO_COLOR ]]; then verdict=$'\033['${colour}m$verdict$'\033[0m'; fi
    printf '%s %s  %s\n' "$verdict" "${shown//[[:cntrl:]]/?}" "$2"
}

judge() {
    local name=${1#"$root/samples/"} expected=${1%.in}.out folder=${1%"${1##*/}"} flag='' TIMEFORMAT=%3Rs took
    [[ -f $1 && -r $1 ]] || { report FAIL 'no readable .in file'; return; }
    [[ -f $expected && -r $expected ]] || { report FAIL 'no readable .out file'; return; }
    if [[ /$folder == */all/ || $folder. -ef $folder../all ]]; then flag=' --all'; fi
    unedit <"$expected" >"$tmp/expected"
    { time run "$1" "$flag"; } 2>"$tmp/time"
    took=$(<"$tmp/time")
    if [[ -e $tmp/late ]]; then
        report TLE "$took"
    elif ((status != 0)); then
        report RE "$took"
        echo "    exit status $status"
        (($(size "$tmp/output") >> 20 < max_output_mib)) || echo "    output cut off at $max_output_mib MiB"
        first_bytes 1024 <"$tmp/stderr" | LC_ALL=C awk 'NR <= 10 { print "    " $0 }'
    elif cmp -s -- "$tmp/expected" "$tmp/output"; then
        report AC "$took"
    else
        report WA "$took"
        show_diff
    fi
}

[[ $1 == --help ]] && set -- -h
while getopts :c:t:h option; do
    case $option in
    c) [[ $OPTARG ]] || misuse '-c needs a command'; command=$OPTARG ;;
    t) [[ $OPTARG == *[1-9]* && ${OPTARG/./} != *[!0-9]* ]] || misuse '-t needs seconds above 0'; limit=$OPTARG ;;
    h) echo "$usage"; exit ;;
    :) misuse "-$OPTARG needs a value" ;;
    *) misuse "unknown option -$OPTARG" ;;
    esac
done
shift $((OPTIND - 1))
if (($# == 0)); then
    for file in "$root"/samples/* "$root"/samples/all/*; do
        [[ -z $command || $file == "$root"/samples/5x5-* ]] || continue
        [[ $file == *.in || ($file == *.out && ! -e ${file%.out}.in) ]] && set -- "$@" "${file%.*}.in"
    done
fi

tmp=${TMPDIR:-/tmp}/run_samples.$$.$RANDOM
mkdir -m 700 -- "$tmp" || exit 1
trap 'stop; rm -rf -- "$tmp"' EXIT
trap 'exit 130' INT
if [[ -z $command ]]; then
    cp -- "$root/src/main.rs" "$tmp" && (cd -- "$tmp" && rustc -O main.rs) || exit 1
    printf -v command %q "$tmp/main"
fi
for input; do judge "$input"; done
echo "$passed passed, $failed failed"
((passed > 0 && failed == 0))
