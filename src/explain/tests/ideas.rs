use crate::explain::Explainer;
use crate::language::Language;
use crate::railway::{Board, Goal, Heading, Idea, Train, solve};

/// A board in a line of the manual.
fn spelt(level: &Board) -> String {
    let mut parts = vec![format!("`{}`", level.rows().join("/"))];
    parts.extend((level.gauge() > 1).then(|| format!("gauge {}", level.gauge())));
    parts.extend(
        level
            .costs()
            .iter()
            .map(|(letter, cost)| format!("{letter} costs {cost}")),
    );
    let train = |train: &Train| {
        let mut words = train.track.to_string();
        words.extend((train.heading == Heading::Down).then_some(" down"));
        words.extend((train.length != 2).then(|| format!(" length {}", train.length)));
        words.extend(train.from.map(|row| format!(" from {}", row + 1)));
        words.extend(train.to.map(|row| format!(" to {}", row + 1)));
        words
    };
    let trains = Vec::from_iter(level.trains().iter().map(train));
    parts.extend(
        level
            .has_trains()
            .then(|| format!("trains {}", trains.join("; "))),
    );
    parts.join(", ")
}

#[test]
fn the_manual_lists_every_idea_and_states_its_test() {
    let (page, english) = (include_str!("../../../docs/ideas.md"), Explainer::english());
    for goal in [Goal::AnyLine, Goal::Junction, Goal::Station] {
        let row = |idea: Idea| {
            let (title, sentence) = (english.idea_title(idea), english.idea_sentence(idea));
            format!(
                "| `{}` | **{title}.** {sentence} | {} |\n",
                idea.name(),
                spelt(&idea.example())
            )
        };
        let rows = String::from_iter(Idea::all().filter(|idea| idea.goal() == goal).map(row));
        let table = format!("| Name | Idea | Example |\n|---|---|---|\n{rows}\n");
        assert!(page.contains(&table), "docs/ideas.md should have:\n{table}");
    }
    let tests = page.split("| Name | Test |").skip(1).flat_map(|rest| {
        let rows = rest.lines().skip(2).take_while(|line| !line.is_empty());
        rows.filter_map(|row| row.split('`').nth(1))
    });
    assert_eq!(
        Vec::from_iter(tests),
        Vec::from_iter(Idea::all().map(Idea::name))
    );
}

#[test]
fn every_language_has_words_for_every_idea() {
    for explainer in Language::all().iter().map(|it| Explainer::of(it.code())) {
        for idea in Idea::all() {
            assert!(!explainer.idea_title(idea).starts_with("idea-"));
            assert!(explainer.idea_sentence(idea).ends_with('.'));
        }
    }
}

#[test]
fn the_answer_for_a_level_with_trains_ends_with_its_ideas() {
    for name in ["favour", "airlock"] {
        let (idea, english) = (Idea::named(name).unwrap(), Explainer::english());
        let answer = english.answer(&idea.example(), &solve(&idea.example()));
        assert!(
            answer
                .last()
                .unwrap()
                .ends_with(&english.idea_sentence(idea)),
            "{answer:?}"
        );
    }
}
