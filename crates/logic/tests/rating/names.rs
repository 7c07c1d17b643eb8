use nonet_logic::{Level, Rule, Score};

#[test]
fn scores_read_back_as_written() {
    for score in (0..=200).map(Score::from_tenths) {
        assert_eq!(score.to_string().parse(), Ok(score));
    }
    assert_eq!("12".parse(), Ok(Score::from_tenths(120)));
    assert_eq!(Score::from_tenths(255), Score::MAX);
    assert_eq!(f64::from(Score::from_tenths(72)), 7.2);
}

#[test]
fn other_texts_are_no_scores() {
    for text in ["", ".", ".5", "7.", "7.25", "-1", "+7.2", "7.+", "20.1", "300", "1e1", "7,2", " 7.2", "7.é"]
    {
        let error = text.parse::<Score>().unwrap_err();
        assert!(error.to_string().starts_with(&format!("{text:?} is not a rating")));
    }
}

#[test]
fn levels_hold_their_ranges() {
    let ranges = Level::ALL.map(|level| format!("{level} {:?}", level.range()));
    assert_eq!(
        ranges,
        ["easy 1.0..=1.2", "medium 1.5..=2.3", "hard 2.5..=4.0", "expert 4.2..=6.9", "master 7.0..=20.0"]
    );
    for level in Level::ALL {
        assert_eq!([*level.range().start(), *level.range().end()].map(Level::of), [level; 2]);
        assert_eq!(level.name().parse(), Ok(level));
    }
    assert!("fiendish".parse::<Level>().is_err());
}

#[test]
fn rules_read_back_and_rise() {
    assert!(Rule::ALL.iter().all(|&rule| rule.name().parse() == Ok(rule)));
    assert!(Rule::ALL.is_sorted_by_key(|rule| rule.least_score()));
}

#[cfg(feature = "serde")]
#[test]
fn a_rating_is_text_in_serde() {
    let (puzzle, _) = crate::known().next().unwrap();
    let rating = nonet_logic::rate(&puzzle);
    let json = serde_json::to_string(&rating).unwrap();
    assert_eq!(json, r#"{"er":"1.2","ep":"1.2","ed":"1.2","hardest":"hidden-single"}"#);
    assert_eq!(serde_json::from_str::<nonet_logic::Rating>(&json).unwrap(), rating);
}
