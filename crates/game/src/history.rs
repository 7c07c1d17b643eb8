//! The moves of one game, with undo and redo.

use nonet_board::{Cell, CellSet};

use crate::moves::{Edits, Move, MoveKind};
use crate::sheet::{Edit, Sheet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct History {
    start: Sheet,
    sheet: Sheet,
    /// Each move with the edits that take it back.
    moves: Vec<(Move, Vec<Edit>)>,
    /// How many of the moves are on the sheet. The rest can be redone.
    done: usize,
}

impl History {
    pub fn new(start: Sheet) -> Self {
        Self { start, sheet: start, moves: Vec::new(), done: 0 }
    }

    pub fn start(&self) -> &Sheet {
        &self.start
    }

    pub fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    /// Every move, those that were undone included.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = &Move> {
        self.moves.iter().map(|(played, _)| played)
    }

    pub fn undone(&self) -> usize {
        self.moves.len() - self.done
    }

    /// The move that an undo would take back.
    pub fn last(&self) -> Option<&Move> {
        self.moves[..self.done].last().map(|(played, _)| played)
    }

    /// The move of this kind that leads to `target`, unless the sheet is there already.
    pub fn move_to(&self, kind: MoveKind, target: &Sheet) -> Option<Move> {
        (self.sheet != *target).then(|| Move { kind, edits: Edits(self.sheet.edits_to(target)) })
    }

    pub fn play(&mut self, next: Move) {
        let back = next.edits.0.iter().map(|&(cell, _)| (cell, self.sheet[cell])).collect();
        self.moves.truncate(self.done);
        self.moves.push((next, back));
        self.redo();
    }

    pub fn undo(&mut self) -> Option<&Move> {
        self.done = self.done.checked_sub(1)?;
        let (undone, back) = &self.moves[self.done];
        self.sheet.apply(back);
        Some(undone)
    }

    pub fn redo(&mut self) -> Option<&Move> {
        let (redone, _) = self.moves.get(self.done)?;
        self.sheet.apply(&redone.edits.0);
        self.done += 1;
        Some(redone)
    }

    /// The latest sheet that passes `test`, or else the start, with how many moves ago it was.
    pub fn latest(&self, test: impl Fn(&Sheet) -> bool) -> (Sheet, usize) {
        let mut sheet = self.sheet;
        for (age, (_, back)) in self.moves[..self.done].iter().rev().enumerate() {
            if test(&sheet) {
                return (sheet, age);
            }
            sheet.apply(back);
        }
        (sheet, self.done)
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
