//! A header that names the columns of a grid: `A` to `I`, or `c1` to `c9`, in any order and among others.

use crate::read::cells;
use crate::read::coordinate::{self, Coordinate};
use crate::read::line::Line;
use crate::read::listed;
use crate::read::order::Order;
use crate::read::row::{self, Row};
use crate::read::token::Token;
use crate::{Layout, Place, ReadError, Record, Warning};

#[derive(Debug)]
pub(in crate::read) struct ColumnNames {
    /// How many fields the header has.
    width: usize,
    /// The fields that are cells, from left to right in the grid.
    order: Vec<usize>,
    /// The field that numbers the lines, and whether its name calls them rows, columns or boxes.
    number: Option<(usize, String)>,
    /// Whether the fields are named as rows, so that each line is a column.
    are_rows: bool,
    /// What the fields are in a line with a whole puzzle. `None` once a row has had a cell in each.
    lists: Option<Order>,
}

impl ColumnNames {
    pub fn of_header(line: &Line<'_>, layout: Option<Layout>) -> Option<Self> {
        let has_names =
            line.text().len() < 512 && line.text().bytes().filter(u8::is_ascii_alphabetic).count() >= 8;
        let header =
            has_names.then(|| row::whole(line, line.text())).filter(|header| header.width() <= 32)?;
        let mut names: Vec<(String, u8, usize)> = Vec::new();
        for (field, token) in header.tokens.iter().enumerate() {
            names.extend(numbered(token.spelling()).map(|(stem, number)| (stem, number, field)));
        }
        let has_many = |stem: &String| names.iter().filter(|(other, ..)| other == stem).count() >= 8;
        let stem = names.iter().map(|(stem, ..)| stem).find(|stem| has_many(stem))?.clone();
        names.retain(|(other, ..)| *other == stem);
        names.sort_by_cached_key(|&(_, number, _)| usize::from(number));
        let is_in_sequence = names.windows(2).all(|pair| pair[0].1 + 1 == pair[1].1);
        // A spreadsheet's own letters go on past the grid, and so don't say where it lies.
        let is_of_grid = is_in_sequence && names[0].1 <= 2 && names.len() <= 9;
        let lists = match if stem == "c" { Order::Columns } else { Order::named(&stem) } {
            Order::Columns if layout == Some(Layout::Csv) => Order::Rows,
            order => order,
        };
        let stems = header.tokens.iter().map(|name| coordinate::stem(name.spelling()));
        let is_house = |name: &str| listed::ROWS.contains(&name) || ["col", "column", "box"].contains(&name);
        is_of_grid.then(|| Self {
            width: header.width(),
            order: names.iter().map(|&(.., field)| field).collect(),
            number: stems.enumerate().find(|(_, name)| is_house(name)),
            are_rows: stem == "r" || stem.trim_end_matches([' ', '_']) == "row",
            lists: Some(lists).filter(|_| names.len() == 9),
        })
    }

    /// Whether each named field may hold nine cells.
    pub fn could_name_lists(&self) -> bool {
        self.lists.is_some()
    }

    /// How many named fields come before `field`.
    fn rank(&self, field: usize) -> usize {
        self.order.iter().filter(|&&other| other < field).count()
    }

    /// The record of 81 `tokens`, of which each named field holds nine.
    pub fn record(&self, tokens: &[Token], end: Place) -> Result<Record, ReadError> {
        let mut sources = std::array::from_fn(|cell| self.rank(self.order[cell / 9]) * 9 + cell % 9);
        self.lists.unwrap_or_default().arrange(&mut sources, &|source| tokens[source].given());
        let grid: Vec<Token> = sources.iter().map(|&source| tokens[source].clone()).collect();
        let (record, place) = (cells::record(&grid, end)?, tokens[0].place);
        let are_columns = self.lists == Some(Order::Columns);
        Ok(if are_columns { record.with_warning(place, Warning::FieldsAreColumns) } else { record }
            .moved_to(place))
    }

    /// The cells of a row under this header. A row of another width, such as one with a label, keeps its fields.
    pub fn select(&mut self, mut row: Row) -> Row {
        if row.width() == self.width {
            self.lists.take_if(|_| row.has_digit());
            // Many fields before the cells may be the solution's.
            let first = self.order.iter().copied().min().filter(|&first| first < 9).unwrap_or_default();
            let mut labels = Vec::new();
            row::add_labels_of_fields(&mut labels, &row.tokens[..first], &row.tokens[first]);
            if let Some((field, name)) = &self.number
                && let Some(number) = row.tokens[*field].number()
            {
                labels =
                    vec![Coordinate { name: name.clone(), number: number as usize, ..Coordinate::default() }];
            } else if self.are_rows {
                row::add_labels(&mut labels, "col");
            }
            row.tokens = self.order.iter().map(|&field| row.tokens[field].clone()).collect();
            row.tokens[0].labels = labels;
            (row.follows_words, row.is_of_sheet) = (false, false);
            row.is_selected = self.width != self.order.len() || !self.order.is_sorted();
        } else if self.order.len() == 9 && !self.order.is_sorted() {
            row.column_order = Some(std::array::from_fn(|column| self.rank(self.order[column]) as u8));
        }
        row
    }
}

/// `Col 3` as `col` and 3, and `C` as no stem and 3.
fn numbered(name: &str) -> Option<(String, u8)> {
    let name = name.to_ascii_lowercase();
    match *name.as_bytes() {
        [letter @ b'a'..=b'z'] => Some((String::new(), letter - b'a' + 1)),
        [b'a'..=b'z', .., digit @ b'0'..=b'9'] => Some((name[..name.len() - 1].to_owned(), digit - b'0')),
        _ => None,
    }
}
