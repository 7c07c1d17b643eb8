//! The moves of one game, with undo and redo.

use nonet_board::{Cell, CellSet};

use crate::board_state::{BoardState, Edit};
use crate::moves::{Edits, Move, MoveKind};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct History {
    start: BoardState,
    board: BoardState,
    /// Each move with the edits that take it back.
    moves: Vec<(Move, Vec<Edit>)>,
    /// How many of the moves are on the board. The rest can be redone.
    done: usize,
}

impl History {
    pub fn new(start: BoardState) -> Self {
        Self { start, board: start, moves: Vec::new(), done: 0 }
    }

    pub fn start(&self) -> &BoardState {
        &self.start
    }

    pub fn board(&self) -> &BoardState {
        &self.board
    }

    /// Every move, those that were undone included.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = &Move> {
        self.moves.iter().map(|(played, _)| played)
    }

    /// The moves that are on the board.
    pub fn done(&self) -> impl Iterator<Item = &Move> {
        self.moves().take(self.done)
    }

    /// Whether the start or any move has centre marks, corner marks or colours.
    pub fn has_extra_marks(&self) -> bool {
        let mut edits = self.moves().flat_map(|played| &played.edits.0);
        edits.any(|(_, content)| content.has_extra_marks())
            || Cell::ALL.into_iter().any(|cell| self.start[cell].has_extra_marks())
    }

    /// `other`, followed by the moves that this history has made since it parted from `base`. Where both changed
    /// a cell this one's content stands, except that marks never replace a digit: a last move puts such digits
    /// back, so that an undo shows the marks.
    pub fn replayed_on(&self, other: &Self, base: &Self) -> Self {
        let shared = self.done().zip(base.done()).take_while(|(own, old)| own == old).count();
        let mut merged = other.clone();
        // On top of the solution, no right digit would be a move.
        if shared < self.done.min(other.done) && other.last().is_some_and(|it| it.kind == MoveKind::Solution)
        {
            merged.undo();
        }
        let mut end = merged.board;
        for (played, back) in &self.moves[shared..self.done] {
            let mut board = merged.board;
            for (&(cell, after), &(_, before)) in played.edits.0.iter().zip(back) {
                if before.digit() != after.digit() || end[cell].digit() == after.digit() {
                    (board[cell], end[cell]) = (after, after);
                } else if matches!(played.kind, MoveKind::Note | MoveKind::Colour) {
                    board[cell] = after;
                }
            }
            merged.play_to(played.kind, &board);
        }
        merged.play_to(MoveKind::Place, &end);
        merged
    }

    fn play_to(&mut self, kind: MoveKind, target: &BoardState) {
        if let Some(next) = self.move_to(kind, target) {
            self.play(next);
        }
    }

    pub fn undone(&self) -> usize {
        self.moves.len() - self.done
    }

    /// The move that an undo would take back.
    pub fn last(&self) -> Option<&Move> {
        self.moves[..self.done].last().map(|(played, _)| played)
    }

    /// The move of this kind that leads to `target`, unless the board is there already.
    pub fn move_to(&self, kind: MoveKind, target: &BoardState) -> Option<Move> {
        (self.board != *target).then(|| Move { kind, edits: Edits(self.board.edits_to(target)) })
    }

    pub fn play(&mut self, next: Move) {
        let back = next.edits.0.iter().map(|&(cell, _)| (cell, self.board[cell])).collect();
        self.moves.truncate(self.done);
        self.moves.push((next, back));
        self.redo();
    }

    pub fn undo(&mut self) -> Option<&Move> {
        self.done = self.done.checked_sub(1)?;
        let (undone, back) = &self.moves[self.done];
        self.board.apply(back);
        Some(undone)
    }

    pub fn redo(&mut self) -> Option<&Move> {
        let (redone, _) = self.moves.get(self.done)?;
        self.board.apply(&redone.edits.0);
        self.done += 1;
        Some(redone)
    }

    /// The latest board that passes `test`, or else the start, with how many moves ago it was.
    pub fn latest(&self, test: impl Fn(&BoardState) -> bool) -> (BoardState, usize) {
        let mut board = self.board;
        for (age, (_, back)) in self.moves[..self.done].iter().rev().enumerate() {
            if test(&board) {
                return (board, age);
            }
            board.apply(back);
        }
        (board, self.done)
    }

    /// Of `cells`, the one that has gone unchanged the longest.
    pub fn oldest(&self, mut cells: CellSet) -> Option<Cell> {
        for &(cell, _) in self.moves[..self.done].iter().rev().flat_map(|(_, back)| back) {
            if cells.len() > 1 {
                cells.remove(cell);
            }
        }
        cells.first()
    }
}
