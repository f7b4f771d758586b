"""One function a command, each true for yes. Each imports only what it needs, for a quick start."""

from argparse import Namespace

from freecell.cli.sources import check_stdin_once, position_of, read_file, read_source, read_sources
from freecell.notation import MAX_SOLUTION_BYTES, read_solution
from freecell.position import MAX_CELLS


def serve(options: Namespace) -> bool:
    from freecell import hosting

    hosting.serve(options.port)
    return True


def export(options: Namespace) -> bool:
    from pathlib import Path

    from freecell import hosting

    hosting.export(Path(options.directory))
    return True


def deal(options: Namespace) -> bool:
    print(position_of(read_source(options.source, MAX_CELLS), MAX_CELLS))
    return True


def solve(options: Namespace) -> bool:
    from freecell.cli.solving import Settings, print_answers

    check_stdin_once(options.sources)
    groups = [read_sources(word, options.cells) for word in options.sources]
    return print_answers(groups, Settings(options.cells, options.short, options.json), options.jobs)


def check(options: Namespace) -> bool:
    check_stdin_once([options.source, options.moves])
    source = read_source(options.source, options.cells)
    position = position_of(source, options.cells)
    solution = read_file(options.moves, MAX_SOLUTION_BYTES, lambda text: read_solution(text, position))
    if solution.won:
        print(f"Won with a score of {len(solution.moves)}.")
    elif isinstance(source, int) and solution.deal not in (None, source):
        print(solution.problem, f"The solution’s title says that it is for deal {solution.deal}.")
    else:
        print(solution.problem)
    return solution.won
