#!/usr/bin/env bash
# A local judge. Keep to bash 3.2 and to tools that stock macOS and Git Bash both have.

usage="usage: run_samples.sh [-c COMMAND] [-t SECONDS] [CASE...]
Judges src/main.rs on every case in samples/.
  CASE        run just these: a name as printed, or a FILE.in with FILE.out beside it
              (a case in a folder named all runs with --all)
  -c COMMAND  judge this shell command instead; with no CASE, on samples/5x5-*
  -t SECONDS  the time limit for each case (default 2)"
max_output_mib=300 # The longest shortest route prints about 140.
root=$(dirname -- "$0")
command=''
limit=2
solution=''
explained=''
passed=0
failed=0
users_locale=$LC_ALL
export LC_ALL=C # The tools must take any bytes, and `cmp` must speak English.

# ---- Running a solution. Each case has its own folder, $dir. ----

# start INPUT FLAG. Only the last line writes to the case's stderr, so that an unsupported
# `ulimit` is not blamed on the solution.
start() {
    ulimit -c 0
    ulimit -f $((max_output_mib * 1024))
    LC_ALL=$users_locale exec "$BASH" -c "$command$2" <"$1" >"$dir/output" 2>"$dir/stderr"
}

watchdog() {
    sleep "$limit" || return
    : >"$dir/late"
    kill -s KILL -- "-$solution"
}

# Kills the process groups of the solution and the watchdog. A process that has left its
# group lives on, but the files that it holds belong to no later case.
stop() {
    for group in $solution $(jobs -p); do
        kill -s KILL -- "-$group"
        wait "$group"
    done
    solution=''
} 2>/dev/null

# run INPUT FLAG: sets $status.
run() {
    set -m # Each job gets a process group of its own.
    start "$1" "$2" &
    solution=$!
    watchdog &
    set +m
    wait "$solution"
    status=$?
    stop
} 2>/dev/null

# A shell that cannot start a command says so under its own name, and exits 126 or 127.
quit_if_not_a_command() {
    ((status == 126 || status == 127)) || return
    local complaint
    read -r complaint <"$dir/stderr"
    [[ $complaint == "$BASH: "* ]] || return
    echo "$complaint"
    echo "run_samples.sh: -c takes a command, such as ./mine or 'python3 mine.py'."
    echo "A source file must be compiled first, as in: g++ -o mine mine.cpp"
    exit 1
} >&2

# ---- Comparing ----

size() {
    echo $(($(wc -c <"$1")))
}

# Undoes what editors do to a file: a byte order mark, CRLF, no final newline.
unedit() {
    awk 'NR == 1 { sub(/^\357\273\277/, "") }
        { sub(/\r$/, "") }
        { print }
        END { if (!NR) print "" }'
}

# Drops what judges forgive: a blank line is held back until text follows it. Not every
# awk reads past a NUL. The end mark gives `cmp` a byte to report in a short file.
forgive() {
    tr '\000' '?' | awk '{ sub(/\r$/, "") }
        { lines[held++] = $0 }
        /[^ \t]/ {
            for (n = 0; n < held; n++) print lines[n]
            held = 0
        }
        END { print "<end>" }'
}

# CRLF at most doubles an answer, so far more output than that need not be read.
bounded_output() {
    local bound=$(($(size "$dir/expected") * 2 + 65536))
    head -c "$bound" "$dir/output"
    (($(size "$dir/output") <= bound)) || echo '...'
}

# Leaves the two texts that it compared in $dir, as want and got.
matches_once_forgiven() {
    forgive <"$dir/expected" >"$dir/want"
    bounded_output | forgive >"$dir/got"
    cmp -s "$dir/want" "$dir/got"
}

only_white_space_differs() {
    cmp -s <(tr -d '[:space:]' <"$dir/want") <(tr -d '[:space:]' <"$dir/got")
}

what_was_forgiven() {
    if (($(tr -cd '\r' <"$dir/output" | wc -c) > 0)); then
        echo 'CRLF'
    elif [[ $(tail -c 1 "$dir/output") ]]; then
        echo 'no final newline'
    else
        echo 'blank lines at the end'
    fi
}

how_it_ended() {
    local signal=''
    ((status <= 128)) || signal=$(kill -l "$status" 2>/dev/null)
    printf 'exit status %s' "$status${signal:+ ($signal)}"
    (($(size "$dir/output") >> 20 < max_output_mib)) || echo ", output cut off at $max_output_mib MiB"
}

# Sets $verdict and $note.
decide() {
    note=''
    if [[ -e $dir/late ]]; then
        verdict=TLE
    elif ((status != 0)); then
        verdict=RE
        note=$(how_it_ended)
    elif cmp -s "$dir/expected" "$dir/output"; then
        verdict=AC
    elif matches_once_forgiven; then
        verdict=AC
        note="forgiven: $(what_was_forgiven)"
    elif only_white_space_differs; then
        verdict=WA
        note='only white space differs'
    else
        verdict=WA
    fi
}

# ---- Reporting ----

printable() {
    tr -d '\r' | tr '\000-\010\013-\037\177' '?'
}

# show TITLE: prints its input under that title.
show() {
    echo "    $1:"
    printable | awk '{ print "      " $0 }
        END { if (!NR) print "      (nothing)" }'
}

# show_start TITLE FILE
show_start() {
    head -c 400 <"$2" | head -n 6 >"$dir/start"
    show "$1" <"$dir/start"
    (($(size "$dir/start") == $(size "$2"))) || echo '      ...'
}

# excerpt FILE BYTE: 4 KiB from that byte on, with invisible characters spelled out.
excerpt() {
    tail -c "+$2" "$1" | head -c 4096 | cat -et | cut -b 1-72
} 2>/dev/null

# Of a unified diff, the first change, at most three lines a side, and the line after it.
first_change() {
    awk 'NR <= 3 { next }
        { count = ++seen[substr($0, 1, 1)] }
        count <= 3 { print }
        count == 4 { print substr($0, 1, 1) "..." }
        /^ / { exit }'
}

# Starts at the first line that differs or, far into a line, just before the difference.
show_difference() {
    local byte line column from
    # `cmp` says "want got differ: char 12, line 2".
    read -r _ _ _ _ byte _ line < <(cd -- "$dir" && cmp want got)
    byte=${byte%,}
    column=$(($(head -c "$byte" "$dir/want" | tail -n 1 | wc -c)))
    from=$((column > 16 ? byte - 16 : byte - column + 1))
    diff -u <(excerpt "$dir/want" "$from") <(excerpt "$dir/got" "$from") | first_change |
        show "from line $line, column $column (- expected, + output, \$ end of line)"
}

# explain INPUT
explain() {
    show_start input "$1"
    if [[ $verdict == WA ]]; then
        show_difference
    else
        show_start output "$dir/output"
    fi
    if [[ -s $dir/stderr ]]; then
        tail -c 500 "$dir/stderr" | tail -n 5 | show 'end of stderr'
    fi
}

# report VERDICT INPUT REMARK: counts the case and prints its line.
report() {
    local name=${2#"$root/samples/"} colour word
    if [[ $1 == AC ]]; then
        colour=32
        passed=$((passed + 1))
    else
        colour=31
        failed=$((failed + 1))
    fi
    printf -v word '%-4s' "$1"
    if [[ -t 1 && -z $NO_COLOR ]]; then
        word=$'\033['${colour}m$word$'\033[0m'
    fi
    name=${name%.in}
    printf '%s %s  %s\n' "$word" "${name//[[:cntrl:]]/?}" "$3"
}

# ---- The cases ----

flag_for() {
    local folder=${1%"${1##*/}"}
    if [[ /$folder == */all/ || $folder. -ef $folder../all ]]; then
        echo ' --all'
    fi
}

# judge INPUT EXPECTED
judge() {
    local dir=$tmp/$((passed + failed)) TIMEFORMAT=%3Rs flag
    flag=$(flag_for "$1")
    mkdir "$dir" || exit 1
    touch "$dir/output" "$dir/stderr" # A tiny limit can strike before `start` makes them.
    unedit <"$2" >"$dir/expected"
    { time run "$1" "$flag"; } 2>"$dir/time"
    quit_if_not_a_command
    decide
    report "$verdict" "$1" "$(<"$dir/time")${note:+  $note}"
    if [[ $verdict != AC && -z $explained ]]; then
        explain "$1"
        explained=yes
    fi
    rm -rf "$dir"
}

# judge_case NAME_OR_FILE
judge_case() {
    local input=$1
    if [[ -f $1.in ]]; then
        input=$1.in
    elif [[ ! -f $1.out && -f $root/samples/$1.in ]]; then
        input=$root/samples/$1.in
    fi
    local expected=${input%.in}.out
    if [[ ! -f $input || ! -r $input ]]; then
        report FAIL "$input" 'no readable .in file'
    elif [[ ! -f $expected || ! -r $expected ]]; then
        report FAIL "$input" 'no readable .out file'
    else
        judge "$input" "$expected"
    fi
}

# ---- The command line ----

misuse() {
    printf 'run_samples.sh: %s\n%s\n' "$1" "$usage" >&2
    exit 2
}

# `getopts` would report --all as the letter -, so $argument keeps the word that it reads.
while argument=${!OPTIND} && getopts :c:t:h option; do
    [[ $argument == --help ]] && option=h
    case $option in
    c)
        [[ $OPTARG ]] || misuse '-c needs a command'
        command=$OPTARG
        ;;
    t)
        [[ $OPTARG == *[1-9]* && ${OPTARG/./} != *[!0-9]* ]] || misuse '-t needs seconds above 0'
        limit=$OPTARG
        ;;
    h)
        echo "$usage"
        exit 0
        ;;
    :) misuse "-$OPTARG needs a value" ;;
    *) misuse "unknown option $argument" ;;
    esac
done
shift $((OPTIND - 1))

if (($# == 0)); then
    for file in "$root"/samples/* "$root"/samples/all/*; do
        [[ -z $command || $file == "$root"/samples/5x5-* ]] || continue
        if [[ $file == *.in || ($file == *.out && ! -e ${file%.out}.in) ]]; then
            set -- "$@" "${file%.*}.in"
        fi
    done
fi

tmp=$(mktemp -d "${TMPDIR:-/tmp}/run_samples.XXXXXX") || exit 1
trap 'stop; rm -rf -- "$tmp"' EXIT
trap 'exit 130' INT
if [[ -z $command ]]; then
    cp -- "$root/src/main.rs" "$tmp" || exit 1
    (cd -- "$tmp" && rustc -O main.rs) || exit 1
    printf -v command %q "$tmp/main"
fi
for name in "$@"; do
    judge_case "$name"
done
echo "$passed passed, $failed failed"
((passed > 0 && failed == 0))
