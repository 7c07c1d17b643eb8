import copy
import io
import pickle
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest
from support import CLASH, EMPTY, KILLER, PUZZLE, SOLUTION, numbers

import nonet

ROWS = np.array(numbers(PUZZLE)).reshape(9, 9)


@pytest.mark.parametrize(
    "puzzle",
    [
        PUZZLE.replace(".", "0"),
        f" {PUZZLE}\n",
        str(ROWS),
        nonet.Board(PUZZLE).to_text("unicode"),
        numbers(PUZZLE),
        list(PUZZLE),
        ROWS.tolist(),
        tuple(map(tuple, ROWS)),
        list(ROWS),
        [[cell or None for cell in row] for row in ROWS.tolist()],
        [PUZZLE[start : start + 9] for start in range(0, 81, 9)],
        ROWS,
        ROWS.reshape(81).astype(np.uint8),
        np.asfortranarray(ROWS, dtype=np.float32),
        pd.DataFrame(ROWS).replace(0, np.nan),
    ],
)
def test_every_spelling_is_the_same_board(puzzle: Any) -> None:
    assert nonet.Board(puzzle).line == PUZZLE


def test_a_board_gives_its_cells() -> None:
    board = nonet.Board([[1, 2, 0, 0], [0] * 4, [0] * 4, [0] * 4], constraints=["anti-king"], title="Small")
    assert (str(board), board.size, board.digits) == (
        "sudoku4+givens:12../..../..../....+anti-king",
        4,
        "12" + "." * 14,
    )
    assert board.tolist()[0] == [1, 2, 0, 0]
    assert np.array_equal(nonet.Board(PUZZLE), ROWS)
    assert nonet.Board(board.to_text("fpuzzles")) == board
    with pytest.raises(nonet.InputError, match="sdm"):
        board.to_text("sdm")


def test_a_board_is_a_value() -> None:
    board = nonet.Board(PUZZLE, entries=".." + SOLUTION[2] + "." * 78, marks=[[1, 2]] * 81, title="Monday")
    assert eval(repr(board), {"Board": nonet.Board}) == board == copy.deepcopy(board)
    assert len({board, nonet.Board(board, title="Tuesday"), nonet.Board(PUZZLE)}) == 2
    with pytest.raises(AttributeError):
        board.line = EMPTY


def test_results_and_errors_can_be_pickled() -> None:
    for value in [
        nonet.Board(KILLER, title="K"),
        nonet.rate(PUZZLE),
        nonet.label(PUZZLE),
        nonet.hint(PUZZLE),
    ]:
        pickled = pickle.dumps(value)
        assert vars(pickle.loads(pickled)) == vars(value)
        assert b"nonet._" not in pickled
    with pytest.raises(nonet.NoSolutionError) as raised:
        nonet.solve(CLASH)
    assert pickle.loads(pickle.dumps(raised.value)).cells == ("r1c1", "r1c2")


def test_a_board_draws_itself() -> None:
    drawings = {nonet.Board(puzzle)._repr_svg_() for puzzle in [PUZZLE, EMPTY, CLASH, KILLER, "sudoku4"]}
    assert [ElementTree.fromstring(svg).tag for svg in drawings] == ["{http://www.w3.org/2000/svg}svg"] * 5


def endless() -> list[Any]:
    rows: list[Any] = []
    rows += [rows] * 9
    return rows


@pytest.mark.parametrize(
    ("puzzle", "cause"),
    [
        ("", "no puzzle"),
        (None, "must be a text"),
        (7, "must be a text"),
        (PUZZLE[1:], "80 cells"),
        ("\ud800", "can't be read"),
        (f"{PUZZLE}\n{EMPTY}", "several puzzles"),
        ("sudoku4+cage:r9c9:3", "r9c9"),
        ("sudoku16", "no puzzle"),
        ([], "0 items"),
        (numbers(PUZZLE)[1:], "80 items"),
        ([*ROWS[:8], ROWS[8, 1:]], "row 9"),
        ([0, 0, 10, *[0] * 78], "r1c3 is 10"),
        ([-1] * 81, "r1c1 is -1"),
        ([1.5] * 81, "r1c1 is 1.5"),
        ([True] * 81, "r1c1 is true"),
        ([float("inf")] * 81, "r1c1"),
        ([2**80] * 81, "r1c1"),
        ([5] * 16, "1 to 4"),
        (np.zeros((9, 9, 9)), "r1c1"),
        (endless(), "nested too deeply"),
    ],
)
def test_bad_input_names_its_cause(puzzle: Any, cause: str) -> None:
    with pytest.raises(nonet.InputError, match=cause):
        nonet.solve(puzzle)


def test_bad_progress_names_its_cause() -> None:
    for options, cause in [
        ({"entries": "1" + "." * 80}, "r1c1 changes the given 5"),
        ({"entries": [0] * 16}, "entries: a list of 16"),
        ({"marks": ["1a"] * 81}, "marks: r1c1"),
        ({"constraints": ["anti-queen"]}, "anti-queen"),
    ]:
        with pytest.raises(nonet.InputError, match=cause):
            nonet.Board(PUZZLE, **options)
    with pytest.raises(TypeError, match="not object"):
        nonet.Board(object())


def test_a_file_is_read_from_any_source(tmp_path: Path) -> None:
    text = f"name;puzzle\r\nMünchen;{PUZZLE}\r\nK;{KILLER}\r\n"
    path = tmp_path / "puzzles.csv"
    path.write_text(text, encoding="utf-16", newline="")
    for source in [path, str(path), text.encode("cp1252"), io.BytesIO(text.encode()), io.StringIO(text)]:
        assert [(board.title, board.line) for board in nonet.read(source)] == [
            ("München", PUZZLE),
            ("K", KILLER),
        ]
    long = f"{PUZZLE} # {'é' * 50}\n" * 5000
    assert sum(board.title == "é" * 50 for board in nonet.read(io.StringIO(long))) == 5000


def test_a_bad_record_is_raised_or_handed_over() -> None:
    file = f"{PUZZLE}\n{PUZZLE[1:]}\n{EMPTY}\n".encode()
    with pytest.raises(nonet.InputError, match="80 cells") as raised:
        list(nonet.read(file))
    assert (raised.value.line, raised.value.column) == (2, 81)

    errors: list[Exception] = []
    assert [board.line for board in nonet.read(file, on_error=errors.append)] == [PUZZLE, EMPTY]
    assert list(map(str, errors)) == [str(raised.value)]
    with pytest.raises(nonet.InputError, match="no puzzle"):
        list(nonet.read(b"", on_error=errors.append))


def test_the_errors_of_a_file_come_through(tmp_path: Path) -> None:
    class Failing(io.BytesIO):
        def read(self, size: int | None = -1) -> bytes:
            raise ConnectionResetError

    with pytest.raises(ConnectionResetError):
        list(nonet.read(Failing()))
    with pytest.raises(FileNotFoundError):
        list(nonet.read(tmp_path / "missing.txt"))


def test_a_doubtful_reading_warns() -> None:
    text = f"{PUZZLE}\n{SOLUTION}\n" * 2
    with pytest.warns(UserWarning, match="skipped as its solution"):
        assert len(list(nonet.read(text.encode()))) == 2
    assert len(list(nonet.read(text.encode(), format="line"))) == 4


def test_a_skipped_last_row_warns() -> None:
    text = f"1,{PUZZLE}\n#2,{PUZZLE}\n"
    with pytest.warns(UserWarning, match="skipped as a comment") as told:
        boards = [*nonet.read(text.encode()), nonet.Board(text)]
    assert (len(boards), len(told)) == (2, 2)
