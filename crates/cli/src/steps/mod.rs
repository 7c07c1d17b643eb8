//! What `hint` and `explain` share: from records to steps, and from steps to text.

mod halt;
mod json;
mod picture;
mod report;

use anyhow::Result;
use nonet_formats::Record;
use nonet_logic::{HintError, Hinter, Stage, Technique, TechniqueSet};

use self::halt::Halt;
use self::report::Report;
use crate::input::OneInputArgs;
use crate::names::one_of;
use crate::output::OutputArgs;
use crate::status::Status;

/// Which steps of a puzzle to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    Next,
    Available,
    Path,
}

#[derive(Debug, clap::Args)]
pub struct StepArgs {
    /// Use only these techniques, with commas between them
    #[arg(long, visible_alias = "technique", value_name = "LIST", value_delimiter = ',')]
    #[arg(ignore_case = true, value_parser = one_of(Technique::ALL, Technique::name))]
    techniques: Vec<Technique>,
    /// Use no technique that comes after this one
    #[arg(long, value_name = "TECHNIQUE", hide_possible_values = true)]
    #[arg(ignore_case = true, value_parser = one_of(Technique::ALL, Technique::name))]
    up_to: Option<Technique>,
    /// Give up on a puzzle after this much work, counted in nodes of chain searches [default: no limit]
    #[arg(long, value_name = "N")]
    budget: Option<u64>,
    #[command(flatten)]
    input: OneInputArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl StepArgs {
    pub fn run(self, extent: Extent, stage: Stage) -> Result<Status> {
        let (hinter, input, output) = (self.hinter(), self.input.open()?, self.output.open());
        output.ensure_apart_from(&input)?;
        let mut report = Report::new(output, extent, stage);
        let mut worst = Status::Success;
        for named in input {
            match named {
                Ok(named) => {
                    if let Some(halt) = show(&named.record, hinter, extent, &mut report)? {
                        report.halt(&named.record, &halt)?;
                        if let Some(remark) = halt.remark() {
                            report.tell(format_args!("{}: {remark}", named.origin()));
                        }
                        worst = worst.max(halt.status());
                    }
                }
                Err(error) => {
                    if error.is_of_record() {
                        report.invalid(&error.to_string())?;
                    }
                    report.tell(error);
                    worst = Status::Trouble;
                }
            }
        }
        Ok(worst)
    }

    fn hinter(&self) -> Hinter {
        let listed = match self.techniques.as_slice() {
            [] => TechniqueSet::ALL,
            listed => listed.iter().copied().collect(),
        };
        let hinter =
            Hinter::new().techniques(listed & self.up_to.map_or(TechniqueSet::ALL, TechniqueSet::up_to));
        self.budget.map_or(hinter, |budget| hinter.budget(budget))
    }
}

/// Reports the steps of one record as they are found. Tells what cut them short, if anything did.
fn show(record: &Record, hinter: Hinter, extent: Extent, report: &mut Report) -> Result<Option<Halt>> {
    report.start(record);
    let mut position = match halt::position(record) {
        Ok(position) => position,
        Err(halt) => return Ok(Some(halt)),
    };
    let steps: Box<dyn Iterator<Item = _>> = match extent {
        Extent::Next => Box::new(hinter.path(&position).take(1)),
        Extent::Path => Box::new(hinter.path(&position)),
        Extent::Available => match hinter.all_steps(&position) {
            Ok(steps) if steps.is_empty() => return Ok(Some(Halt::NoStep(HintError::Stuck))),
            Ok(steps) => Box::new(steps.into_iter().map(Ok)),
            Err(error) => return Ok(Some(Halt::NoStep(error))),
        },
    };
    for step in steps {
        let step = match step {
            Ok(step) => step,
            Err(error) => return Ok(Some(Halt::NoStep(error))),
        };
        report.step(record, &position, &step)?;
        if extent == Extent::Path {
            position.apply(&step);
        }
    }
    report.finish(record, &position)?;
    Ok(None)
}
