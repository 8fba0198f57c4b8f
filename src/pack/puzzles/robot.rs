//! A robot's field in a pack.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use crate::pack::ids::stable_hash;
use crate::pack::message::Message;
use crate::pack::syntax::{Fields, Form, Node, Remark, Spot, field, rows_field, string_field};
use crate::robot::{self, Field, Grey, Program, SIDE};
use crate::text::counted;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RobotLevel {
    pub field: Field,
    pub grey: Grey,
    /// The par: a program this short earns every star.
    pub bytes: u32,
    pub solution: Option<String>,
}

impl RobotLevel {
    pub(super) fn blank() -> Self {
        let centred = |cell| format!("{cell:.^SIDE$}");
        let mut rows = vec![centred('.'); SIDE];
        (rows[SIDE / 2 - 1], rows[SIDE / 2]) = (centred('o'), centred('u'));
        Self::of_rows(&rows).expect("the field has a robot and a pad")
    }

    pub(super) fn of_rows(rows: &[impl AsRef<str>]) -> Option<Self> {
        Some(Self {
            field: Field::parse(rows).ok()?,
            grey: Grey::default(),
            bytes: 1,
            solution: None,
        })
    }

    pub(super) fn read(form: &mut Form) -> Option<Self> {
        let rows = form.required("rows", "rows: [/* 25 rows of 25 cells */]", Node::rows);
        let rules = [("Fails", Grey::Fails), ("Resets", Grey::Resets)];
        let grey = form.optional("grey", |node| node.choice("finding-unknown-grey", &rules));
        let par = form.required("bytes", "bytes: 13", |it| it.value("finding-expected-par"));
        let solution = form.value("solution", "finding-expected-program");
        let field = Field::parse(&rows?).map_err(|error| {
            let spot = Spot::Cell(error.row(), error.offset());
            (spot, Message::new("finding-bad-field").in_english(error))
        });
        Some(Self {
            field: form.accept(field)?,
            grey: grey.unwrap_or_default(),
            bytes: NonZeroU32::get(par?),
            solution,
        })
    }

    pub(super) fn fields(&self) -> Fields {
        vec![
            rows_field(&self.field.rows()),
            field("grey", (self.grey == Grey::Resets).then_some("Resets")),
            field("bytes", Some(self.bytes)),
            string_field("solution", self.solution.as_ref()),
        ]
    }

    /// Neither the par nor the designer's solution is part of the board.
    pub(super) fn fingerprint(&self) -> u64 {
        let resets = self.grey == Grey::Resets;
        stable_hash(&format!("{} {resets}", self.field.rows().concat()))
    }

    pub(super) fn task(&self) -> String {
        let pads = counted(self.field.pads().count(), "white pad");
        format!("par {} · {pads}", self.bytes)
    }

    /// What running the designer's solution shows.
    pub(super) fn remark(&self) -> Option<Remark> {
        let written = self.solution.as_deref()?;
        let program = match Program::parse(written) {
            Ok(program) => program,
            Err(error) => {
                let message = Message::new("finding-bad-program").with_english_detail(error.fault);
                let index = written[..error.span.start].chars().count();
                return Some(Spot::Character("solution", index).error(message));
            }
        };
        let verdict = robot::run(&self.field, self.grey, &program);
        let (bytes, par) = (program.bytes(), self.bytes);
        let id = if !verdict.is_solved() {
            let message = Message::new("finding-failing-program").with_english_detail(verdict);
            return Some(Spot::Key("solution").error(message));
        } else if bytes > par {
            "finding-over-par"
        } else {
            "finding-under-par"
        };
        let message = Message::new(id).with("bytes", bytes).with("par", par);
        let remark = Spot::Key("bytes").warning(message);
        (bytes != par).then(|| remark.mended_by(Some(bytes.to_string())))
    }
}
