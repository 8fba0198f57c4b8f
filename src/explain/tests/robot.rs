use super::oracle::{explainers, shipped_levels};
use crate::explain::hints::LONGEST_HINT;
use crate::pack::{Content, RobotLevel};
use crate::robot::{self, BLANK, Hint, Pattern, Program, Run, count_bytes};

fn levels() -> impl Iterator<Item = (RobotLevel, String)> {
    shipped_levels().filter_map(|level| match level.content {
        Content::Robot(robot) => robot.solution.clone().map(|solution| (robot, solution)),
        _ => None,
    })
}

#[test]
fn each_shipped_ladder_shows_a_piece_of_the_path_then_the_shape_then_the_text() {
    for (level, solution) in levels() {
        let hints = robot::ladder(&level.field, level.grey, &solution);
        let [Hint::Path(piece), Hint::Shape(shape), Hint::Text(text)] = &hints[..] else {
            panic!("{hints:?}");
        };
        assert_eq!(*text, solution);
        assert!(!shape.contains(['s', 'l', 'r']));
        let blanks = shape.matches(BLANK).count() as u32;
        assert_eq!(count_bytes(shape) + blanks, count_bytes(text));

        let mut run = Run::new(level.field, level.grey, Program::parse(text).unwrap());
        let (mut poses, mut commands) = (vec![run.pose()], String::new());
        while run.advance().is_some() {
            poses.push(run.pose());
            commands += &text[run.span().unwrap()];
        }
        let mut straights = Vec::from_iter(commands.split(['l', 'r']).map(str::len));
        straights.retain(|&length| length > 0);
        straights.pop();
        let places = |pose| Vec::from_iter((0..poses.len()).filter(|&at| poses[at] == pose));
        let is_the_piece = |from: usize, to: usize| {
            let mut cells = Vec::from_iter(poses[from..=to].iter().map(|pose| pose.cell));
            cells.dedup();
            let letters = &commands[from..to];
            cells == piece.cells
                && match piece.pattern {
                    Pattern::Repeats(times) => {
                        let most_of_the_last = &letters[..letters.len() / 2 + 1];
                        commands[from..]
                            .starts_with(&(letters.repeat(times - 1) + most_of_the_last))
                    }
                    Pattern::Grows => from == 0 && straights.is_sorted(),
                    Pattern::Shrinks => from == 0 && straights.iter().rev().is_sorted(),
                    Pattern::Recurs(times) => commands.matches(letters).count() == times,
                    Pattern::Opening => from == 0,
                }
        };
        let ends = places(piece.end);
        let starts_it = |from| ends.iter().any(|&to| from < to && is_the_piece(from, to));
        assert!(places(piece.start).into_iter().any(starts_it), "{text}");

        for (explainer, hint) in explainers()
            .iter()
            .flat_map(|it| hints.iter().map(move |hint| (it, hint)))
        {
            assert!(explainer.robot_hint(hint).chars().count() <= LONGEST_HINT);
        }
    }
}

#[test]
fn a_program_that_does_not_solve_the_field_gives_no_hints() {
    let (level, _) = levels().next().unwrap();
    for program in ["l", "a(", "a:la\na"] {
        assert_eq!(robot::ladder(&level.field, level.grey, program), []);
    }
}

#[test]
fn capitals_and_other_alphabets_get_a_word_of_advice() {
    for (program, in_the_error, in_the_game) in [
        ("SSS", "the commands are lower-case", "Caps Lock"),
        ("ыыы", "only the letters a to z", "layout"),
    ] {
        let error = Program::parse(program).unwrap_err();
        assert!(error.to_string().contains(in_the_error), "{error}");
        let [english, spanish] = explainers().map(|it| it.typo(error.fault.typo().unwrap()));
        assert!(english.contains(in_the_game) && spanish != english);
    }
    for program in ["X", "s?"] {
        assert_eq!(Program::parse(program).unwrap_err().fault.typo(), None);
    }
}
