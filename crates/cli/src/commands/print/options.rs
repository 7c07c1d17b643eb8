//! The flags that choose how the pages look.

use anyhow::{Context, Result};
use nonet_board::Grid;
use nonet_print::{Booklet, Entry, Layout, Length, Paper, PerPage};

#[derive(Debug, clap::Args)]
pub struct LayoutArgs {
    /// The title at the head of every page [default: Sudoku]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Open with a title page
    #[arg(long)]
    title_page: bool,
    /// The line under the title on the title page [default: the number of puzzles]
    #[arg(long, value_name = "TEXT", requires = "title_page")]
    subtitle: Option<String>,
    /// The size of a page: a4, letter, a5 or 6x9
    #[arg(long, value_name = "SIZE", default_value_t)]
    paper: Paper,
    /// Puzzles a page: 1, 2, 4 or 6 [default: 4, or 2 on a5 and 6x9, or 1 in large print]
    #[arg(long, value_name = "N")]
    per_page: Option<PerPage>,
    /// The blank edge on all sides, in mm, cm, in or pt [default: 16mm, or 13mm on a5 and 6x9]
    #[arg(long, value_name = "LENGTH")]
    margin: Option<Length>,
    /// More room on the side of the binding, which alternates
    #[arg(long, value_name = "LENGTH")]
    gutter: Option<Length>,
    /// Bigger and bolder digits, heavier lines and bigger solutions
    #[arg(long)]
    large_print: bool,
    /// Show in each blank cell the digits that the givens leave possible
    #[arg(long)]
    pencil_marks: bool,
}

impl LayoutArgs {
    pub fn resolve(&self) -> Result<Layout> {
        let mut layout = Layout::new()
            .paper(self.paper)
            .gutter(self.gutter.unwrap_or_default())
            .large_print(self.large_print)
            .pencil_marks(self.pencil_marks)
            .title_page(self.title_page)
            .title(self.title.as_deref().unwrap_or_default())
            .context("--title")?
            .subtitle(self.subtitle.as_deref().unwrap_or_default())
            .context("--subtitle")?;
        if let Some(per_page) = self.per_page {
            layout = layout.per_page(per_page);
        }
        if let Some(margin) = self.margin {
            layout = layout.margin(margin);
        }
        // A trial, so that margins that leave no room are refused before any input is read or rated.
        Booklet::new(layout.clone(), [Entry::new(&Grid::EMPTY)])?;
        Ok(layout)
    }
}
