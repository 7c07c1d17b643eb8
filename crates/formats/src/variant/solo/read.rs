use nonet_board::{ByCell, CellSet, Grid};
use nonet_rules::constraints::{Cage, Diagonal, Slope};
use nonet_rules::{Constraint, Layout, Rules, Variant};

use super::{numbers, walls};
use crate::variant::cells::{name, parse_digit};
use crate::variant::error::{VariantError, malformed};

/// What comes before the colon.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Parameters {
    box_height: usize,
    box_width: usize,
    jigsaw: bool,
    diagonals: bool,
    killer: bool,
}

impl Parameters {
    /// The size, then `j`, `x` and `k`, then the symmetry and the level, which are no rules.
    fn parse(text: &str) -> Option<Self> {
        let (box_height, rest) = leading_number(text)?;
        let (box_width, options) = match rest.strip_prefix('x').and_then(leading_number) {
            Some(width_and_options) => width_and_options,
            None if rest.starts_with('j') => (1, rest),
            None => return None,
        };
        let is_option = |byte: u8| b"jxkrmadtbieu248".contains(&byte);
        (options.bytes().all(is_option) && box_height > 1 && box_width > 0).then(|| Self {
            box_height,
            box_width,
            jigsaw: box_width == 1 || options.contains('j'),
            diagonals: options.contains('x'),
            killer: options.contains('k'),
        })
    }
}

/// The parameters of `word` and where its description starts, if it is the ID of a variant of size 4 to 9.
/// A label such as `2x3:` before a puzzle in digits is none.
pub(crate) fn variant_parameters(word: &str) -> Option<(Parameters, usize)> {
    let (head, description) = word.split_once(':')?;
    let parameters @ Parameters { box_height, box_width, jigsaw, diagonals, killer } =
        Parameters::parse(head)?;
    let is_classic = box_height == 3 && box_width == 3 && !(jigsaw || diagonals || killer);
    let has_runs = description.contains(|sign: char| sign.is_ascii_lowercase() || sign == '_');
    (!is_classic && has_runs && (4..=9).contains(&(box_height * box_width)))
        .then_some((parameters, head.len() + 1))
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((digits.parse::<u8>().ok()?.into(), rest))
}

/// Reads what follows the colon.
pub(crate) fn read(parameters: Parameters, description: &str) -> Result<Variant, VariantError> {
    let mut layout = Layout::boxes(parameters.box_width, parameters.box_height)?;
    let mut parts = description.split(',');
    let mut part =
        |what: &str| parts.next().ok_or_else(|| malformed(format!("the game ID lacks its {what}")));

    let givens = read_givens(part("givens")?, &layout).map_err(|error| error.within("givens"))?;
    if parameters.jigsaw {
        let regions = walls::decode(part("regions")?, &layout).map_err(|error| error.within("regions"))?;
        layout = Layout::jigsaw(layout.size(), regions)?;
    }
    let mut constraints: Vec<Constraint> = Vec::new();
    if parameters.diagonals {
        constraints.extend([Slope::Rising, Slope::Falling].map(|slope| Diagonal { slope }.into()));
    }
    if parameters.killer {
        let cages = read_cages(part("cages")?, part("sums")?, &layout);
        constraints.extend(cages.map_err(|error| error.within("cages"))?);
    }
    if parts.any(|part| !part.is_empty()) {
        return Err(malformed("the game ID has more parts than its parameters ask for"));
    }
    Ok(Variant::new(Rules::new(layout, constraints)?, givens)?)
}

fn read_givens(text: &str, layout: &Layout) -> Result<Grid, VariantError> {
    let numbers = numbers::decode(text, layout.cells().len())?;
    let mut givens = Grid::EMPTY;
    for (cell, number) in layout.cells().iter().zip(numbers).filter(|&(_, number)| number > 0) {
        givens.set(cell, parse_digit(layout, &number.to_string())?);
    }
    Ok(givens)
}

fn read_cages(walls: &str, sums: &str, layout: &Layout) -> Result<Vec<Constraint>, VariantError> {
    let mut sum_in = ByCell::splat(0);
    for (cell, sum) in layout.cells().iter().zip(numbers::decode(sums, layout.cells().len())?) {
        sum_in[cell] = sum;
    }
    let cage = |cells: CellSet| {
        let mut inside = cells.iter().filter(|&cell| sum_in[cell] > 0);
        match (inside.next(), inside.next()) {
            (Some(cell), Some(_)) => Err(malformed(format!("the cage at {} has two sums", name(cell)))),
            (first, _) => Ok(Cage { cells, sum: first.map(|cell| sum_in[cell]) }.into()),
        }
    };
    walls::decode(walls, layout)?.into_iter().map(cage).collect()
}
