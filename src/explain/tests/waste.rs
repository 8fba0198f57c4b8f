use proptest::prelude::*;

use super::oracle::{after, any_board, explainers, total, wander};
use crate::explain::hints::LONGEST_HINT;
use crate::railway::insight::first_waste;
use crate::railway::solve;
use crate::seeded::seeded;

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_waste_is_the_first_move_that_raises_the_total(
        board in any_board(),
        good in 0..5usize,
        picks in prop::collection::vec(0..99usize, 0..5),
    ) {
        let mut moves = Vec::from_iter(solve(&board).moves().iter().copied().take(good));
        moves.extend(wander(&after(&board, &moves), &picks));
        let totals = Vec::from_iter((0..=moves.len()).map(|made| total(&board, &moves[..made])));
        let waste = first_waste(&board, &moves);
        let rise = totals.windows(2).position(|pair| pair[0] != pair[1]);
        prop_assert_eq!(waste.as_ref().map(|waste| waste.moves_before), rise);
        if let Some(waste) = waste {
            let before = waste.moves_before;
            prop_assert_eq!(&waste.position, &after(&board, &moves[..before]));
            prop_assert_eq!(waste.step, moves[before]);
            let loss = totals[before + 1].zip(totals[0]).map(|(total, minimum)| total - minimum);
            prop_assert_eq!(waste.loss.map(|loss| loss.0), loss);
            for explainer in explainers() {
                for said in [explainer.waste(&waste), explainer.go_back(&waste, moves.len())] {
                    prop_assert!(said.chars().count() <= LONGEST_HINT, "{}", said);
                }
            }
        }
    }
}
