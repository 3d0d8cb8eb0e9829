#!/usr/bin/env bash
# A local judge. Keep to bash 3.2 and to tools that stock macOS and Git Bash both have.

set +aefuC -o pipefail # The + undoes options such as those of `bash -eu run_samples.sh`.
set +o posix           # In that mode, as under `sh`, `ulimit -f` counts blocks of 512 bytes, not 1024.

for_hj43='For HJ43, add hj43 hj43-limits to the command.'
usage="usage: run_samples.sh [-c COMMAND] [-t SECONDS] [CASE...]
Judges src/main.rs on the cases in samples/ and samples/all/.
  CASE        run just these: a case or its folder as printed, a FILE.in with FILE.out
              beside it, or a folder of those (in a folder named all, with --all)
  -c COMMAND  judge this shell command instead; with no CASE, on samples/5x5-*
  -t SECONDS  the time limit for each case (default 2)
  --          no option follows
$for_hj43"
max_output_mib=300 # The longest shortest route prints about 140.
max_output_bytes=$((max_output_mib * 1024 * 1024))
not_ascii='\200-\377'
command=''
limit=2
solution=''
explained=''
advice=''
tallied=''
names=()
passed=0
failed=0
skipped=0
users_locale=${LC_ALL-unset}
export LC_ALL=C # The tools must take any bytes.

# ---- Running a solution. Each case has its own folder, $dir. ----

# start INPUT FLAG. Only the last line writes to the case's stderr, so that an unsupported
# `ulimit` is not blamed on the solution.
start() {
    ulimit -c 0
    ulimit -f $((max_output_mib * 1024))
    set +o pipefail  # An exported SHELLOPTS would pass it on.
    export -n LC_ALL # To unset it here can crash Homebrew's bash.
    [[ $users_locale == unset ]] || export LC_ALL=$users_locale
    exec "$BASH" -c "$command$2" <"$1" >"$dir/output" 2>"$dir/stderr"
}

watchdog() {
    if sleep "$limit"; then
        : >"$dir/late"
    elif (($? != 137)); then # That is the KILL from `stop`.
        : >"$dir/untimed"
    fi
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
    echo "A source file must be compiled first, as in: g++ -DONLINE_JUDGE -o mine mine.cpp"
    exit 1
} >&2

# ---- Comparing ----

# A failed step that decides the verdict must give up, since the empty texts that it leaves
# would match. One that serves only a note or the report need not.
give_up() {
    echo "run_samples.sh: stopped, since it could not $1" >&2
    exit 1
}

# contains FILE CHARACTERS
contains() {
    local count
    count=$(tr -cd "$2" <"$1" | wc -c) || give_up 'search a text'
    ((count > 0))
}

# Undoes what editors do to a file: a byte order mark, CRLF, no final newline.
unedit() {
    awk 'NR == 1 { sub(/^\357\273\277/, "") }
        { sub(/\r$/, "") }
        { print }
        END { if (!NR) print "" }'
}

# Drops what judges forgive: a blank line is held back until text follows it. Not every
# awk reads past a NUL, so \376, a byte that UTF-8 never uses, stands in for it.
forgive() {
    tr '\000' '\376' | awk '{ sub(/\r$/, "") }
        { lines[held++] = $0 }
        /[^ \t]/ {
            for (n = 0; n < held; n++) print lines[n]
            held = 0
        }'
}

# Leaves the two texts that it compared in $dir, as want and got. CRLF at most doubles
# an answer, so far more output than that is not read, and $qualifier says so.
matches_once_forgiven() {
    local bytes bound
    bytes=$(wc -c <"$dir/expected") || give_up 'measure the expected text'
    bound=$((bytes * 2 + 65536))
    qualifier=''
    ((output_bytes <= bound)) || qualifier='at least '
    forgive <"$dir/expected" >"$dir/want" || give_up "write $dir/want"
    { head -c "$bound" "$dir/output" && echo "${qualifier:+...}"; } | forgive >"$dir/got" || give_up "write $dir/got"
    contains "$dir/output" '\000' && return 1
    cmp -s "$dir/want" "$dir/got" && return 0
    (($? > 1)) && give_up 'compare the texts' # Status 1 says only that they differ.
}

only_white_space_differs() {
    tr -d '[:space:]' <"$dir/want" >"$dir/squeezed"
    tr -d '[:space:]' <"$dir/got" | cmp -s - "$dir/squeezed"
} 2>/dev/null

note_what_was_forgiven() {
    if contains "$dir/output" '\r'; then
        note='forgiven: CRLF'
    elif [[ $(tail -c 1 "$dir/output") ]]; then
        note='forgiven: no final newline'
    else
        note='forgiven: blank lines at the end'
    fi
}

# A text that was cut off is exactly as long as the cap. A longer one had none, as in Git Bash.
note_each_cap_reached() {
    local stderr_bytes cut_off="cut off at $max_output_mib MiB"
    stderr_bytes=$(wc -c <"$dir/stderr")
    ((stderr_bytes != max_output_bytes)) || note+="${note:+, }stderr $cut_off"
    ((output_bytes != max_output_bytes)) || note+="${note:+, }output $cut_off"
}

note_how_it_ended() {
    ((status <= 128)) || signal=$(kill -l "$status" 2>/dev/null)
    note="exit status $status${signal:+ ($signal)}"
    note_each_cap_reached
    if [[ -s $dir/output ]] && matches_once_forgiven; then
        note+=', though the output was right'
    fi
}

note_how_it_differs() {
    if [[ ! -s $dir/output ]]; then
        note='nothing was printed'
    elif [[ ! -s $dir/got ]]; then
        note='only blank lines were printed'
    elif only_white_space_differs; then
        note='only white space differs'
    elif contains "$dir/output" "$not_ascii" && ! contains "$dir/expected" "$not_ascii"; then
        note='the output has a character that is not ASCII, which may be invisible'
    elif contains "$dir/expected" "$not_ascii" && ! contains "$dir/output" "$not_ascii"; then
        note='the .out file has a character that is not ASCII, which may be invisible'
    fi
    note_each_cap_reached
}

# Sets $verdict, $note and, for a crash, $signal.
decide() {
    note=''
    signal=''
    output_bytes=$(wc -c <"$dir/output") || give_up 'measure the output'
    if [[ -e $dir/late ]]; then
        verdict=TLE
        note_each_cap_reached
    elif ((status != 0)); then
        verdict=RE
        note_how_it_ended
    elif cmp -s "$dir/expected" "$dir/output"; then
        verdict=AC
    elif matches_once_forgiven; then
        verdict=AC
        note_what_was_forgiven
    else
        verdict=WA
        note_how_it_differs
    fi
}

# ---- Reporting ----

# Two awk functions. `slice` is `substr`, less any part of a character that it cut through.
# `legible` makes any bytes fit for a terminal, with `?` for a control character or a byte
# that is not UTF-8.
text_functions='
BEGIN {
    more = "[\200-\277]" # In UTF-8, any byte of a character but its first.
    unfinished = "([\302-\337]|[\340-\357]" more "?|[\360-\364]" more "?" more "?)$"
    # A tab or a printable character of one to four bytes.
    printable = "[\t -~]|\302[\240-\277]|([\303-\337]|[\340-\357]" more "|[\360-\364]" more more ")" more
}
function slice(text, start, count) {
    part = substr(text, start, count)
    # One to three bytes, spelled out since mawk can match too few when some are optional.
    if (start > 1) sub("^(" more more more "|" more more "|" more ")", "", part)
    if (start + count <= length(text)) sub(unfinished, "", part)
    return part
}
function legible(text) {
    while (match(text, "^(" printable ")*") && RLENGTH < length(text))
        text = substr(text, 1, RLENGTH) "?" substr(text, RLENGTH + 2)
    return text
}'

# Keeps 200 bytes of each end of each line. Awk can spend minutes on one huge line, so it gets
# short pieces from `fold`, where \001 stands for a newline. A real \001 becomes `?`. So do a NUL,
# at which some awks end a line, and \377, at which GNU's fold 9.9 and 9.10 end the whole text.
abridge() {
    tr '\n\001\000\377' '\001???' | fold -b -w 1000 | awk '{
            count = split($0, parts, "\001")
            for (n = 1; n <= count; n++) {
                line = line parts[n]
                if (length(line) > 400) line = substr(line, 1, 200) substr(line, length(line) - 199)
                if (n < count) {
                    print line
                    line = ""
                }
            }
        }
        END { if (line != "") print line }'
}

# show FILE FIRST LAST: those lines, indented, and `...` if more follow. A long line loses its middle,
# and keeps more of its end, where a sanitizer's message follows debug prints that ended no line.
show() {
    local file=$1 first=$2 last=$3
    local rows=$((last - first + 1))
    head -n $((last + 1)) <"$file" | tail -n "+$first" | abridge | awk -v rows=$rows "$text_functions"'
        NR > rows { $0 = "..." } # One line too many was read, to learn if there is one.
        { sub(/\r$/, "") }
        length($0) > 250 { $0 = slice($0, 1, 100) "[...]" slice($0, length($0) - 149, 150) }
        { print "      " legible($0) }
        END { if (!NR) print "      (nothing)" }'
}

# excerpt TITLE FILE: lines $first to $last, each from byte $from on. The control bytes,
# 0 to 31, are spelled `^@` to `^_`, so a tab is `^I`. A NUL comes from `forgive` as \376.
excerpt() {
    awk -v title="$1" -v first="$first" -v last="$last" -v from="$from" "$text_functions"'
        NR >= first && NR <= last {
            text = slice($0 "$", from, 30)
            gsub("\376", "^@", text)
            for (n = 1; n < 32; n++) gsub(sprintf("%c", n), sprintf("^%c", n + 64), text)
            rows = rows "\n" (from > 1 ? "..." : "") legible(text)
            if (length($0) + 1 >= from + 30) rows = rows "..."
        }
        END { print title NR (NR == 1 ? " line" : " lines") rows (NR > last ? "\n..." : "") }' <"$2"
}

# side_by_side LEFT RIGHT MARKED_ROW. The files are piped, since awk takes a path such as
# a=b/left for an assignment.
side_by_side() {
    local left_rows width=22
    left_rows=$(($(wc -l <"$1")))
    grep -q '.\{23\}' "$1" && width=36
    cat "$1" "$2" | awk -v left_rows="$left_rows" -v marked="$3" -v width=$width '
        NR <= left_rows { left[NR] = $0 }
        NR > left_rows { right[NR - left_rows] = $0 }
        END {
            for (n = 1; (n in left) || (n in right); n++)
                printf "    %s %-" width "s  %s\n", (n == marked ? ">" : " "), left[n], right[n]
        }'
}

# count_lines FILE. The last line may have no newline for `wc -l` to count.
count_lines() {
    local ended unended
    ended=$(wc -l <"$1")
    unended=$(tail -c 1 <"$1" | tr -d '\n' | wc -c)
    echo $((ended + unended))
}

# Both answers side by side: the first 25 lines, which hold any 5x5 route, or else those
# around the first difference. `cmp -l` lists no byte if one text is the start of the other.
show_difference() {
    local byte line column bytes_in_line from first last
    byte=$(cmp -l "$dir/want" "$dir/got" 2>/dev/null | awk '{ print $1; exit }')
    [[ $byte ]] || byte=$(($(wc -c <"$dir/got") + 1))
    # If SIGPIPE is ignored, the writers complain when `head` has had enough.
    { cat "$dir/want" && echo; } 2>/dev/null | head -c "$byte" >"$dir/so_far"
    line=$(count_lines "$dir/so_far")
    tail -n 1 "$dir/so_far" >"$dir/line"
    column=$(($(tr -d '\200-\277' <"$dir/line" | wc -c))) # Only the first byte of a character counts.
    bytes_in_line=$(wc -c <"$dir/line")
    from=$((bytes_in_line > 25 ? bytes_in_line - 15 : 1))
    first=$((line > 25 ? line - 3 : 1))
    last=$((line > 25 ? line + 3 : 25))
    excerpt 'expected, ' "$dir/want" >"$dir/left"
    excerpt "output, $qualifier" "$dir/got" >"$dir/right"
    echo "    first difference at line $line, column $column (\$ ends a line):"
    side_by_side "$dir/left" "$dir/right" $((line - first + 2))
}

show_output() {
    local lines title=output shown=6
    lines=$(count_lines "$dir/output")
    ((lines <= shown)) || title+=", $lines lines"
    echo "    $title:"
    show "$dir/output" 1 $shown
}

# Prints the number of the line of stderr where a sanitizer's report or a stack trace starts, if one
# does. The patterns make one expression, since BusyBox's grep is slower with several.
find_report_line() {
    local sanitizer='Sanitizer'
    local undefined_sanitizer='[0-9]: runtime error: ' # Its report need not say "Sanitizer".
    # As in `  at dfs (/maze/mine.js:2:59)`, but not a debug line such as `  at (row:3, col:4)`.
    local java_or_node_frame='^[[:space:]]+at .*[./][a-z]+:[0-9]+[:)]'
    local go_heading='^goroutine [0-9]'
    local any="$sanitizer|$undefined_sanitizer|$java_or_node_frame|$go_heading"
    # BusyBox's grep and cut would end a line at a NUL. If SIGPIPE is ignored, `tr` complains
    # when `grep` has had enough.
    tr -d '\000' <"$dir/stderr" 2>/dev/null | grep -a -n -m 1 -E "$any" | cut -d : -f 1
}

# add_part FROM TO. Lines $first to $last of stderr wait to be shown. A part that touches or overlaps
# them extends them. After a gap they are shown, and the new part waits in their place.
add_part() {
    if (($1 > last + 1)); then
        show "$dir/stderr" "$first" "$last"
        first=$1
    fi
    last=$2
}

show_stderr() {
    local lines report_line first=1 last=20
    lines=$(count_lines "$dir/stderr")
    report_line=$(find_report_line)
    echo '    stderr:'
    if [[ $report_line ]]; then
        add_part $((report_line - 30)) $((report_line + 19)) # Above are the last debug lines and the error.
    fi
    # The last lines are found by number, since BusyBox's `tail -n 10` clips a file's long lines.
    add_part $((lines - 9)) "$lines" # Python names its error last.
    show "$dir/stderr" "$first" "$last"
}

suggest_next_steps() {
    if [[ $verdict != WA && ! -s $dir/output && ! -s $dir/stderr ]]; then
        echo '    Buffered output is lost in a crash or a timeout. Print to stderr, which the first failure shows.'
    fi
    # KILL comes from outside the solution, and XFSZ is the runner's own cap on output.
    if [[ $signal && $signal != KILL && $signal != XFSZ ]]; then
        echo '    In C or C++, the address sanitizer can name the line: see "Memory errors" in README.md.'
    fi
    if [[ $folder -ef $root/samples/hj43 || $folder -ef $root/samples/hj43-limits ]]; then
        echo '    For a checklist, and what the largest cases hold, see "Passing HJ43" in README.md.'
    fi
}

# explain INPUT
explain() {
    echo '    input:'
    show "$1" 1 11 # Any maze in samples/hj43 fits.
    if contains "$1" "\r$not_ascii"; then
        echo '    The .in has a CR or a byte that is not ASCII, as from CRLF or a byte order mark.'
        echo '    Many programs misread such a file.'
    fi
    if [[ $verdict == WA ]]; then
        show_difference
    else
        show_output
    fi
    [[ ! -s $dir/stderr ]] || show_stderr
    suggest_next_steps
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
        [[ $2 == *.in || -d $2 ]] || advice="A program goes after -c, in quotes if it has spaces: -c 'python3 mine.py'"
    fi
    printf -v word '%-4s' "$1"
    if [[ -t 1 && -z $NO_COLOR ]]; then
        word=$'\033['${colour}m$word$'\033[0m'
    fi
    name=${name%.in}
    printf '%s %s  %s\n' "$word" "${name//[[:cntrl:]]/?}" "$3"
}

# ---- The cases ----

# judge INPUT EXPECTED
judge() {
    local dir=$tmp/$((passed + failed)) TIMEFORMAT=%3Rs flag='' folder
    folder=$(dirname -- "$1") || exit 1
    # The folder may be named in the path, or be `.` or another name for one called all.
    [[ $folder == all || $folder == */all || $folder -ef $folder/../all ]] && flag=' --all'
    mkdir "$dir" || exit 1
    touch "$dir/output" "$dir/stderr" || exit 1 # A tiny limit can strike before `start` makes them.
    unedit <"$2" >"$dir/expected" || give_up "write $dir/expected"
    { time run "$1" "$flag"; } 2>"$dir/time"
    [[ -s $dir/time ]] || give_up "write $dir/time" # So the output may be cut short too.
    [[ ! -e $dir/untimed ]] || give_up "sleep for $limit seconds"
    quit_if_not_a_command
    decide
    report "$verdict" "$1" "$(<"$dir/time")${note:+  $note}"
    if [[ $verdict != AC && -z $explained ]]; then
        explain "$1"
        explained=yes
    fi
    rm -rf "$dir"
}

# judge_file INPUT
judge_file() {
    local expected=${1%.in}.out
    if [[ ! -f $1 || ! -r $1 ]]; then
        report FAIL "$1" 'no readable .in file'
    elif [[ ! -f $expected || ! -r $expected ]]; then
        report FAIL "$1" 'no readable .out file'
    else
        judge "$1" "$expected"
    fi
}

# judge_folder FOLDER PREFIX: judges the cases whose names start so, and counts the rest.
# A lone .out is a case too, so that it fails.
judge_folder() {
    local file
    for file in "$1"/* "$1"/all/*; do
        [[ $file == *.in || ($file == *.out && ! -e ${file%.out}.in) ]] || continue
        if [[ $file == "$1/$2"* ]]; then
            judge_file "${file%.*}.in"
        else
            skipped=$((skipped + 1))
        fi
    done
}

is_named() {
    local name
    for name in "${names[@]}"; do
        [[ $name == "$1" ]] && return 0
    done
    return 1
}

# judge_whole_folder FOLDER
judge_whole_folder() {
    local judged=$((passed + failed))
    judge_folder "${1%/}" ''
    ((passed + failed > judged)) || report FAIL "$1" 'no .in file in this folder'
}

# judge_name CASE
judge_name() {
    if [[ -f $1.in ]]; then
        judge_file "$1.in"
    elif [[ $1 == *.in || (-f $1 && -f $1.out) ]]; then
        judge_file "$1"
    elif [[ -f $root/samples/$1.in ]]; then
        judge_file "$root/samples/$1.in"
    elif [[ -d $1 ]]; then
        judge_whole_folder "$1"
    elif [[ $1 == [!./]* && -d $root/samples/$1 ]]; then # ./hj43 is a path, and may be a program.
        judge_whole_folder "$root/samples/$1"
    elif [[ $1 == *.out ]] && is_named "${1%.out}.in"; then
        return # A pattern such as a* gave both files of a case.
    else
        report FAIL "$1" 'no readable .in file of this name'
    fi
}

# After Ctrl-C, bash may abandon a command and go on to the next. So the tally is in this one.
judge_all() {
    local prefix=5x5-
    if [[ -z $command ]]; then
        prefix=''
        cp -- "$root/src/main.rs" "$tmp" || exit 1
        (cd -- "$tmp" && rustc -O main.rs) || exit 1
        printf -v command %q "$tmp/main"
    fi
    ((${#names[@]} > 0)) || judge_folder "$root/samples" "$prefix"
    for name in "${names[@]}"; do
        judge_name "$name"
    done
    [[ -z $advice ]] || echo "$advice"
    ((skipped == 0)) || echo "$skipped skipped: with -c and no case, only samples/5x5-* run. $for_hj43"
    echo "$passed passed, $failed failed"
    tallied=yes
    ((passed > 0 && failed == 0))
}

# Bash may also exit 0 at once, which only a run that reached its tally may do.
finish() {
    local code=$?
    trap '' HUP INT TERM # `timeout` sends its signal twice.
    stop
    (rm -rf -- "$tmp") # In a subshell, nothing can exit before the check.
    [[ $code != 0 || $tallied ]] || exit 1
}

# ---- The command line ----

misuse() {
    printf 'run_samples.sh: %s\n%s\n' "$1" "$usage" >&2
    exit 2
}

while (($# > 0)); do
    case $1 in
    -c)
        [[ $2 ]] || misuse '-c needs a command'
        command=$2
        shift
        ;;
    -t)
        [[ $2 == *[1-9]* && ${2/./} != *[!0-9]* ]] || misuse '-t needs seconds above 0'
        limit=$2
        shift
        ;;
    -[ct]*) # Split -t5 into -t 5.
        set -- "${1:0:2}" "${1:2}" "${@:2}"
        continue
        ;;
    -h* | --help)
        echo "$usage"
        exit 0
        ;;
    --)
        names+=("${@:2}")
        break
        ;;
    -?*) misuse "unknown option $1" ;;
    *) names+=("$1") ;;
    esac
    shift
done

hash awk cat cmp cut dirname fold grep head mkdir mktemp rm sleep tail touch tr wc || exit 1
root=$(dirname -- "$0") || exit 1
tmp=$(mktemp -d "${TMPDIR:-/tmp}/run_samples.XXXXXX") || exit 1
trap finish EXIT
trap 'exit 130' INT # Untrapped, bash carries on if the tool that it is waiting for ends normally.
judge_all
