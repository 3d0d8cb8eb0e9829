//! The right answers, found by slow searches that share nothing with the program's.

use super::grid::{Cell, Grid};

fn extend(grid: &Grid, visited: &mut Vec<Cell>, route: &mut String, lines: &mut String) {
    let here = visited[route.len()];
    if here == grid.exit() {
        lines.push_str(route);
        return lines.push('\n');
    }
    for way in "NSWE".chars() {
        if let Some(next) = grid.after(here, way).filter(|next| !visited.contains(next)) {
            visited.push(next);
            route.push(way);
            extend(grid, visited, route, lines);
            route.pop();
            visited.pop();
        }
    }
}

/// A line for each route.
pub fn naive_routes(grid: &Grid) -> String {
    let mut lines = String::new();
    if grid.is_open((0, 0)) {
        extend(grid, &mut vec![(0, 0)], &mut String::new(), &mut lines);
    }
    lines
}

/// The routes that share the shortest length.
pub fn shortest_routes(grid: &Grid) -> Vec<String> {
    let mut routes: Vec<_> = naive_routes(grid).lines().map(String::from).collect();
    let least = routes.iter().map(String::len).min();
    routes.retain(|route| Some(route.len()) == least);
    routes
}

pub fn cell_line((row, col): Cell) -> String {
    format!("({}, {})\n", row, col)
}

/// Keeping the first arrival picks the shortest route that sorts first, with E < W < S < N.
/// This finds it another way: relax the distances to the exit, then descend them greedily.
fn first_shortest_route(grid: &Grid) -> Option<String> {
    let far = grid.rows * grid.cols;
    let mut distance = vec![vec![far; grid.cols]; grid.rows];
    distance[grid.rows - 1][grid.cols - 1] = 0;
    let moves = |here| {
        let ways = "EWSN".chars();
        ways.filter_map(move |way| Some((way, grid.after(here, way)?)))
    };
    let mut before = Vec::new();
    while before != distance {
        before = distance.clone();
        for (row, col) in (0..far).rev().map(|n| (n / grid.cols, n % grid.cols)) {
            for (_, (r, c)) in moves((row, col)) {
                distance[row][col] = distance[row][col].min(distance[r][c] + 1);
            }
        }
    }
    if !grid.is_open((0, 0)) || distance[0][0] == far {
        return None;
    }
    let (mut here, mut route) = ((0, 0), String::new());
    while here != grid.exit() {
        let (way, next) = moves(here).min_by_key(|&(_, (r, c))| distance[r][c])?;
        route.push(way);
        here = next;
    }
    Some(route)
}

pub fn cell_lines(grid: &Grid, route: &str) -> String {
    grid.walk(route).into_iter().map(cell_line).collect()
}

/// What the program must print for this maze.
pub fn answer(grid: &Grid, drawn: bool) -> String {
    match first_shortest_route(grid) {
        None => "-1\n".to_string(),
        Some(route) if drawn => route + "\n",
        Some(route) => cell_lines(grid, &route),
    }
}
