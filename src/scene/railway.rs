//! A whole railway level as it starts.

use super::ground::{Sides, grounds};
use super::placed::Scene;
use super::plan::TrackPlan;
use super::track::standing_track;
use super::trains::{signal, train_runs};
use super::vehicles::vehicles;
use crate::railway::{Board, Column};

pub fn railway(board: &Board, plan: &TrackPlan, theme: &str) -> Scene {
    let ground = grounds(theme, board.height(), board.width(), Sides::Roads);
    let pieces = vehicles(board, board, theme).into_iter();
    let mut scene = Scene::new(plan.shown(), ground, pieces.map(|(_, at)| at).collect());
    scene.track = standing_track(board, plan, theme, false);
    let lines = match plan.is_junction {
        true => board.tracks(),
        false => &[Column(0)],
    };
    for &line in lines {
        for run in train_runs(board, plan, line, false) {
            scene.trains.extend(run.cars(0.0));
        }
        scene.trains.push(signal(board, plan, line, false));
    }
    scene
}
