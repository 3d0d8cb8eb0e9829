# Solves the 5x5 problem, making the one mistake that the variable `mistake` names.
# Cells are numbered 0 to 24, row by row.

# Enters the cell that move 1 to 4 (east, west, south, north) leads to, or returns -1.
function enter(from, move,    to) {
    if ((mistake == "no-west" && move == 2) || (mistake == "no-north" && move == 4)) return -1
    if (mistake != "across-the-edge" && ((move == 1 && from % 5 == 4) || (move == 2 && from % 5 == 0))) return -1
    to = from + offset[move]
    if (to < 0 || to > 24 || wall[to] || to in parent) return -1
    parent[to] = from
    return to
}

function breadth_first(    queue, head, tail, move, to) {
    queue[0] = 0
    for (head = tail = 0; head <= tail; head++)
        for (move = 1; move <= 4; move++)
            if ((to = enter(queue[head], move)) >= 0) queue[++tail] = to
}

function depth_first(from,    move, to) {
    for (move = 1; move <= 4; move++)
        if ((to = enter(from, move)) >= 0) depth_first(to)
}

function print_route(cell,    row, col) {
    if (cell) print_route(parent[cell])
    row = int(cell / 5)
    col = cell % 5
    if (mistake == "swapped") printf "(%d, %d)\n", col, row
    else printf (mistake == "no-space" ? "(%d,%d)\n" : "(%d, %d)\n"), row, col
}

{ for (field = 1; field <= NF; field++) wall[cells++] = $field + 0 }

END {
    split("1 -1 5 -5", offset)
    parent[0] = 0
    if (mistake == "depth-first") depth_first(0); else breadth_first()
    if (24 in parent) print_route(24)
}
