use super::card::Card;
use super::film::Film;
use super::sheet::Sheet;
use crate::pack::Country;
use crate::pack::{Level, Pack, Solver};
use crate::scene::{Placed, Shape, footprint};

const JUNCTION: &str = r#"Junction(id: "a", rows: ["...11", "..22."], tracks: [3, 4])"#;

fn level(text: &str) -> Level {
    let text = format!("(format: 1, id: \"a\", levels: [{text}])");
    Pack::parse("", text.as_bytes()).unwrap().levels.remove(0)
}

fn card(level: &Level) -> Card {
    let solver = Solver::new(None);
    Card::new(
        level,
        Country::of_theme(level.content.theme(None)),
        Some(&|puzzle| solver.shortest(puzzle, None)),
    )
}

fn film(level: &Level) -> Film {
    card(level).panel.film.unwrap()()
}

fn count(pictures: &[Placed], name: &str) -> usize {
    let is_named = |it: &&Placed| matches!(&it.shape, Shape::Art(art) if art.name == name);
    pictures.iter().filter(is_named).count()
}

#[test]
fn vehicles_ease_from_the_start_to_where_the_solution_leaves_them() {
    let plain = r#"Railway(id: "a", rows: ["1H..1.", ".333.1", "22..1."], gauge: 2)"#;
    let station = r#"Station(id: "a", rows: [".W...", ".W.22", ".22..", ".....", "....."], trains: [(track: 4)], wagons: ['W'])"#;
    for level in [plain, JUNCTION, station].map(level) {
        let (film, railway) = (film(&level), level.content.railway().unwrap());
        let end = railway
            .board()
            .after_all(railway.solution().moves())
            .unwrap();
        let shows = |time: f32, board: &crate::railway::Board| {
            let pictures = (film.at)(time);
            (board.vehicles())
                .all(|(_, piece)| pictures.iter().any(|it| it.bounds == footprint(piece)))
        };
        assert!(shows(-1.0, railway.board()) && shows(film.seconds, &end));
        let first = railway
            .board()
            .after_all(&railway.solution().moves()[..1])
            .unwrap();
        assert!(!shows(0.03, railway.board()) && !shows(0.03, &first) && shows(0.4, &first));
        assert!(count(&(film.at)(-1.0), "track/signal-stop") > 0);
        assert_eq!(count(&(film.at)(film.seconds), "track/signal-stop"), 0);
    }
}

#[test]
fn every_crate_comes_home_and_every_pad_is_pressed() {
    let sample = Pack::parse("", include_bytes!("../../tests/formats/pack-1.ron")).unwrap();
    for (level, left) in sample.levels[2..]
        .iter()
        .zip(["yard/crate", "survey/pad-white"])
    {
        let film = film(level);
        let [before, after] = [-1.0, film.seconds].map(|time| count(&(film.at)(time), left));
        assert!(before > 0 && after == 0 && film.seconds <= 15.01, "{left}");
    }
}

/// Each frame as a viewer shows it, in indices of the palette.
fn frames(gif: &[u8]) -> Vec<Vec<u8>> {
    let mut decoder = gif::DecodeOptions::new().read_info(gif).unwrap();
    let width = usize::from(decoder.width());
    let (mut now, mut frames) = (vec![0; width * usize::from(decoder.height())], Vec::new());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        for (row, indices) in
            (usize::from(frame.top)..).zip(frame.buffer.chunks(frame.width.into()))
        {
            for (pixel, &index) in now[row * width + usize::from(frame.left)..]
                .iter_mut()
                .zip(indices)
            {
                *pixel = if Some(index) == frame.transparent {
                    *pixel
                } else {
                    index
                };
            }
        }
        frames.push(now.clone());
    }
    frames
}

#[test]
fn a_clip_is_small_and_what_moves_leaves_no_trace() {
    // Played forwards and then back, it must end as it began.
    let (level, mut card) = (level(JUNCTION), card(&level(JUNCTION)));
    let Film { backdrop, at, .. } = film(&level);
    let at = Box::new(move |time: f32| at(1.2 - 5.0 * (time - 0.3).abs()));
    let seconds = 0.6;
    card.panel.film = Some(Box::new(move || Film {
        backdrop,
        seconds,
        at,
    }));
    let gif = Sheet::small(card).into_gif().unwrap();
    let frames = frames(&gif);
    let apart = |frame: &[u8]| {
        frames[0]
            .iter()
            .zip(frame)
            .filter(|(one, other)| one != other)
            .count()
    };
    assert!(
        frames.len() > 10 && gif.len() < 300_000,
        "{} bytes",
        gif.len()
    );
    assert!(apart(&frames[frames.len() / 2]) > 2000);
    assert!(apart(&frames[frames.len() - 1]) < 20);
}

#[test]
fn a_level_with_no_solution_stands_still() {
    let card = card(&level(r#"Railway(id: "a", rows: ["111", "1.1"])"#));
    assert_eq!(frames(&Sheet::small(card).into_gif().unwrap()).len(), 1);
}
